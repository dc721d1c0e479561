import type { Difference, Json, Pointer, RawEdit, Reading, Site, ValueChange, ViewPath } from '../kernel/index.js';
import { matchInOrder, type Match } from '../toolkit/meaning/comparison/sequences.js';
import { valueAt } from '../toolkit/tree/mutation/index.js';
import { parsePointer, parsePosition, resolvePointer } from '../toolkit/tree/pointers/index.js';

/** Of a larger edit, such as a sort, the first and the last changes that were found stand for all. */
const MOST_CHANGES = 600;

type NotedEdit = RawEdit & { change?: ValueChange };

/** What mutators patch. A key file is its lines, since its view leaves out the comments. */
export function mutableView({ shape, view, text }: Reading): Json {
  if ((shape !== 'lines' && shape !== 'groups') || text === undefined) return view;
  return { lines: text.split(/\r\n?|\n/), line_end: /\r\n?|\n/.exec(text)?.[0] ?? '\n' };
}

/** The raw diff's changes, each with its path. */
export function rawEdits(seed: Reading | undefined, end: Reading, difference: Difference | undefined): NotedEdit[] {
  const [before, after] = [seed && mutableView(seed), mutableView(end)];
  if (end.shape === 'lines' || end.shape === 'groups') return lineEdits(linesOf(before), linesOf(after));
  if (!seed || seed.shape !== end.shape) return [{ path: [], after }];
  if (difference?.kind === 'rows') return rowEdits(seed, end, difference);
  const changes = difference && 'changes' in difference ? difference.changes : [];
  return [changes.filter(({ noise }) => !noise), changes.filter(({ noise }) => noise)]
    .flatMap(bothEnds)
    .flatMap((change) => valueEdit(seed, end, change) ?? []);
}

function bothEnds<Item>(items: Item[]): Item[] {
  return items.length > MOST_CHANGES ? [...items.slice(0, MOST_CHANGES / 2), ...items.slice(-MOST_CHANGES / 2)] : items;
}

export function siteAt(reading: Reading, pointer: Pointer): Site | undefined {
  const found = resolvePointer(reading, pointer);
  if (found.status !== 'found') return undefined;
  const values = [...found.trail, found.value];
  const path = (parsePointer(pointer) ?? []).map((segment, depth) => {
    const holder = values[depth];
    return Array.isArray(holder) ? (parsePosition(segment) ?? holder.indexOf(values[depth + 1] ?? null)) : segment;
  });
  return { path, value: found.value };
}

function valueEdit(seed: Reading, end: Reading, change: ValueChange): NotedEdit | undefined {
  const { target, kind, pointer } = change;
  if (target === 'order' || (target === 'entry' && kind === 'changed')) return undefined;
  const was = kind === 'added' ? undefined : siteAt(seed, change.formerPointer ?? pointer);
  if (kind !== 'removed') {
    const site = siteAt(end, pointer);
    if (!site) return undefined;
    const before = kind === 'added' ? undefined : { path: was?.path ?? site.path, value: change.before ?? null };
    return { path: site.path, before, after: site.value, change };
  }
  const holder = siteAt(end, pointer.slice(0, pointer.lastIndexOf('/')));
  const key = was?.path.at(-1);
  if (!holder || !was || key === undefined) return undefined;
  const place = Array.isArray(holder.value) ? Math.min(Number(key), holder.value.length) : key;
  return {
    path: [...holder.path, place],
    before: { ...was, value: target === 'entry' ? was.value : (change.before ?? null) },
    change,
  };
}

function linesOf(view: Json | undefined): string[] {
  return (valueAt(view, ['lines']) as string[] | undefined) ?? [];
}

/** Between two lines that both ends hold, the old and the new ones pair off as changed lines. */
function lineEdits(before: string[], after: string[]): RawEdit[] {
  const edits: RawEdit[] = [];
  let [from, to] = [0, 0];
  for (const [nextFrom, nextTo] of [...matchInOrder(before, after), [before.length, after.length] as Match]) {
    while (from < nextFrom || to < nextTo) {
      const path = ['lines', to];
      const was = from < nextFrom ? { path: ['lines', from], value: before[from++] ?? '' } : undefined;
      edits.push({ path, before: was, after: to < nextTo ? after[to++] : undefined });
    }
    [from, to] = [nextFrom + 1, nextTo + 1];
  }
  return bothEnds(edits);
}

function rowEdits(seed: Reading, end: Reading, { tables }: Difference & { kind: 'rows' }): RawEdit[] {
  return tables.flatMap(({ table, added, removed, changed }) => {
    const rows: ViewPath = ['tables', table, 'rows'];
    const [was = [], is] = [seed, end].map(({ view }) => valueAt(view, rows) as Json[] | undefined);
    if (!is) return [];
    return [
      ...bothEnds(added).map((row) => ({ path: [...rows, is.indexOf(row)], after: row })),
      ...bothEnds(removed).map((row) => ({
        path: [...rows, Math.min(was.indexOf(row), is.length)],
        before: { path: [...rows, was.indexOf(row)], value: row },
      })),
      ...bothEnds(changed).flatMap(({ before, after }) =>
        Object.entries(after)
          .filter(([column, value]) => value !== before[column])
          .map(([column, value]) => ({
            path: [...rows, is.indexOf(after), column],
            before: { path: [...rows, was.indexOf(before), column], value: before[column] ?? null },
            after: value,
          })),
      ),
    ];
  });
}
