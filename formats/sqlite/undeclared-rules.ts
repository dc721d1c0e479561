// Many applications declare no keys. `node(node_id, name)` and `children(node_id, father_id, sequence)` still show
// what names a row, what refers to it, and what only keeps rows in order.
import type { ContentRule, Json, Table } from '../../src/kernel/index.js';
import { isUuid } from '../../src/toolkit/meaning/noise/index.js';
import { wordsOf } from '../../src/toolkit/tree/naming/index.js';

const RANK = /^(?:sequence|seq|position|pos|rank|ordinal|(?:sort|display|item)?_?order|sort_?(?:key|index))$/i;
const PARENT = /^(?:parent|father)(?:_?(?:id|guid|uuid))?$/i;
const KEY_WORD = /^(?:id|uid|guid|uuid)$/;
const RUN = String.raw`(\w*(?:text|span|run))`;

type Tables = Map<string, Table>;

export const rowsOf = (table: string): string => `table[@name=${table}]/row`;

const valuesOf = ({ rows }: Table, column: string): Json[] => rows.map((row) => row[column] ?? null);
const areDistinct = (values: unknown[]): boolean => new Set(values).size === values.length;
const isDrawn = (value: Json): boolean => typeof value === 'string' && (isUuid(value) || /^[0-9a-f]{32}$/i.test(value));
const isOwnName = (word: string, table: string): boolean =>
  [word, `${word}s`, word.replace(/y$/, 'ies')].includes(table.toLowerCase());

/** The column that names each row for its user. */
function labelOf(table: Table): string | undefined {
  return table.columns.find((column) => {
    const values = valuesOf(table, column);
    return (
      /name|title|label/i.test(column) && values.every((value) => typeof value === 'string') && areDistinct(values)
    );
  });
}

/** What a reference reads as. Where keys are unseen, any text that tells rows apart serves a row with no name. */
export function tellingColumn(table: Table, isOwnStore: boolean): string | undefined {
  const tells = (values: Json[]): boolean =>
    values.every((value) => typeof value === 'string' && !isDrawn(value)) && areDistinct(values);
  return labelOf(table) ?? (isOwnStore ? table.columns.find((column) => tells(valuesOf(table, column))) : undefined);
}

/** A column `id`, or `node_id` of the table `node`, whose values are numbers or GUIDs that never repeat. */
function keyOf(name: string, table: Table): string | undefined {
  return table.columns.find((column) => {
    const [words, values] = [wordsOf(column), valuesOf(table, column)];
    return (
      KEY_WORD.test(words.at(-1) ?? '') &&
      (words.length === 1 || isOwnName(words.slice(0, -1).join('_'), name)) &&
      values.length > 0 &&
      areDistinct(values) &&
      values.every((value) => Number.isInteger(value) || isDrawn(value))
    );
  });
}

/** Columns whose name and values say that they hold the keys of a table, which then read as its rows' names. */
export function undeclaredReferences(
  name: string,
  columns: string[],
  tables: Tables,
  isOwnStore: boolean,
): ContentRule[] {
  const table = tables.get(name)!;
  const keyed = [...tables].flatMap(([other, rows]) => {
    const [key, label] = [keyOf(other, rows), tellingColumn(rows, isOwnStore)];
    return key && label ? [{ other, key, label, keys: new Set(valuesOf(rows, key)) }] : [];
  });
  const isNamedBy = (column: string, other: string): boolean =>
    KEY_WORD.test(wordsOf(column).at(-1) ?? '') && isOwnName(wordsOf(column).slice(0, -1).join('_'), other);
  return columns.flatMap((column): ContentRule[] => {
    const used = valuesOf(table, column).filter((value) => value !== null && value !== 0 && value !== -1);
    const targets = keyed.filter(
      ({ other, key, keys }) =>
        !(other === name && key === column) &&
        used.every((value) => keys.has(value)) &&
        (PARENT.test(column)
          ? other === name || table.columns.some((one) => isNamedBy(one, other))
          : isNamedBy(column, other) || (used.length > 0 && used.every(isDrawn))),
    );
    return targets.length === 1
      ? targets.map(({ other, key, label }) => ({
          rule: 'refers',
          at: rowsOf(name),
          fields: [column],
          to: rowsOf(other),
          key,
          as: [label],
        }))
      : [];
  });
}

/** A key that the application hands out, though the schema doesn't say so. */
export function undeclaredKey(name: string, table: Table, isOwnStore: boolean): ContentRule[] {
  const key = keyOf(name, table);
  const isUndeclared = table.primary_key.length === 0;
  if (key === undefined || !(isUndeclared || isOwnStore || valuesOf(table, key).every(isDrawn))) return [];
  const [at, fields, reason] = [rowsOf(name), [key], 'the application hands it out'];
  const label = labelOf(table);
  const said = table.rows.map((row) => JSON.stringify({ ...row, [key]: null }));
  // Where nothing else tells two rows apart, the key still has to.
  if (!areDistinct(said)) return [{ rule: 'generated', at, fields, reason }];
  return [
    ...(label ? [{ rule: 'identify' as const, at, by: [label] }] : []),
    { rule: 'derived', at, fields, reason, guessed: true },
  ];
}

/** A column that counts 1, 2, 3 through the table, or under each parent. An insertion renumbers it. */
export function rankRules(name: string, table: Table): ContentRule[] {
  const by = table.columns.find((column) => RANK.test(column) && !table.primary_key.includes(column));
  if (by === undefined) return [];
  const groupings = table.columns.filter((column) => PARENT.test(column) || /_(?:id|guid|uuid)$/i.test(column));
  const fitting = [...groupings, undefined].filter((within) => countsThrough(table, by, within));
  if (fitting.length === 0) return [];
  const [at, within] = [rowsOf(name), fitting[0]];
  return [
    { rule: 'ranked', at, by, ...(within && { within }) },
    { rule: 'derived', at, fields: [by], reason: 'the order of the rows stands for it' },
  ];
}

function countsThrough({ rows }: Table, by: string, within: string | undefined): boolean {
  const groups = new Map<Json | undefined, number[]>();
  for (const row of rows) {
    const group = within && row[within];
    if (!groups.has(group)) groups.set(group, []);
    groups.get(group)!.push(typeof row[by] === 'number' ? row[by] : NaN);
  }
  const lists = [...groups.values()].map((ranks) => ranks.sort((a, b) => a - b));
  return (
    groups.size < rows.length &&
    [0, 1].some((first) => lists.every((ranks) => ranks.every((rank, index) => rank === first + index)))
  );
}

/** XML in a cell reads without its declaration, and with its stretches of text joined where they look alike. */
export function markupRules(name: string, table: Table): ContentRule[] {
  const fields = table.columns.filter((column) =>
    valuesOf(table, column).some((value) => typeof value === 'string' && value.startsWith('<?xml')),
  );
  const spellings = [
    String.raw`^<\?xml[^>]*>\s*|(?<=>)\s+$|<${RUN}(?:/>|></\1>)`,
    String.raw`(?=</)(?<=<${RUN}((?: [^<>]*)?)>[^<]*)</\1><\1\2>`,
  ];
  if (fields.length === 0) return [];
  const at = rowsOf(name);
  return [
    ...spellings.map((pattern): ContentRule => ({ rule: 'replace', at, fields, pattern, with: '' })),
    { rule: 'replace', at, fields, pattern: String.raw`<([\w:]+)((?: [^<>]*)?)></\1>`, with: '<$1$2/>' },
  ];
}
