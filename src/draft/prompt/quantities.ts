import type { Quantity } from '../../kernel/index.js';

const SPELLED =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty'.split(
    ' ',
  );
const QUANTITY = new RegExp(
  String.raw`(?<![\p{L}\p{N}#.])(\d+(?:[.,]\d+)*|(?:${SPELLED.join('|')})\b)\s?-?(%|°|"|\p{L}*)`,
  'giu',
);

export function quantitiesIn(text: string): Quantity[] {
  return [...text.matchAll(QUANTITY)].flatMap(([, numeral = '', unit = '']) =>
    readingsOf(numeral.toLowerCase()).map((value) => ({
      value,
      unit: unit.toLowerCase(),
      isSpelled: !/^[0-9]/.test(numeral),
    })),
  );
}

/** A comma may group thousands, mark decimals or part two coordinates, so each reading counts. */
function readingsOf(numeral: string): number[] {
  if (SPELLED.includes(numeral)) return [SPELLED.indexOf(numeral)];
  const readings = [numeral, ...numeral.split(',')];
  if (/^\d{1,3}(?:,\d{3})+(?:\.\d+)?$/.test(numeral)) readings.push(numeral.replaceAll(',', ''));
  if (/^\d+,\d+$/.test(numeral)) readings.push(numeral.replace(',', '.'));
  return [...new Set(readings.map(Number))].filter(Number.isFinite);
}
