// Whether a variant's files hold its values. An application may complete, correct, round or refuse what is typed.
import type { Recording } from '../../capture/recording.js';
import type { Documents } from '../../kernel/index.js';
import { placesUnder, rootPlace } from '../../toolkit/tree/places.js';
import { standsIn, type Swap } from './substitution.js';

const NUMBER = /-?\d+(?:\.\d+)?(?:e[-+]?\d+)?/gi;
const TOLERANCE = 1e-4;

export interface SavedValues {
  /** Every text and value of the documents at the end. */
  all: string[];
  /** Those that the edit brought. */
  fresh: string[];
}

export async function savedValues(
  { seed, demonstration, documents }: Recording,
  files: string[],
): Promise<SavedValues> {
  const [before, all] = [
    await valuesIn(seed, [...files, ...documents]),
    await valuesIn(demonstration, [...files, ...documents]),
  ];
  const left = new Map<string, number>();
  for (const value of before) left.set(value, (left.get(value) ?? 0) + 1);
  const fresh = all.filter((value) => (left.set(value, (left.get(value) ?? 0) - 1).get(value) ?? 0) < 0);
  return { all, fresh };
}

async function valuesIn(state: Documents, files: string[]): Promise<string[]> {
  const values: string[][] = [];
  for (const file of new Set(files)) {
    const content = await state.content(file);
    if (!content || 'error' in content) continue;
    for (const { element } of placesUnder(rootPlace(content.view.root)))
      values.push([
        ...Object.values(element.attributes),
        ...element.children.filter((child) => typeof child === 'string'),
      ]);
  }
  return values.flat();
}

/** The ways in which a file holds a typed value as it is, from the strictest. */
const SPELLINGS: ((saved: string, value: string) => boolean)[] = [
  (saved, value) => saved === value || (isNumber(saved) && isNumber(value) && Number(saved) === Number(value)),
  standsIn,
  (saved, value) => standsIn(saved.toLowerCase(), value.toLowerCase()),
  // A date, whose parts are stored in another order.
  (saved, value) =>
    digitRuns(value).length > 2 &&
    digitRuns(value).every((run) => digitRuns(saved).some((one) => one === run || one === run + 2000)),
];

/** Whether the edit put the value itself into the files, and did not just use it to find a place. */
export function wasEntered({ fresh }: SavedValues, value: string): boolean {
  return SPELLINGS.some((holds) => fresh.some((saved) => holds(saved, value)));
}

/** The variant must hold its value in the way that the original holds its own. Undefined when that way is not known. */
export function holdsValue(original: SavedValues, variant: SavedValues, { from, to }: Swap): boolean | undefined {
  const spelling = SPELLINGS.find((holds) => original.fresh.some((saved) => holds(saved, from)));
  if (spelling) return variant.fresh.some((saved) => spelling(saved, to));
  const [was, is] = [from, to].map((value) => Number(value.replace(/%$/, '') || NaN)) as [number, number];
  if (!Number.isFinite(was) || was === 0) return undefined;
  // It is stored in another unit, or was added to what was there.
  const numbers = numbersIn(variant.fresh);
  return numbersIn(original.fresh).some((old) =>
    [(old * is) / was, old + is - was, old - is + was].some(
      (expected) => old !== 0 && numbers.some((one) => isClose(one, expected)),
    ),
  );
}

function isNumber(text: string): boolean {
  return /^-?(\d+\.?\d*|\.\d+)$/.test(text);
}

function digitRuns(text: string): number[] {
  return (text.match(/\d+/g) ?? []).map(Number);
}

function numbersIn(texts: string[]): number[] {
  return [...new Set(texts.flatMap((text) => text.match(NUMBER) ?? []).map(Number))];
}

function isClose(one: number, other: number): boolean {
  return Math.abs(one - other) <= TOLERANCE * Math.abs(other);
}
