import type { Draft, DraftFile, DraftValue } from '../draft/draft.js';
import type { Json, JsonObject, LineChanges, Pointer, TableChanges } from '../kernel/index.js';
import { jsonEqual, preview } from '../toolkit/tree/json-values.js';
import { parsePointer, parseSelector } from '../toolkit/tree/pointers/index.js';
import { sayValues } from '../toolkit/meaning/comparison/wording.js';

const MOST_CHANGES = 20;
const LONGEST_ELEMENT = 160;

export function firstOf(lines: string[], most: number): string[] {
  return lines.length > most ? [...lines.slice(0, most), `and ${lines.length - most} more`] : lines;
}

export function contentChangeLines(changes: NonNullable<Draft['content_changes']>): string[] {
  return changes.map(({ what, before, after }) => {
    if (before === null && after === null) return what;
    if (what === 'added' || what === 'removed') return `${what === 'added' ? '+' : '-'} ${after ?? before}`;
    return `${what}: ${beforeAndAfter(before ?? undefined, after ?? undefined)}`;
  });
}

/** A file's raw change as before and after, without its noise. It is never empty. */
export function changeLines({ change, values = [], values_cut, baseline, final }: DraftFile): string[] {
  switch (change.kind) {
    case 'created':
    case 'deleted':
      return [`the file was ${change.kind}`];
    case 'format':
      return [`the format: ${baseline?.format} -> ${final?.format}`];
    case 'content':
    case 'unreadable':
      return [`the bytes: ${baseline?.size} -> ${final?.size}`];
    case 'lines':
      return orElse(firstOf(lineLines(change as unknown as LineChanges), MOST_CHANGES), 'the order of the lines');
    case 'rows':
      return firstOf((change.tables as unknown as TableChanges[]).flatMap(rowLines), MOST_CHANGES);
    default: {
      const edits = values.filter(({ note }) => !note || note === 'by_position');
      const more = values_cut && edits.length === values.length ? ['and more, which --format json lists'] : [];
      return orElse([...edits.flatMap(valueLines), ...more], 'nothing but noise');
    }
  }
}

function orElse(lines: string[], otherwise: string): string[] {
  return lines.length > 0 ? lines : [otherwise];
}

function lineLines({ added, removed, line_counts }: LineChanges): string[] {
  return [
    ...removed.map((line) => `- ${preview(line)}`),
    ...added.map((line) => `+ ${preview(line)}`),
    ...line_counts.map(({ line, before, after }) => `the count of ${preview(line)}: ${before} -> ${after}`),
  ];
}

function rowLines({ table, primary_key, added, removed, changed, row_count }: TableChanges): string[] {
  const editsOf = (before: JsonObject, after: JsonObject): string[] => {
    const row = primary_key.map((column) => `${column} ${preview(after[column] ?? null)}`).join(', ');
    return Object.keys(after)
      .filter((column) => !jsonEqual(before[column], after[column]))
      .map((column) => `${table}, ${row}, ${column}: ${beforeAndAfter(before[column] ?? null, after[column] ?? null)}`);
  };
  return [
    ...(row_count.before === null ? [`+ the table ${table}`] : []),
    ...(row_count.after === null ? [`- the table ${table}`] : []),
    ...removed.map((row) => `- ${table}: ${preview(row)}`),
    ...added.map((row) => `+ ${table}: ${preview(row)}`),
    ...changed.flatMap(({ before, after }) => editsOf(before, after)),
  ];
}

function valueLines({ pointer, kind, before, after, refers_to = [] }: DraftValue): string[] {
  const line =
    kind === 'changed'
      ? `${briefly(pointer)}: ${beforeAndAfter(before, after)}`
      : `${kind === 'added' ? '+' : '-'} ${briefly(pointer)}: ${shown(kind === 'added' ? after : before)}`;
  return [line, ...refers_to.map(({ attribute, element }) => `    ${attribute} names ${element}`)];
}

function isMarkup(value: Json): boolean {
  return typeof value === 'string' && /^(?:<[^ ]|[{[]["[{0-9])/.test(value);
}

function shown(value: Json): string {
  if (typeof value !== 'string' || !isMarkup(value)) return preview(value);
  const line = value.replace(/\s+/g, ' ');
  return line.length > LONGEST_ELEMENT ? `${line.slice(0, LONGEST_ELEMENT).toWellFormed()}…` : line;
}

function beforeAndAfter(before: Json | undefined, after: Json | undefined): string {
  const isText = (value: Json | undefined): value is string | undefined =>
    value === undefined || (typeof value === 'string' && !isMarkup(value));
  const [was, is] = isText(before) && isText(after) ? sayValues(before, after) : [];
  // Two numbers may differ only past the digits that a message shows.
  return was === is ? `${shown(before ?? null)} -> ${shown(after ?? null)}` : `${was} -> ${is}`;
}

/** A pointer without its scaffolding: `Document.xml > Object[Hole] > Property[Radius] > Float > value`. */
export function briefly(pointer: Pointer): string {
  const segments = parsePointer(pointer) ?? [];
  const parts = segments.flatMap((segment, index) => {
    const [first, ...others] = parseSelector(segment) ?? [];
    if (first) return [first.value + others.map(({ value }) => `[${value}]`).join('')];
    if (segments[index - 1] === 'children') return [`#${segment}`];
    return segments[index - 1] !== 'attributes' && /^(?:entries|view|root|children|attributes|groups)$/.test(segment)
      ? []
      : [segment];
  });
  return (parts.at(-1) === '#0' ? parts.slice(0, -1) : parts).join(' > ') || 'the document';
}
