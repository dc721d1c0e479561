// What an exported verifier carries as data. verifier/rea_verifier/embedded.py reads it.
import type { Program } from '../../grade/bundled/messages.js';
import { allChecks, scoredParts, type ScoredPart } from '../../grade/task-checks.js';
import type { Check, Environment, Limits } from '../../kernel/index.js';
import { needsNode } from './needs.js';
import { digestsOf, nodeProgram, type VerifierOptions } from './node-program.js';
import { pluginModules } from './python-modules.js';

export interface EmbeddedData {
  task: string;
  application: string | null;
  checks: Check[];
  parts: ScoredPart[];
  expected_outcome: string | null;
  limits: Limits;
  /** For Python's grading: the outside plugins' modules, and the digest of each document. */
  plugins?: string[];
  seed?: Record<string, string>;
  demonstration?: Record<string, string>;
  /** For Node's. */
  node?: Program;
}

export async function embeddedData(environment: Environment, options: VerifierOptions): Promise<EmbeddedData> {
  const { registry, limits } = environment;
  const { task, baselines, application = null } = options;
  const checks = allChecks(task);
  const data = {
    task: task.name,
    application,
    checks,
    parts: scoredParts(task),
    expected_outcome: task.expected_outcome ?? null,
    limits,
  };
  if (await needsNode(registry, checks, baselines)) return { ...data, node: await nodeProgram(environment, options) };
  const plugins = pluginModules(registry).map(({ name }) => name);
  return { ...data, plugins, seed: digestsOf(baselines.seed), demonstration: digestsOf(baselines.demonstration) };
}
