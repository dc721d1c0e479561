import { HomeDocuments } from '../../grade/documents/home-documents.js';
import { memoryHome } from '../../grade/documents/memory-home.js';
import { evaluateChecks } from '../../grade/evaluate-checks.js';
import type { Environment } from '../../kernel/index.js';
import type { TestFiles } from '../../toolkit/testing/check-kind-tester.js';
import { draftContent } from './draft-content.js';
import { resolveRules } from './resolve-rules.js';

/** Drafts from homes in memory, with no capture. The function returned gives the reasons for which a home fails. */
export async function draftStates(
  environment: Environment,
  homes: { seed: TestFiles; end: TestFiles; resaved: TestFiles[] },
  prompt: string | undefined,
): Promise<(home: TestFiles) => Promise<string[]>> {
  const open = (files: TestFiles): HomeDocuments => new HomeDocuments(environment, memoryHome(files));
  const [seed, demonstration] = [open(homes.seed), open(homes.end)];
  const documents = Object.keys({ ...homes.seed, ...homes.end });
  const ownedPaths = [...new Set(documents.map((path) => path.split('/')[0]!))];
  const recording = {
    seed,
    demonstration,
    also: [],
    resaved: homes.resaved.map(open),
    ownedPaths,
    documents,
    profile: undefined,
  };
  const files = documents.filter((path) => seed.digest(path) !== demonstration.digest(path));
  const { checks, guards } = await draftContent(environment, recording, { prompt, files });
  const rules = await resolveRules(environment, recording);
  const baselines = { seed: seed.withRules(rules), demonstration: demonstration.withRules(rules) };
  return async (home) => {
    const results = await evaluateChecks(
      environment.registry,
      [...checks, ...guards],
      open(home).withRules(rules),
      baselines,
    );
    return results.flatMap(({ passed, reason }) => (passed ? [] : reason));
  };
}
