// Both evaluators get the same generated files and checks. REA_FUZZ_RUNS and REA_FUZZ_SEED make a longer run.
import { expect } from 'chai';
import fc from 'fast-check';
import type { Check, Json } from '../../src/kernel/index.js';
import { isJsonObject, ownValue } from '../../src/toolkit/tree/json-values.js';
import { buildPointer } from '../../src/toolkit/tree/pointers/index.js';
import { expectConformance, outcomeOf, runVectors } from './run-vectors.js';
import type { FileSpec, Vector } from './vector.js';

const RUNS = Number(process.env.REA_FUZZ_RUNS ?? 300);
const SEED = Number(process.env.REA_FUZZ_SEED ?? 1);

// Few words, so that checks often hit; each is awkward somewhere.
const word = fc.constantFrom('a', 'b', '', ' a ', '1', '1.0', '1,5', 'a/b', '~', 'x=]', '[', '😀', '\u00a0', 'a\tb');
const tag = fc.constantFrom('a', 'b', 'constructor', '__proto__');
const scalar = fc.oneof(word, fc.constantFrom<Json>(null, true, false, 0, 1, 1.5, 1e21, 2n ** 53n + 1n));
const few = <T>(member: fc.Arbitrary<T>, maxLength = 3) => fc.array(member, { maxLength });
const objectOf = <T>(key: fc.Arbitrary<string>, value: fc.Arbitrary<T>) =>
  few(fc.tuple(key, value)).map((entries) => Object.fromEntries(entries));

const json = (depth: number): fc.Arbitrary<Json> =>
  depth === 0 ? scalar : fc.oneof(scalar, few(json(depth - 1)), objectOf(fc.oneof(tag, word), json(depth - 1)));
const xml = (depth: number): fc.Arbitrary<string> =>
  fc.tuple(tag, objectOf(tag, word), few(depth ? fc.oneof(word, xml(depth - 1)) : word)).map(([name, held, inner]) => {
    const attributes = Object.entries(held).map(([key, value]) => ` ${key}="${value}"`);
    return `<${name}${attributes.join('')}>${inner.join('')}</${name}>`;
  });
const text = few(fc.tuple(word, fc.constantFrom('\n', '\r\n', '\r', ' \n', '')), 6).map((lines) =>
  lines.flat().join(''),
);
const sqlValue = fc.oneof(
  word.map((value) => `'${value}'`),
  fc.constantFrom('NULL', '0', '1', '1.0', '1.5', '9007199254740993', "x'00'"),
);
const database = few(fc.tuple(sqlValue, sqlValue), 5).map((rows) => ({
  sqlite: `CREATE TABLE a(a, b);${rows.map((row) => `INSERT INTO a VALUES (${row.join()});`).join('')}`,
}));
const keyFile = few(fc.tuple(tag, tag, word)).map((keys) => keys.map(([g, k, v]) => `[${g}]\n${k}=${v}\n`).join(''));
const files = fc.record<Record<string, FileSpec>>({
  'f.txt': text,
  'f.json': few(json(2)).map((value) => ({ json: value })),
  'f.xml': xml(2),
  'f.ini': keyFile,
  'f.db': database,
  'f.zip': fc.record({ 'a.xml': xml(2), b: text, c: fc.constant({ base64: 'AAEC' }) }).map((zip) => ({ zip })),
});
const limits = fc.constantFrom({}, {}, {}, { elements: 3, lines: 2 }, { elements: 6 }, { depth: 2 });

/** The segments that could lead on from a value: its keys, positions, and selectors for its members. */
function waysOn(value: Json | undefined): [string, Json | undefined][] {
  if (isJsonObject(value)) return Object.entries(value).filter(([key]) => key !== 'view_error');
  return (Array.isArray(value) ? value : []).flatMap((member, index) => {
    const conditions = [
      ...waysOn(member).map(([key, held]) => [key, held]),
      ...waysOn(ownValue(member, 'attributes')).map(([key, held]) => [`@${key}`, held]),
      ...['.', '>a'].map((key) => [key, 'a']),
    ].filter(([, held]) => typeof held === 'string');
    return [String(index), ...conditions.map(([key, held]) => `[${key}=${held}]`)].map((one): [string, Json] => [
      one,
      member,
    ]);
  });
}

const junk = few(fc.constantFrom('[', ']', '][', '=', '@', '>', '.', '~', '~0', '/', 'name', 'a', '0', '-'), 6);

