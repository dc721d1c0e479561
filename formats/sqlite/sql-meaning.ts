// One spelling for conditions and queries that say the same: `NOT (0 > m.visits)` is `visits >= 0`.
import { say, splitAt, type Term } from './sql-tokens.js';

const MIRRORED: Record<string, string> = { '<': '>', '<=': '>=', '>': '<', '>=': '<=', '=': '=', '<>': '<>' };
const NEGATED: Record<string, string> = { '<': '>=', '<=': '>', '>': '<=', '>=': '<', '=': '<>', '<>': '=' };
const OPTIONAL_WORDS = new Set<Term>(['asc', 'inner', 'outer']);
const CLAUSES = new Set<Term>(['where', 'having', 'group', 'order', 'limit', 'union', 'except', 'intersect', 'window']);

/** The columns that hold whole numbers, for which `> 2` is `>= 3`. */
export type Integers = ReadonlySet<string>;

export function sayCondition(terms: Term[], integers: Integers): string {
  return conjuncts(terms, integers).join(' and ');
}

/** The parts that must all hold, sorted. */
export function conjuncts(given: Term[], integers: Integers): string[] {
  const terms = withoutBetween(unwrapped(given));
  if (terms.includes('case') || terms.includes('select')) return [say(terms)];
  if (terms.includes('or')) {
    const alternatives = splitAt(terms, 'or').map((one) => sayCondition(one, integers));
    return [`(${alternatives.sort().join(' or ')})`];
  }
  const parts = splitAt(terms, 'and');
  if (parts.length === 1) return [say(comparison(terms, integers))];
  return [...new Set(parts.flatMap((part) => conjuncts(part, integers)))].sort();
}

function unwrapped(terms: Term[]): Term[] {
  return terms.length === 1 && typeof terms[0] !== 'string' ? unwrapped(terms[0]!) : terms;
}

function withoutBetween(terms: Term[]): Term[] {
  const at = terms.indexOf('between');
  const [column, before] = [terms[at - 1], terms[at - 2]];
  if (at < 1 || column === 'not' || ![undefined, 'and', 'or'].includes(before as string)) return terms;
  const and = terms.indexOf('and', at);
  if (and < 0) return terms;
  const rest = withoutBetween(terms.slice(and + 1));
  return [...terms.slice(0, at), '>=', ...terms.slice(at + 1, and + 1), column!, '<=', ...rest];
}

function comparison(terms: Term[], integers: Integers): Term[] {
  const isNegated = terms[0] === 'not';
  const inner = isNegated ? unwrapped(terms.slice(1)) : terms;
  const [list] = inner.slice(2);
  if (!isNegated && inner.length === 3 && inner[1] === 'in' && Array.isArray(list) && !list.includes('select'))
    return [inner[0]!, 'in', [splitAt(list, ',').map(say).sort().join(', ')]];
  const [sign, ...more] = inner.filter((term) => typeof term === 'string' && Object.hasOwn(MIRRORED, term)) as string[];
  if (!sign || more.length || inner.includes('and') || inner.includes('or')) return terms;
  let [left = '', right = ''] = splitAt(inner, sign).map((side) => say(unwrapped(side)).replace(/^- /, '-'));
  let operator = isNegated ? NEGATED[sign]! : sign;
  const isConstant = (side: string): boolean => /^(?:-?\d|')/.test(side);
  if (isConstant(left) === isConstant(right) ? left > right : isConstant(left))
    [left, operator, right] = [right, MIRRORED[operator]!, left];
  if (integers.has(left) && /^-?\d+$/.test(right) && (operator === '>' || operator === '<'))
    return [left, `${operator}=`, String(BigInt(right) + (operator === '>' ? 1n : -1n))];
  return [left, operator, right];
}

/** A query on one table needs no name for it before each column. */
export function sayQuery(given: Term[], integers: Integers): string {
  const clauses: Term[][] = [[]];
  for (const term of withoutQualifier(unwrapped(given).filter((one) => !OPTIONAL_WORDS.has(one)))) {
    if (CLAUSES.has(term)) clauses.push([]);
    clauses.at(-1)!.push(term);
  }
  const said = clauses.map(([word = '', ...rest]) =>
    word === 'where' || word === 'having'
      ? `${word} ${sayCondition(rest, integers)}`
      : say([word, ...rest.filter((term) => term !== 'as')]),
  );
  return said.join(' ');
}

function withoutQualifier(terms: Term[]): Term[] {
  const from = terms.indexOf('from');
  const end = terms.findIndex((term, at) => at > from && CLAUSES.has(term));
  const source = terms.slice(from + 1, end < 0 ? undefined : end).filter((term) => term !== 'as');
  const isOneTable = from >= 0 && source.length <= 2 && source.every((term) => typeof term === 'string');
  if (!isOneTable || say(terms).split('select ').length > 2) return terms;
  const bare = (some: Term[]): Term[] =>
    some
      .filter(
        (term, at) =>
          !(source.includes(term as string) && some[at + 1] === '.') &&
          !(term === '.' && source.includes(some[at - 1] as string)),
      )
      .map((term) => (typeof term === 'string' ? term : bare(term)));
  return bare([...terms.slice(0, from + 1), source[0] ?? '', ...(end < 0 ? [] : terms.slice(end))]);
}
