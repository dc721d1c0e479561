import type { ContentDecoder, Document, Element, Json, JsonObject, Table } from '../../src/kernel/index.js';
import { element } from '../../src/toolkit/tree/elements.js';
import { sha256 } from '../../src/toolkit/hashes.js';
import { formatNumber } from '../../src/toolkit/text/numbers.js';
import { setOwn } from '../../src/toolkit/own-keys.js';
import { schemaRules } from './schema-rules.js';
import type { DatabaseSchema, TableSchema } from './schema.js';
import { constraintsOf, definitionOf, integerColumns, type Constraints } from './constraints.js';

const TOKEN = /'[^']*'|[A-Za-z0-9_\u0080-\uffff]+|[^ \t\r\n"`[\];]/g;
const CONSTRAINTS = ['check', 'collate', 'null', 'unique', 'cascade'];

/** `<database><table name="people"><column name="id" …/><row id="1" name="Ada"/></table></database>`. NULL is absent. */
export const databaseDecoder: ContentDecoder = {
  name: 'database',
  accepts: ({ result }) => result.shape === 'tables',
  decode(document) {
    const { tables, schema } = partsOf(document);
    const names = Object.keys(tables)
      .filter((name) => !name.startsWith('sqlite_'))
      .sort();
    const integers = integerColumns(schema);
    return element('database', {}, [
      ...names.map((name) =>
        tableElement(name, tables[name]!, schema.tables[name], constraintsOf(name, schema, integers)),
      ),
      ...schema.objects.map((object) => {
        const sql = tokensOf(object.sql).join(' ').replace(' if not exists', '');
        return element(object.type, { name: object.name, sql, ...given(definitionOf(object, schema, integers)) });
      }),
    ]);
  },
  rules: [
    { rule: 'identify', at: ['/database/*', 'table/column'], by: ['name'] },
    { rule: 'identify', at: '/database/table', by: ['name'], label: '{name}' },
    { rule: 'unordered', at: ['/database/*', 'row'], reason: 'rows and tables have no order' },
    { rule: 'pinned', at: 'table/column' },
    { rule: 'derived', at: '/database/*', fields: ['sql', 'constraints'], reason: 'it follows how the SQL is spelled' },
    { rule: 'open', at: ['/database/index', '/database/trigger'], fields: ['name'] },
  ],
  documentRules(document) {
    const { tables, schema } = partsOf(document);
    return schemaRules(tables, schema, document.path.startsWith('.'));
  },
};

function partsOf({ result }: Document): { tables: Record<string, Table>; schema: DatabaseSchema } {
  const schema = ((result.shape && result.schema) ?? { tables: {}, objects: [] }) as DatabaseSchema;
  return { tables: result.shape === 'tables' ? result.view.tables : {}, schema };
}

function tableElement(name: string, table: Table, schema: TableSchema | undefined, declared: Constraints): Element {
  const words = tokensOf(schema?.sql ?? '');
  const constraints = CONSTRAINTS.flatMap((word) => words.filter((one) => one === word)).join(' ');
  const columns = table.columns.map((column) => columnElement(column, table, schema, declared));
  const untyped = (schema?.columns ?? [])
    .filter(({ type }) => /^(?:|any|.*blob.*)$/i.test(type))
    .map((column) => column.name);
  const rows = table.rows.map((row) => rowElement(row, untyped));
  return element('table', { name, ...given({ constraints, ...declared.table }) }, [...columns, ...rows]);
}

function columnElement(name: string, table: Table, schema: TableSchema | undefined, { columns }: Constraints): Element {
  const declared = schema?.columns.find((column) => column.name === name);
  const attributes = {
    name,
    type: tokensOf(declared?.type ?? '').join(' '),
    default: tokensOf(declared?.default ?? '').join(' '),
    primary_key: table.primary_key.includes(name) ? 'true' : '',
    references: schema?.foreign_keys.find(({ from }) => from === name)?.table ?? '',
    ...columns.get(name.toLowerCase()),
  };
  return element('column', given(attributes));
}

function given(attributes: Record<string, string>): Record<string, string> {
  return Object.fromEntries(Object.entries(attributes).filter(([, value]) => value));
}

/** Only in a column of no type can the text `'3'` stand where the number 3 did. */
function rowElement(row: JsonObject, untyped: string[]): Element {
  const attributes: Record<string, string> = {};
  for (const [column, value] of Object.entries(row)) if (value !== null) setOwn(attributes, column, spell(value));
  const texts = untyped.filter((column) => typeof row[column] === 'string' && /^-?[\d.]+$/.test(row[column]));
  return element('row', texts.length ? { ...attributes, '#numbers_as_text': texts.join(', ') } : attributes);
}

function spell(value: Json): string {
  if (typeof value === 'number') return formatNumber(value);
  if (typeof value !== 'object') return String(value);
  const { blob, real } = value as { blob?: string; real?: string };
  return real ?? `blob:${sha256(Buffer.from(blob ?? '', 'hex'))}`;
}

/** SQL without the case, quotes and spacing in which programs differ. */
function tokensOf(sql: string): string[] {
  const lower = (token: string): string => token.replace(/[A-Z]/g, (letter) => letter.toLowerCase());
  return (sql.match(TOKEN) ?? []).map((token) => (token.startsWith("'") ? token : lower(token)));
}
