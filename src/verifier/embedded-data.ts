// What an exported verifier carries as data. verifier/rea_verifier/embedded.py reads it.
import { deflateSync } from 'node:zlib';
import { kindOf } from '../grading/evaluate-checks.js';
import { allChecks, scoredParts, type ScoredPart } from '../grading/task-checks.js';
import type {
  Baselines,
  Check,
  Documents,
  Element,
  Environment,
  Limits,
  ReadFailure,
  Registry,
  RuleBook,
  Task,
} from '../kernel/index.js';
import { pluginModules } from './python-modules.js';

export interface VerifierOptions {
  task: Task;
  rules: RuleBook;
  /** Both must be read under `rules`. */
  baselines: Baselines;
  /** The name that a runner knows the application by. Without one, the verifier grades only saved homes. */
  application?: string;
}

interface EmbeddedFile {
  digest: string;
  /** `tree` is a position in the data's `trees`. */
  content?: { decoder: string; truncated: boolean; tree: number };
  error?: ReadFailure;
}

export interface EmbeddedData {
  application: string | null;
  checks: Check[];
  parts: ScoredPart[];
  expected_outcome: string | null;
  limits: Limits;
  plugins: string[];
  rules: RuleBook;
  seed: Record<string, EmbeddedFile>;
  demonstration: Record<string, EmbeddedFile>;
  trees: string[];
}

export async function embeddedData({ registry, limits }: Environment, options: VerifierOptions): Promise<EmbeddedData> {
  const { task, rules, baselines, application = null } = options;
  const checks = allChecks(task);
  const compared = new Set(checks.flatMap((check) => baselineFiles(registry, check, baselines)));
  const trees = new Map<string, number>();
  const seed = await embeddedFiles(baselines.seed, compared, trees);
  const demonstration = await embeddedFiles(baselines.demonstration, compared, trees);
  const plugins = pluginModules(registry).map(({ name }) => name);
  return {
    application,
    checks,
    parts: scoredParts(task),
    expected_outcome: task.expected_outcome ?? null,
    limits,
    plugins,
    rules,
    seed,
    demonstration,
    trees: [...trees.keys()],
  };
}

function baselineFiles(registry: Registry, check: Check, baselines: Baselines): string[] {
  const kind = kindOf(registry, check);
  const nested = (kind.nested?.(check) ?? []).flatMap((inner) => baselineFiles(registry, inner, baselines));
  return [...(kind.baselineFiles?.(check, baselines) ?? []), ...nested];
}

async function embeddedFiles(
  documents: Documents,
  compared: ReadonlySet<string>,
  trees: Map<string, number>,
): Promise<Record<string, EmbeddedFile>> {
  const files = new Map<string, EmbeddedFile>();
  for (const path of documents.list('')) {
    const digest = documents.digest(path) ?? '';
    const content = compared.has(path) ? await documents.content(path) : undefined;
    if (!content || 'error' in content) files.set(path, { digest, ...content });
    else {
      const { root, truncated } = content.view;
      files.set(path, { digest, content: { decoder: content.decoder, truncated, tree: positionOf(root, trees) } });
    }
  }
  return Object.fromEntries(files);
}

/** Equal trees, as of a file that the edit left alone, are kept once. */
function positionOf(root: Element, trees: Map<string, number>): number {
  const packed = deflateSync(JSON.stringify(root)).toString('base64');
  const position = trees.get(packed) ?? trees.size;
  trees.set(packed, position);
  return position;
}
