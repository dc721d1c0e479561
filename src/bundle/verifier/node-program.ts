// All that Node needs to grade one task. src/grade/bundled/entry.ts unpacks it.
import fs from 'node:fs';
import path from 'node:path';
import zlib from 'node:zlib';
import type { CarriedState, CarriedTask, Program } from '../../grade/bundled/messages.js';
import type { HomeDocuments } from '../../grade/documents/home-documents.js';
import { withNested } from '../../grade/compared-files.js';
import { allChecks } from '../../grade/task-checks.js';
import { Refusal, type Environment, type Registry, type RuleBook, type Task } from '../../kernel/index.js';
import { PACKAGE_ROOT } from '../../package-root.js';
import { stringifyJson } from '../../toolkit/text/json-text.js';
import { bundledPlugin } from './bundled-plugin.js';
import { comparedFiles, neededPlugins, type GradingPlugin } from './needs.js';
import type { ResolvedTask } from '../tasks/resolve-task.js';

const BUILT = path.join(PACKAGE_ROOT, 'dist/evaluator');
const QUICK_BROTLI = { params: { [zlib.constants.BROTLI_PARAM_QUALITY]: 4 } };

export interface VerifierOptions {
  task: Task;
  rules: RuleBook;
  /** Both must be read under `rules`. */
  baselines: ResolvedTask['baselines'];
  /** The name that a runner knows the application by. Without one, the verifier grades only saved homes. */
  application?: string;
}

export async function nodeProgram({ registry, limits }: Environment, options: VerifierOptions): Promise<Program> {
  const { task, rules, baselines } = options;
  const checks = allChecks(task);
  const needed = await neededPlugins(registry, checks, baselines);
  const compared = checks.flatMap((check) => comparedFiles(registry, check, baselines));
  const suffixes = ['', ...registry.all('formatReader').flatMap(({ companions = [] }) => companions)];
  const files = [...new Set(compared)].flatMap((file) => suffixes.map((suffix) => file + suffix));
  const usesOtherSaves = [...needed].some(({ name }) => name === 'like_save');
  const named = checks
    .flatMap((check) => withNested(registry, check))
    .map(({ kind, attempt }) => kind === 'like_save' && attempt);
  const kept = [...(baselines.kept ?? [])].filter(([name]) => named.includes(name));
  const carried: CarriedTask = {
    task: stringifyJson(task),
    rules,
    limits,
    seed: carriedState(baselines.seed, files),
    demonstration: carriedState(baselines.demonstration, files),
    also: usesOtherSaves ? (baselines.also ?? []).map((save) => carriedState(save, files)) : [],
    ...(kept.length > 0 && { kept: kept.map(([name, state]) => [name, carriedState(state, files)]) }),
    plugins: await outsideModules(registry, needed),
  };
  // The lean one lacks the checks of sheets, which all name a library, and what outside plugins import.
  const isLean = carried.plugins.length === 0 && ![...needed].some((plugin) => 'libraries' in plugin);
  return {
    evaluator: fs.readFileSync(path.join(BUILT, isLean ? 'lean-evaluator.br' : 'evaluator.br'), 'base64'),
    libraries: librariesFor(registry, needed),
    task: zlib.brotliCompressSync(JSON.stringify(carried), QUICK_BROTLI).toString('base64'),
  };
}

export function digestsOf(state: HomeDocuments): Record<string, string> {
  return Object.fromEntries(state.list('').map((file) => [file, state.digest(file) ?? '']));
}

function carriedState(state: HomeDocuments, files: string[]): CarriedState {
  const entries = files.flatMap((file) => {
    const bytes = state.home.bytes(file);
    return bytes ? [[file, Buffer.isBuffer(bytes) ? bytes.toString('base64') : bytes] as const] : [];
  });
  return { digests: digestsOf(state), files: Object.fromEntries(entries) };
}

/** A library that some plugin names is carried only where one of those is needed. The others are small, and always are. */
function librariesFor(registry: Registry, needed: ReadonlySet<GradingPlugin>): Record<string, string> {
  const namedBy = (plugins: GradingPlugin[]): string[] =>
    plugins.flatMap((plugin) => ('libraries' in plugin && plugin.libraries) || []);
  const optional = namedBy([...registry.all('checkKind'), ...registry.all('contentDecoder')]);
  const wanted = namedBy([...needed]);
  const folder = path.join(BUILT, 'libraries');
  const names = fs.readdirSync(folder).sort().map(decodeURIComponent);
  return Object.fromEntries(
    names
      .filter((name) => wanted.includes(name) || !optional.includes(name))
      .map((name) => [name, fs.readFileSync(path.join(folder, encodeURIComponent(name)), 'base64')]),
  );
}

/** In the order that they are asked. */
function outsideModules(registry: Registry, needed: ReadonlySet<GradingPlugin>): Promise<CarriedTask['plugins']> {
  const all = [...registry.all('formatReader'), ...registry.all('contentDecoder'), ...registry.all('checkKind')];
  const origins = all
    .filter((plugin) => needed.has(plugin) && !registry.isBuiltIn(plugin))
    .map((plugin) => {
      const origin = registry.originOf(plugin);
      if (origin) return origin;
      throw new Refusal(
        'plugin_python_missing',
        `The task needs "${plugin.name}", which was handed over as an object and so can't be joined into verify.py. Name its module in "plugins" instead.`,
      );
    });
  return Promise.all([...new Set(origins)].map(bundledPlugin));
}
