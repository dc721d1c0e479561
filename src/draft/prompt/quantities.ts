import type { Quantity } from '../../kernel/index.js';
import { UNSPACED } from '../../toolkit/text/words.js';
import type { Language } from './language.js';
import { tokenise } from './phrases.js';
import { spelledNumbers, type Numeral } from './spelled-numbers.js';

/** Digits after a letter are part of a name, as in Sheet2, but not in 10x20 or where words have no spaces. */
const START = String.raw`(?<![\d#]|\d[.,]|(?!${UNSPACED}|(?<=\d)x)\p{L})`;
const DIGITS = new RegExp(String.raw`${START}(?:\d+(?:[.,'’]\d+)*|(?<![\p{L}.)])\.\d+)`, 'gu');
const GROUPED_BY_SPACES = new RegExp(String.raw`${START}\d{1,3}(?: \d{3})+(?!\d)(?:[.,]\d+)?`, 'gu');
const FRACTION = new RegExp(String.raw`${START}(?<!/)(?:(\d+)[ -]+)?(\d{1,2})/(\d{1,2})(?![\d/])`, 'gu');
/** "3 × 4 cm": the first number shares the unit of the last. */
const FURTHER_SIDES = /^(?: ?[x×] ?[\d.,]+)+/;
const UNIT_LOOKED_FOR_IN = 40;

/** Every number in the text. Where its marks can be read in several ways, each reading counts. */
export function quantitiesIn(text: string, language: Language, english: Language): Quantity[] {
  const folded = language.fold(text);
  const quantity = ({ value, end }: Numeral, isInWords: boolean): Quantity => {
    const rest = tokenise(folded.slice(end, end + UNIT_LOOKED_FOR_IN).replace(FURTHER_SIDES, ''));
    const unit = unitAt(rest, language) ?? unitAt(rest, english);
    const word = /^ ([\p{L}%°"]+) /u.exec(rest)?.[1] ?? '';
    const names = (english.section('units').get(unit ?? '') ?? '').split(',').map((name) => name.trim());
    return {
      value,
      unit: unit ?? word,
      unitNames: unit ? [unit, ...names.filter((name) => /^\p{L}+$/u.test(name))] : [word],
      isSpelled: isInWords && !unit && Number.isInteger(value) && value <= LARGEST_COUNT,
    };
  };
  return [
    ...numeralsIn(folded, language.decimalMark).map((numeral) => quantity(numeral, false)),
    ...spelledNumbers(folded, language).map((numeral) => quantity(numeral, true)),
  ].filter(({ value }) => Number.isFinite(value));
}

const LARGEST_COUNT = 20;

function unitAt(tokens: string, language: Language): string | undefined {
  const lengths = [...language.section('units').keys()].map(
    (unit) =>
      [
        unit,
        language
          .entry('units', unit)
          .spansIn(tokens)
          .find(({ start }) => start === 1)?.end ?? 0,
      ] as const,
  );
  return lengths.filter(([, length]) => length > 0).sort((a, b) => b[1] - a[1])[0]?.[0];
}

function numeralsIn(text: string, decimalMark: string): Numeral[] {
  const found = (pattern: RegExp, read: (match: RegExpExecArray) => number[]): Numeral[] =>
    [...text.matchAll(pattern)].flatMap((match) =>
      read(match).map((value) => ({ value, end: match.index + match[0].length })),
    );
  return [
    ...found(DIGITS, ([numeral]) => readingsOf(numeral.replace(/['’](?=\d{3})/g, ''), decimalMark)),
    ...found(GROUPED_BY_SPACES, ([numeral]) => [Number(numeral.replaceAll(' ', '').replace(',', '.'))]),
    ...found(FRACTION, ([, whole = 0, above, below]) => [Number(whole) + Number(above) / Number(below)]),
  ];
}

/** A comma may group thousands, mark decimals or part two coordinates. A point groups where a comma marks decimals. */
function readingsOf(numeral: string, decimalMark: string): number[] {
  if (/^\d{1,3}(?:\.\d{3})+,\d+$|^\d{1,3}(?:\.\d{3}){2,}$/.test(numeral))
    return [Number(numeral.replaceAll('.', '').replace(',', '.'))];
  const readings = [numeral, ...numeral.split(',')];
  if (/^\d{1,3}(?:,\d{2,3})*,\d{3}(?:\.\d+)?$/.test(numeral)) readings.push(numeral.replaceAll(',', ''));
  if (/^\d+,\d+$/.test(numeral)) readings.push(numeral.replace(',', '.'));
  if (decimalMark === ',' && /^\d{1,3}\.\d{3}$/.test(numeral)) readings.push(numeral.replace('.', ''));
  return [...new Set(readings.map(Number))];
}
