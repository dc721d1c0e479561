// What decides a task's verdicts, and so what its verify.py must carry.
import { decoderOf } from '../../grade/documents/decode-content.js';
import { kindOf } from '../../grade/evaluate-checks.js';
import type {
  Baselines,
  Check,
  CheckKind,
  ContentDecoder,
  Document,
  FormatReader,
  Registry,
} from '../../kernel/index.js';
import type { NeededPlugin } from '../manifest.js';
import { withNested } from '../../grade/compared-files.js';
import { pictureEntries } from '../../grade/documents/known-pictures.js';

export { comparedFiles } from '../../grade/compared-files.js';

export type GradingPlugin = CheckKind | ContentDecoder | FormatReader;

const COMMON_FIELDS = ['id', 'kind', 'file', 'view', 'guard'];
const COUNTS = ['equals', 'at_least', 'at_most'];
const TEXT = ['pointer', 'value', 'normalize_whitespace', 'text_attribute'];

/** All that the Python twin knows: these kinds with these fields, on raw views. It grows no more. */
const TWIN_FIELDS: Record<string, string[] | undefined> = {
  all_of: ['checks'],
  any_of: ['checks'],
  file_absent: [],
  file_present: [],
  file_text: ['equals', 'contains'],
  line_count: ['exact', 'contains', ...COUNTS],
  lines_absent: ['lines'],
  lines_present: ['lines'],
  row_absent: ['table', 'where'],
  row_count: ['table', 'where', ...COUNTS],
  row_present: ['table', 'where'],
  text_contains: TEXT,
  text_equals: TEXT,
  value_absent: ['pointer'],
  value_equals: ['pointer', 'value', 'tolerance'],
};

/** Whether Python alone can grade the check, given the readers. An outside kind can if it brings its own. */
export function isRawCheck(registry: Registry, check: Check): boolean {
  return withNested(registry, check).every((one) => {
    const kind = kindOf(registry, one);
    if (one.view === 'content' || kind.baselineFiles) return false;
    if (!registry.isBuiltIn(kind)) return kind.python !== undefined;
    const known = TWIN_FIELDS[kind.name];
    return known !== undefined && Object.keys(one).every((field) => [...COMMON_FIELDS, ...known].includes(field));
  });
}

export async function needsNode(registry: Registry, checks: Check[], baselines: Baselines): Promise<boolean> {
  if (!checks.every((check) => isRawCheck(registry, check))) return true;
  const needed = await neededPlugins(registry, checks, baselines);
  return [...needed].some((plugin) => !plugin.python && !registry.isBuiltIn(plugin));
}

/** The check kinds, readers and decoders that decide these checks' verdicts. */
export async function neededPlugins(
  registry: Registry,
  checks: Check[],
  baselines: Baselines,
): Promise<Set<GradingPlugin>> {
  const needed = new Set<GradingPlugin | undefined>();
  for (const check of checks.flatMap((one) => withNested(registry, one))) {
    const kind = kindOf(registry, check);
    needed.add(kind);
    const compared = new Set(kind.baselineFiles?.(check, baselines));
    for (const file of kind.nested ? [] : new Set([check.file, ...compared])) {
      for (const state of [baselines.seed, baselines.demonstration]) {
        const document = await state.read(file);
        if (!document) continue;
        for (const reader of readersOf(registry, document)) needed.add(reader);
        if (check.view === 'content' || compared.has(file)) needed.add(decoderOf(registry, document));
        // Its pictures may have to be compared by their pixels.
        if (compared.has(file) && pictureEntries(document).length)
          needed.add(registry.find('checkKind', 'picture_matches'));
      }
    }
  }
  return new Set([...needed].filter((plugin) => plugin !== undefined));
}

/** Those of them that come from outside plugins. */
export async function outsideNeeds(registry: Registry, checks: Check[], baselines: Baselines): Promise<NeededPlugin[]> {
  const kinds = ['checkKind', 'contentDecoder', 'formatReader'] as const;
  const outside = kinds.flatMap((kind) =>
    registry.all(kind).flatMap((plugin) => (registry.isBuiltIn(plugin) ? [] : [{ kind, plugin }])),
  );
  if (outside.length === 0) return [];
  const needed = await neededPlugins(registry, checks, baselines);
  return outside.filter(({ plugin }) => needed.has(plugin)).map(({ kind, plugin }) => ({ kind, name: plugin.name }));
}

function readersOf(registry: Registry, { path, bytes, result }: Document): FormatReader[] {
  const readers = registry.all('formatReader');
  const entries = result.shape === 'entries' ? result.view.entries : [];
  const formats = new Set([result.format, ...entries.map(({ format }) => format)]);
  const outermost = readers.find((reader) => reader.accepts(path, bytes));
  return readers.filter((reader) => reader === outermost || formats.has(reader.name));
}