/** Walks into the view by these choices, then perhaps on into junk. */
function pointerInto(view: Json | undefined, choices: number[], ending: string[] | null) {
  const segments: string[] = [];
  let value = view;
  for (const choice of choices) {
    const ways = waysOn(value);
    const deeper = ways.filter(([, member]) => waysOn(member).length > 0);
    const among = choice % 4 > 0 && deeper.length > 0 ? deeper : ways;
    const way = among[(choice >> 2) % among.length];
    if (way) segments.push(way[0]);
    if (way) value = way[1];
  }
  return { pointer: buildPointer(segments) + (ending ? `/${ending.join('')}` : ''), value: value ?? null };
}

function checksOn(views: Record<string, unknown>): fc.Arbitrary<Check> {
  const file = fc.constantFrom(...Object.keys(views), 'gone');
  const mostly = (name: string) => fc.oneof({ weight: 4, arbitrary: fc.constant(name) }, file);
  const count = fc.tuple(fc.constantFrom('equals', 'at_least', 'at_most'), fc.nat(2)).map(([key, n]) => ({ [key]: n }));
  const either = (...keys: string[]) => fc.tuple(fc.constantFrom(...keys), word).map(([key, one]) => ({ [key]: one }));
  const pointed = (target: fc.Arbitrary<string>) =>
    fc
      .tuple(target, fc.array(fc.nat(), { minLength: 1, maxLength: 8 }), fc.oneof(fc.constant(null), fc.option(junk)))
      .map(([name, choices, ending]) => ({ file: name, ...pointerInto(views[name] as Json, choices, ending) }));
  const kind = (names: string[], ...parts: fc.Arbitrary<object>[]) =>
    fc.tuple(fc.constantFrom(...names), ...parts).map(([name, ...rest]) => {
      const check = Object.assign({ kind: name }, ...rest);
      if (name === 'value_absent') delete check.value;
      return check;
    });
  const rows = fc.record({ file: mostly('f.db'), table: fc.constantFrom('a', 'a', 'b'), where: objectOf(tag, scalar) });
  const textOptions = { value: word, normalize_whitespace: fc.boolean(), text_attribute: tag };
  const tolerance = fc.record({ value: fc.constantFrom(0, 1, 1.5), tolerance: fc.constantFrom(0, 0.5) });
  const simple = fc.oneof(
    kind(['file_present', 'file_absent'], fc.record({ file })),
    kind(['lines_present', 'lines_absent'], fc.record({ file: mostly('f.txt'), lines: fc.tuple(word) })),
    kind(['line_count'], fc.record({ file: mostly('f.txt') }), either('exact', 'contains'), count),
    kind(['file_text'], fc.record({ file: mostly('f.txt') }), either('equals', 'contains')),
    kind(['value_equals', 'value_absent'], pointed(file)),
    kind(['value_equals', 'value_absent'], pointed(fc.constantFrom('f.xml', 'f.zip'))),
    kind(['value_equals'], pointed(mostly('f.json')), fc.oneof(tolerance, fc.record({ value: json(1) }))),
    kind(
      ['text_equals', 'text_contains'],
      pointed(mostly('f.xml')),
      fc.record(textOptions, { requiredKeys: ['value'] }),
    ),
    kind(['row_present', 'row_absent'], rows),
    kind(['row_count'], rows, count),
  );
  return fc.oneof(
    { weight: 9, arbitrary: simple },
    kind(['any_of'], fc.record({ file, checks: fc.tuple(simple, simple) })),
  );
}

describe('generated files and checks', () => {
  it('get the same verdicts from both evaluators, and every outcome of every kind', async () => {
    const homes = fc.sample(fc.record({ files, limits }), { numRuns: RUNS, seed: SEED }).map((home, index): Vector => ({
      ...home,
      name: `home ${index} of seed ${SEED}`,
    }));
    const unknown = (home: Vector) => Object.fromEntries(Object.keys(home.files).map((file) => [file, null]));
    const read = await runVectors(homes.map((home) => ({ ...home, views: unknown(home) })));
    const vectors = homes.map((home, index) => ({
      ...home,
      // A cause's wording may differ between the evaluators, and a whole entry holds one.
      checks: fc
        .sample(checksOn(read[index]!.typescript.views), { numRuns: 30, seed: SEED + index })
        .filter(
          (check) => !JSON.stringify(check, (_, held) => (typeof held === 'bigint' ? 0 : held)).includes('cause'),
        ),
    }));

    const seen = new Set<string>();
    (await runVectors(vectors)).forEach((answers, index) => {
      const vector = vectors[index]!;
      expectConformance(vector, answers);
      vector.checks.forEach(({ kind }, at) => seen.add(`${kind} ${outcomeOf(answers.python.results[at]!)}`));
    });
    // Fourteen kinds with three outcomes, less the two that are never undecided.
    expect([...seen].sort()).to.have.length(14 * 3 - 2);
  });
});
