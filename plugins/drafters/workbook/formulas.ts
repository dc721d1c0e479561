// `=E2*F2` filled down is one check, which any formula that computes the same passes.
import type { Claim, DrafterNote } from '../../../src/kernel/index.js';
import { remembered } from '../../../src/toolkit/remembering.js';
import { areasOf, parseArea, positionsIn, sizeOf, type Position } from '../../../src/toolkit/sheets/addresses.js';
import { withinBudget } from '../../../src/toolkit/sheets/computing/budget.js';
import { Calculation } from '../../../src/toolkit/sheets/computing/calculation.js';
import { untrueResult } from '../../../src/toolkit/sheets/computing/stored-results.js';
import { spread } from '../../../src/toolkit/sheets/computing/trials.js';
import { relativeFormula } from '../../../src/toolkit/sheets/formula.js';
import { functionsIn, isReference, termsOf } from '../../../src/toolkit/sheets/references.js';
import { sayValue, storedValue } from '../../../src/toolkit/sheets/values.js';
import type { Cell } from '../../../src/toolkit/sheets/workbook.js';
import { isAbout } from '../../../src/toolkit/text/numbers.js';
import { claimFor } from './cell-claim.js';
import type { SheetEdit } from './sheet-edit.js';

const MOST_FORMULAS_LISTED = 5;
const MOST_REPRODUCED = 20;
const DEEPEST = 3;
/** Names that are no word of a language, so that a prompt that has one means the function in any spelling. */
const COINED = /.(?:IFS?|LOOKUP|PRODUCT|DIF)$/;

export function formulaClaims(cells: Cell[], edit: SheetEdit): Claim[] {
  const copies = new Map<string, Cell[]>();
  for (const cell of cells) remembered(copies, relativeFormula(cell.attributes.formula!, cell), () => []).push(cell);
  const reshaped = new Set([...copies.values()].filter((group) => onlyReshapesText(group[0]!, edit)));
  const groups = [...copies.values()].filter((group) => !reshaped.has(group));
  const causes = new Map(groups.map((group) => [group, whyUncomputed(group, edit)]));
  const computed = groups.filter((group) => causes.get(group) === undefined);
  const written = groups.filter((group) => causes.get(group) !== undefined);
  const notes = written.slice(0, 1).map((group): DrafterNote => ({
    code: 'formula_not_computed',
    file: edit.drafting.file,
    message: `${causes.get(group)}. So only that very formula passes. If others are right too, record them with --also.`,
  }));
  return [
    ...claimFor([...reshaped].flat(), edit, (range) =>
      edit.check('enter', range, 'cells_hold', { range, or_computed: true }),
    ),
    ...(computed.length > MOST_FORMULAS_LISTED ? [computed.flat()] : computed).flatMap((group) =>
      computedClaim(group, computed.length <= MOST_FORMULAS_LISTED, edit),
    ),
    ...claimFor(written.flat(), edit, (range) => edit.check('enter', range, 'cells_hold', { range })).map((claim) => ({
      ...claim,
      notes,
    })),
  ];
}

