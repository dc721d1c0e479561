// What a schema's statements declare, wherever they say it: beside a column, after all of them, or in an index.
import { conjuncts, sayCondition, sayQuery, type Integers } from './sql-meaning.js';
import { after, firstGroup, say, splitAt, termsOf, type Term } from './sql-tokens.js';
import type { DatabaseSchema, SchemaObject, TableSchema } from './schema.js';

type Attributes = Record<string, string>;

export interface Constraints {
  table: Attributes;
  /** By the column's name in lower case. */
  columns: Map<string, Attributes>;
}

const TABLE_CONSTRAINTS: Term[] = ['constraint', 'primary', 'unique', 'check', 'foreign'];

export function integerColumns({ tables }: DatabaseSchema): Integers {
  const columns = Object.values(tables).flatMap((table) => table.columns);
  const namesOf = (isInteger: boolean): string[] =>
    columns.filter(({ type }) => /int/i.test(type) === isInteger).map(({ name }) => name.toLowerCase());
  const others = new Set(namesOf(false));
  return new Set(namesOf(true).filter((name) => !others.has(name)));
}

export function constraintsOf(name: string, schema: DatabaseSchema, integers: Integers): Constraints {
  const statement = termsOf(schema.tables[name]?.sql ?? '');
  const columns = new Map<string, Attributes>();
  const set = (column: string, attributes: Attributes): unknown =>
    columns.set(column, { ...columns.get(column), ...attributes });
  const [checks, uniques, keys]: [Term[], string[], string[]] = [[], uniqueIndexes(name, schema), []];
  for (const definition of statement.includes('virtual') ? [] : splitAt(firstGroup(statement), ',')) {
    const isColumn = !TABLE_CONSTRAINTS.includes(definition[0]!);
    const rest = isColumn ? definition.slice(1) : definition;
    const about = isColumn ? say(definition.slice(0, 1)) : columnList(firstGroup(rest));
    rest.forEach((term, at) => term === 'check' && checks.push(...(checks.length ? ['and'] : []), rest[at + 1] ?? []));
    if (rest.includes('unique')) uniques.push(about);
    if (say(rest).includes('autoincrement')) set(about.replace(' autoincrement', ''), { autoincrement: 'true' });
    if (isColumn) set(about, ownConstraints(rest, integers));
    const reference = rest.includes('references') ? referenceOf(after(rest, 'references'), schema) : undefined;
    if (reference && about.includes(',')) keys.push(`(${about}) ${Object.entries(reference).flat().join(' ')}`);
    else if (reference) set(about, reference);
  }
  for (const column of uniques.filter((one) => !one.includes(','))) set(column, { unique: 'true' });
  const options = statement.slice(statement.findIndex((term) => typeof term !== 'string') + 1);
  const table = {
    checks: checks.length ? sayCondition(checks, integers) : '',
    unique_together: [
      ...new Set(uniques.filter((one) => one.includes(',')).map((one) => one.split(', ').sort().join(', '))),
    ]
      .sort()
      .join('; '),
    composite_keys: keys.sort().join('; '),
    options: splitAt(options, ',').map(say).sort().join(', '),
  };
  return { table, columns };
}

function columnList(terms: Term[]): string {
  return say(terms.filter((term) => term !== 'asc'));
}

function ownConstraints(terms: Term[], integers: Integers): Attributes {
  const collation = say(after(terms, 'collate').slice(0, 1));
  const computed = after(terms, 'as')[0];
  return {
    not_null: terms.some((term, at) => term === 'not' && terms[at + 1] === 'null') ? 'true' : '',
    collate: collation === 'binary' ? '' : collation,
    computed: computed ? sayCondition([computed], integers) : '',
  };
}

/** A key that names no column refers to the other table's primary key. */
function referenceOf([table = '', ...rest]: Term[], schema: DatabaseSchema): Attributes {
  const target = tableNamed(table, schema);
  const definitions = splitAt(firstGroup(termsOf(target?.sql ?? '')), ',');
  const key = definitions.find((definition) => definition.includes('primary')) ?? [];
  const primary = TABLE_CONSTRAINTS.includes(key[0]!) ? firstGroup(key) : key.slice(0, 1);
  const actionOn = (event: string): string => /^(?:cascade|restrict|set \w+)/.exec(say(after(rest, event)))?.[0] ?? '';
  return {
    references_column: columnList(typeof rest[0] === 'object' ? rest[0] : primary).replace(' autoincrement', ''),
    on_delete: actionOn('delete'),
    on_update: actionOn('update'),
  };
}

function uniqueIndexes(table: string, schema: DatabaseSchema): string[] {
  return schema.objects
    .filter((object) => object.type === 'index' && object.table === table)
    .map((index) => definitionOf(index, schema, new Set()))
    .flatMap(({ unique, where, columns = '' }) =>
      unique && !where && /^[^ (]+(?:, [^ (]+)*$/.test(columns) ? [columns] : [],
    );
}

/** An index, a view or a trigger, without its name. */
export function definitionOf(
  { type, table, sql }: SchemaObject,
  schema: DatabaseSchema,
  integers: Integers,
): Attributes {
  const terms = termsOf(sql);
  if (type === 'index') {
    const where = terms.includes('where') ? conjuncts(after(terms, 'where'), integers).join(' and ') : '';
    return {
      table: table.toLowerCase(),
      columns: columnList(firstGroup(terms)),
      unique: terms[1] === 'unique' ? 'true' : '',
      where,
    };
  }
  if (type === 'view') {
    const columns = say(firstGroup(terms.slice(0, terms.indexOf('as'))));
    return { columns, query: sayQuery(after(terms, 'as'), integers) };
  }
  if (type !== 'trigger') return { definition: say(after(terms, 'using')) };
  const head = terms.slice(0, terms.indexOf('begin'));
  const event = head.findIndex((term) => ['insert', 'update', 'delete'].includes(term as string));
  const time = head.includes('after') ? 'after' : head.includes('instead') ? 'instead of' : 'before';
  return {
    table: table.toLowerCase(),
    event: `${time} ${say(head.slice(event, head.indexOf('on')))}`,
    when: head.includes('when') ? sayCondition(after(head, 'when'), integers) : '',
    action: say(withoutWholeLists(after(terms, 'begin').slice(0, -1), schema)),
  };
}

/** To name all of a table's columns in an INSERT is to name none. */
function withoutWholeLists(terms: Term[], schema: DatabaseSchema): Term[] {
  return terms.filter((term, at) => {
    const columns = terms[at - 2] === 'into' ? tableNamed(terms[at - 1]!, schema)?.columns : undefined;
    return typeof term === 'string' || say(term) !== columns?.map(({ name }) => name.toLowerCase()).join(', ');
  });
}

function tableNamed(term: Term, { tables }: DatabaseSchema): TableSchema | undefined {
  return Object.entries(tables).find(([name]) => name.toLowerCase() === term)?.[1];
}
