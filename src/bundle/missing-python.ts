import { decoderOf } from '../grade/documents/decode-content.js';
import { checkId, kindOf } from '../grade/evaluate-checks.js';
import type { Baselines, Check, CheckKind, ContentDecoder, Document, FormatReader, Registry } from '../kernel/index.js';
import { refuseProblems } from '../draft/problems.js';
import type { NeededPlugin } from './manifest.js';

type Need = [what: string, plugin: CheckKind | ContentDecoder | FormatReader | undefined];

/** The exported verifier is Python, so an outside plugin that a check needs must bring a module of its own. */
export async function refuseMissingPython(registry: Registry, checks: Check[], baselines: Baselines): Promise<void> {
  const messages = new Set<string>();
  for (const [index, check] of checks.entries()) {
    for (const [what, plugin] of await needsOf(registry, check, baselines)) {
      if (!plugin || plugin.python || registry.isBuiltIn(plugin)) continue;
      messages.add(
        `check "${checkId(check, index)}" needs the ${what} "${plugin.name}", which has no Python module for the exported verifier. Give the plugin a "python" path, or check it another way.`,
      );
    }
  }
  refuseProblems([...messages].map((message) => ({ code: 'plugin_python_missing', message })));
}

/** The outside readers, decoders and check kinds that decide these checks' verdicts. */
export async function outsideNeeds(registry: Registry, checks: Check[], baselines: Baselines): Promise<NeededPlugin[]> {
  const kinds = ['checkKind', 'contentDecoder', 'formatReader'] as const;
  const outside = kinds.flatMap((kind) =>
    registry.all(kind).flatMap((plugin) => (registry.isBuiltIn(plugin) ? [] : [{ kind, plugin }])),
  );
  if (outside.length === 0) return [];
  const needs = await Promise.all(checks.map((check) => needsOf(registry, check, baselines)));
  const needed = new Set(needs.flat().map(([, plugin]) => plugin));
  return outside.filter(({ plugin }) => needed.has(plugin)).map(({ kind, plugin }) => ({ kind, name: plugin.name }));
}

async function needsOf(registry: Registry, check: Check, baselines: Baselines): Promise<Need[]> {
  const kind = kindOf(registry, check);
  const needs: Need[][] = [[['check kind', kind]]];
  for (const nested of kind.nested?.(check) ?? []) needs.push(await needsOf(registry, nested, baselines));
  if (kind.nested) return needs.flat();
  const compared = kind.baselineFiles?.(check, baselines) ?? [];
  for (const file of new Set([check.file, ...compared])) {
    for (const state of [baselines.seed, baselines.demonstration]) {
      const document = await state.read(file);
      if (!document) continue;
      needs.push(readersOf(registry, document).map((reader) => ['format reader', reader]));
      if (check.view === 'content' || compared.includes(file))
        needs.push([['content decoder', decoderOf(registry, document)]]);
    }
  }
  return needs.flat();
}

function readersOf(registry: Registry, { path, bytes, result }: Document): FormatReader[] {
  const readers = registry.all('formatReader');
  const entries = result.shape === 'entries' ? result.view.entries : [];
  const formats = new Set([result.format, ...entries.map(({ format }) => format)]);
  const outermost = readers.find((reader) => reader.accepts(path, bytes));
  return readers.filter((reader) => reader === outermost || formats.has(reader.name));
}