/** To split, join or clean a row's texts is done once, and as well by hand as by a formula, unless the prompt asks for one. */
function onlyReshapesText(cell: Cell, edit: SheetEdit): boolean {
  const { prompt, shown } = edit;
  const { formula: own = '' } = cell.attributes;
  const isSpelling =
    /&|^=(?:TEXT|TEXTJOIN|CONCAT|CONCATENATE)\(/.test(own) && !/[*/+]/.test(own.replace(/"[^"]*"/g, ''));
  const isCopy = termsOf(own).length === 2 && typeof storedValue(cell.attributes) === 'string';
  const isText = ({ row, column }: Position, depth: number): boolean => {
    const { type, formula } = shown.at({ row, column })?.attributes ?? {};
    if (formula === undefined || depth > DEEPEST) return type === 'text' || (isSpelling && formula === undefined);
    const references = termsOf(formula).filter(isReference);
    return (
      references.length > 0 &&
      references.every(
        ({ sheet, area }) =>
          !sheet && sizeOf(area) === 1 && area.top === row && isText({ row, column: area.left }, depth + 1),
      )
    );
  };
  const isDecision = functionsIn(termsOf(cell.attributes.formula!)).some((name) => /^(?:IFS?|SWITCH)$/.test(name));
  const isOpen =
    prompt.isRead && !edit.asks('formula', 'kept current', 'reference') && namedFunctions([cell], edit).length === 0;
  return isOpen && !isDecision && cell.attributes.result !== undefined && (isCopy || isText(cell, 0));
}

/** The engine must give what the application did, or its word on other formulas is worth nothing. */
export function whyUncomputed(group: Cell[], { shownBook, shown }: SheetEdit): string | undefined {
  const cause = withinBudget((steps) => {
    const calculation = new Calculation(shownBook, steps).trustStoredResults();
    for (const cell of spread(group, MOST_REPRODUCED)) {
      calculation.evaluate(cell.attributes.formula!, shown, cell);
      const untrue = untrueResult(cell, shown, calculation);
      if (untrue)
        return `rea computes ${sayValue(untrue.computed)} for ${shown.say(cell)}, where the application has ${cell.attributes.result}`;
    }
    return undefined;
  });
  return cause instanceof Error ? cause.message : cause;
}

function computedClaim(group: Cell[], isOneFormula: boolean, edit: SheetEdit): Claim[] {
  const { shown } = edit;
  const cells = group.flatMap((cell): Position[] => {
    const array = parseArea(cell.attributes.array);
    return array ? [...positionsIn(array)] : [cell];
  });
  const { top, left } = areasOf(cells)[0]!;
  const { formula = '', array } = shown.at({ row: top, column: left })?.attributes ?? {};
  const functions = namedFunctions(group.slice(0, 1), edit);
  const constants = statedConstants(formula, edit);
  return claimFor(cells, edit, (range) =>
    edit.check('compute', range, 'cells_compute', {
      range,
      formula: isOneFormula && !array && formula,
      functions: isOneFormula && functions.length > 0 && functions,
      constants: constants.length > 0 && constants,
      rounding: roundingFor(group, edit),
      marks: isOneFormula && marksOf(formula, group, edit),
    }),
  ).map((claim) => ({
    ...claim,
    free: [
      edit.freedom(
        `how the formula in ${shown.name}!${String(claim.checks[0]?.range)} is written`,
        'it is judged by what it computes',
      ),
    ],
  }));
}

/** The functions of these formulas that the prompt names. One that it offers among others is a suggestion. */
export function namedFunctions(cells: Cell[], { prompt }: SheetEdit): string[] {
  if (prompt.speaksOf('suggestion')) return [];
  const used = new Set(cells.flatMap(({ attributes }) => functionsIn(termsOf(attributes.formula ?? ''))));
  return [...used].filter(
    (name) =>
      prompt.holds(name) && (prompt.text.includes(name) || COINED.test(name) || prompt.holds(`${name} function`)),
  );
}

/** Money may be rounded to cents, and a share to hundredths of a percent, unless the prompt speaks of rounding. */
export function roundingFor(cells: Cell[], edit: SheetEdit): number | undefined {
  const values = cells.map(({ attributes }) => storedValue(attributes)).filter((value) => typeof value === 'number');
  if (!edit.prompt.isRead || edit.asks('rounding') || values.every(Number.isInteger)) return undefined;
  const usual = values.every((value) => Math.abs(value) < 2) ? 4 : 2;
  const own = /^=ROUND\(.*,([1-9])\)$/.exec(cells[0]!.attributes.formula ?? '')?.[1];
  return Math.min(usual, Number(own ?? usual));
}

/** "Flag the late ones" gives no words. The mark is the result that is not empty, or else the rarer one. */
function marksOf(formula: string, cells: Cell[], { prompt, seed, shown }: SheetEdit): string[] | undefined {
  const words = /^=IF\(.*,"([^"]*)","([^"]*)"\)$/.exec(formula)?.slice(1);
  if (!words || !prompt.isRead) return undefined;
  const isGiven = (word: string): boolean => prompt.quotesExactly(word) || (word !== '' && prompt.text.includes(word));
  const own = new Set(cells);
  const isRead = shown.cells.some((cell) => cell.attributes.formula && !own.has(cell) && !seed?.at(cell));
  if (isRead || words.some(isGiven) || words.every((word) => prompt.holds(word))) return undefined;
  const count = (word: string): number =>
    word ? cells.filter(({ attributes }) => attributes.result === word).length : Infinity;
  return count(words[0]!) <= count(words[1]!) ? words : words.reverse();
}

/** A rate that the prompt gives may be typed in, unless the prompt asks for the cell. */
function statedConstants(formula: string, edit: SheetEdit): string[] {
  const { prompt, seedBook, shown } = edit;
  if (edit.asks('reference')) return [];
  return termsOf(formula)
    .filter(isReference)
    .flatMap(({ sheet: name = shown.name, area, text }) => {
      const sheet = seedBook.sheetCalled(name);
      const cell =
        sizeOf(area) === 1 && /\$[0-9]/.test(text) ? sheet?.at({ row: area.top, column: area.left }) : undefined;
      const value = cell?.attributes.formula ? null : storedValue(cell?.attributes);
      const isStated = prompt.quantities.some(
        (one) =>
          typeof value === 'number' && !one.isSpelled && isAbout(value, one.unit === '%' ? one.value / 100 : one.value),
      );
      return isStated && !prompt.holds(text.replaceAll('$', '')) ? sheet!.say(cell!) : [];
    });
}
