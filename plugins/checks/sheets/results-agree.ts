// {"kind": "results_agree", "file": "costing.ods", "guard": true}
import type { Check, CheckKind } from '../../../src/kernel/index.js';
import { failed, passed, undecided } from '../../../src/toolkit/meaning/verdicts.js';
import { remembered } from '../../../src/toolkit/remembering.js';
import { withinBudget, type Steps } from '../../../src/toolkit/sheets/computing/budget.js';
import { Calculation } from '../../../src/toolkit/sheets/computing/calculation.js';
import { untrueResult } from '../../../src/toolkit/sheets/computing/stored-results.js';
import { sayValue } from '../../../src/toolkit/sheets/values.js';
import { Workbook } from '../../../src/toolkit/sheets/workbook.js';
import { workbookIn } from './shared/sheet-kind.js';
import { ENGINE_LIBRARIES } from '../../../src/toolkit/sheets/computing/engine.js';

/** An application shows a stored result without computing it, so a false one would pass for the formula's. */
export const resultsAgree: CheckKind<Check> = {
  name: 'results_agree',
  libraries: ENGINE_LIBRARIES,
  fields: () => ({}),
  baselineFiles: ({ file }) => [file],
  explain: ({ file }) => `in ${file}, each stored result is true to its formula`,
  async evaluate({ file }, { attempt, seed, demonstration }) {
    const fine = passed(`in ${file}, no stored result is false`);
    if (attempt.digest(file) === undefined || attempt.digest(file) === demonstration.digest(file)) return fine;
    const book = await workbookIn(attempt, file, file);
    if ('passed' in book) return book;
    const known = [await workbookIn(demonstration, file, file), await workbookIn(seed, file, file)];
    const miss = withinBudget((steps) =>
      firstUntrue(
        book,
        known.filter((one) => one instanceof Workbook),
        steps,
      ),
    );
    if (miss === undefined) return fine;
    return typeof miss === 'string' ? failed(`in ${file}, ${miss}`) : undecided(`in ${file}, ${miss.message}`);
  },
};

/** A result that one of the `known` workbooks stores too is not computed, so most attempts never load the engine. */
function firstUntrue(book: Workbook, known: Workbook[], steps: Steps): string | undefined {
  const calculations = new Map<Workbook, Calculation>();
  const calculationOf = (one: Workbook): Calculation =>
    remembered(calculations, one, () => new Calculation(one, steps).trustStoredResults());
  for (const sheet of book.sheets) {
    const others = known.map((other) => ({ other, twin: other.sheet(sheet.name) }));
    for (const cell of sheet.cells) {
      const { formula, result } = cell.attributes;
      if (result === undefined || others.some(({ twin }) => twin?.at(cell)?.attributes.result === result)) continue;
      const untrue = untrueResult(cell, sheet, calculationOf(book));
      // Where the engine and the application disagree on the demonstration too, the engine is the one at fault.
      const isEngines = (): boolean =>
        others.slice(0, 1).some(({ other, twin }) => {
          const model = twin?.at(cell);
          return model?.attributes.formula === formula && untrueResult(model!, twin!, calculationOf(other));
        });
      if (untrue && !isEngines())
        return `${sheet.say(cell)} shows ${result}, but its formula ${formula} gives ${sayValue(untrue.computed)}`;
    }
  }
  return undefined;
}
