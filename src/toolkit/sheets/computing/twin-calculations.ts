// Two workbooks that were made from one seed, computed side by side under the same changes to the seed's data.
import { sameValue, storedValue } from '../values.js';
import type { Cell, Workbook, Worksheet } from '../workbook.js';
import type { Calculation, Changes } from './calculation.js';
import { trialsFor } from './trials.js';

export interface Twins {
  attempt: Calculation;
  shown: Calculation;
}

/** Changes the constants that either has read so far, of those that `isData` picks and both hold alike. */
export function twinTrials(
  { attempt, shown }: Twins,
  literals: (number | string)[],
  isData: (cell: Cell, sheet: Worksheet) => boolean,
): Twins[] {
  const twinOf = (cell: Cell, sheet: Worksheet, book: Workbook): Cell | undefined => book.sheet(sheet.name)?.at(cell);
  const [inputs, twins] = [new Map<Cell, Worksheet>(), new Map<Cell, Cell>()];
  for (const [cell, sheet] of [...shown.inputs, ...attempt.inputs]) {
    const [model, own] = [twinOf(cell, sheet, shown.book), twinOf(cell, sheet, attempt.book)];
    if (!model || !own || !isData(cell, sheet)) continue;
    if (!sameValue(storedValue(model.attributes), storedValue(own.attributes))) continue;
    inputs.set(model, shown.book.sheet(sheet.name)!);
    twins.set(model, own);
  }
  const forAttempt = (changes: Changes): Changes =>
    new Map([...changes].map(([cell, value]) => [twins.get(cell)!, value]));
  return trialsFor(inputs, literals)
    .map(withinTheirDays(inputs.keys()))
    .map((changes) => ({ attempt: attempt.with(forAttempt(changes)), shown: shown.with(changes) }));
}

/** A table by month need not allow for a year that the data does not have. */
function withinTheirDays(cells: Iterable<Cell>): (changes: Changes) => Changes {
  const days = [...cells].flatMap(({ attributes }) =>
    attributes.type === 'date' ? Number(storedValue(attributes)) : [],
  );
  const first = Math.floor(days.reduce((a, b) => Math.min(a, b), Infinity));
  const span = Math.floor(days.reduce((a, b) => Math.max(a, b), first)) - first + 1;
  const wrapped = (day: number): number => first + ((((day - first) % span) + span) % span);
  return (changes) =>
    new Map(
      [...changes].map(([cell, value]) => [cell, cell.attributes.type === 'date' ? wrapped(Number(value)) : value]),
    );
}
