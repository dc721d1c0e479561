// North's total is the cell that stands by "North" and computes what the demonstration's does, wherever that is.
import { sameButRounded } from '../../../../src/toolkit/sheets/computing/rounding.js';
import { isMadeUp } from '../../../../src/toolkit/sheets/computing/same-formula.js';
import { literalsIn } from '../../../../src/toolkit/sheets/computing/trials.js';
import { twinTrials, type Twins } from '../../../../src/toolkit/sheets/computing/twin-calculations.js';
import { isReference, resolvedTerms } from '../../../../src/toolkit/sheets/references.js';
import { sayValue } from '../../../../src/toolkit/sheets/values.js';
import type { Workbook } from '../../../../src/toolkit/sheets/workbook.js';
import { hasFormula, heads, spelling, type Entry } from './entries.js';

const MOST_TRIALS = 12;

export interface Wanted {
  figures: Entry[];
  labels: Entry[];
  rounding: number | undefined;
  /** Whether this one of the attempt's cells may stand for the figure, as far as its kind and place go. */
  admits: (found: Entry, figure: Entry) => boolean;
}

/** The attempt's cell for each of the demonstration's figures, or what is wrong with the first that has none. */
export function pairFigures(
  { figures, labels, rounding, admits }: Wanted,
  entries: Entry[],
  today: Twins,
  seedBook: Workbook | undefined,
): Map<Entry, Entry> | string {
  const bearers = new Map(
    labels.map((label) => [label, entries.filter(({ value }) => spelling(value) === spelling(label.value))]),
  );
  const lost = labels.find((label) => bearers.get(label)!.length === 0);
  if (lost) return `no new cell holds ${sayValue(lost.value)}`;
  // Labels that formulas list would change places along with the texts of the data.
  const isListed = [...bearers.values()].flat().some(hasFormula);
  const trials = twinTrials(
    today,
    literalsIn([...figures, ...entries].map(({ cell }) => cell.attributes.formula ?? '')),
    (cell, { name }) => seedBook?.sheet(name)?.at(cell) !== undefined && !(isListed && cell.attributes.type === 'text'),
  ).slice(0, MOST_TRIALS);

  const whyOther = (found: Entry, figure: Entry): string | undefined => {
    const [own, model] = [found.cell.attributes.formula, figure.cell.attributes.formula];
    if (found.sheet.isInPivot(found)) return undefined;
    if (own === undefined) return `${found.sheet.say(found)} holds ${sayValue(found.value)}, with no formula`;
    if (model === undefined)
      return resolvedTerms(own, today.attempt.book, found.sheet).some(isReference)
        ? undefined
        : `${found.sheet.say(found)} has ${own}, which reads no cell`;
    for (const { attempt, shown } of trials) {
      const [value, right] = [attempt.valueAt(found.sheet, found), shown.valueAt(figure.sheet, figure)];
      if (!sameButRounded(value, right, rounding) && !isMadeUp(right, value, model))
        return `once its inputs change, ${found.sheet.say(found)} has ${own}, which gives ${sayValue(value)} where ${model} gives ${sayValue(right)}`;
    }
    return undefined;
  };

  const [pairs, taken] = [new Map<Entry, Entry>(), new Set<Entry>()];
  for (const figure of figures) {
    const own = labels.filter((label) => heads(label, figure));
    const candidates = entries.filter(
      (one) =>
        !taken.has(one) &&
        sameButRounded(one.value, figure.value, rounding) &&
        admits(one, figure) &&
        own.every((label) => bearers.get(label)!.some((bearer) => heads(bearer, one))),
    );
    const found = candidates.find((one) => whyOther(one, figure) === undefined);
    if (found) {
      pairs.set(figure, found);
      taken.add(found);
    } else if (!isLeftOut(figure, own, bearers)) {
      const by = own.length > 0 ? ` by ${own.map(({ value }) => sayValue(value)).join(' and ')}` : '';
      return candidates[0]
        ? whyOther(candidates[0], figure)!
        : `no new cell in its place shows ${sayValue(figure.value)}${by}`;
    }
  }
  return pairs;
}

/** A pivot table leaves a cell empty where a formula gives 0. */
function isLeftOut({ value }: Entry, labels: Entry[], bearers: Map<Entry, Entry[]>): boolean {
  const isInPivot = (label: Entry): boolean => bearers.get(label)!.some((one) => one.sheet.isInPivot(one));
  return value === 0 && labels.length > 1 && labels.every(isInPivot);
}
