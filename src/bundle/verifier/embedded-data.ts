// What an exported verifier carries as data. verifier/rea_verifier/embedded.py reads it.
import { kindOf } from '../../grade/evaluate-checks.js';
import { allChecks, scoredParts, type ScoredPart } from '../../grade/task-checks.js';
import type {
  Baselines,
  Check,
  Documents,
  Environment,
  Limits,
  ReadFailure,
  Registry,
  RuleBook,
  Task,
} from '../../kernel/index.js';
import { TreePacker, type PackedTree } from './packed-trees.js';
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
  content?: { decoder: string; tree: number };
  error?: ReadFailure;
}

export interface EmbeddedData {
  task: string;
  application: string | null;
  checks: Check[];
  parts: ScoredPart[];
  expected_outcome: string | null;
  limits: Limits;
  plugins: string[];
  rules: RuleBook;
  seed: Record<string, EmbeddedFile>;
  demonstration: Record<string, EmbeddedFile>;
  trees: PackedTree[];
}

export async function embeddedData({ registry, limits }: Environment, options: VerifierOptions): Promise<EmbeddedData> {
  const { task, rules, baselines, application = null } = options;
  const checks = allChecks(task);
  const compared = new Set(checks.flatMap((check) => baselineFiles(registry, check, baselines)));
  const trees = new TreePacker();
  const seed = await embeddedFiles(baselines.seed, compared, trees);
  const demonstration = await embeddedFiles(baselines.demonstration, compared, trees, seed);
  const plugins = pluginModules(registry).map(({ name }) => name);
  return {
    task: task.name,
    application,
    checks,
    parts: scoredParts(task),
    expected_outcome: task.expected_outcome ?? null,
    limits,
    plugins,
    rules,
    seed,
    demonstration,
    trees: trees.packed,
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
  trees: TreePacker,
  earlier: Record<string, EmbeddedFile> = {},
): Promise<Record<string, EmbeddedFile>> {
  const files = new Map<string, EmbeddedFile>();
  for (const path of documents.list('')) {
    const digest = documents.digest(path) ?? '';
    const content = compared.has(path) ? await documents.content(path) : undefined;
    if (!content || 'error' in content) files.set(path, { digest, ...content });
    else {
      const { root } = content.view;
      const tree = trees.add(root, earlier[path]?.content?.tree);
      files.set(path, { digest, content: { decoder: content.decoder, tree } });
    }
  }
  return Object.fromEntries(files);
}
