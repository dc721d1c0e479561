import type { Element } from '../../src/kernel/index.js';
import { wholeText } from '../../src/toolkit/tree/elements.js';
import { integer } from '../shared/office/measures.js';
import { FIRST_CELL, parseArea, parseAreas, type Area } from '../../src/toolkit/sheets/addresses.js';
import { flag, type Settings } from '../shared/spreadsheet/formatting.js';
import { canonicalFormula } from '../../src/toolkit/sheets/formula.js';
import { filter, type Criterion } from '../shared/spreadsheet/members.js';
import { thresholds } from '../shared/spreadsheet/range-rules.js';
import type { Sheet } from '../shared/spreadsheet/sheet.js';
import { all, attributesAt, isOff, isOn, one, textAt } from './parts.js';
import type { XlsxStyles } from './styles.js';

/** Operators and kinds of test, where the vocabulary has another word than the file's with hyphens. */
const TESTS = new Map([
  ['equal', '='],
  ['notEqual', '<>'],
  ['greaterThan', '>'],
  ['greaterThanOrEqual', '>='],
  ['lessThan', '<'],
  ['lessThanOrEqual', '<='],
  ['expression', 'formula'],
  ['duplicateValues', 'duplicate'],
  ['uniqueValues', 'unique'],
  ['textLength', 'length'],
  ['timePeriod', 'date-is'],
  ['none', ''],
]);

function wordFor(name: string): string {
  return TESTS.get(name) ?? name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}

function operands(formulas: string[], test: string, ownSheet?: string): string {
  const used = formulas.slice(0, test.endsWith('between') ? 2 : 1);
  return used.map((formula) => canonicalFormula(formula.replace(/^=/, ''), ownSheet)).join(',');
}

/** Formulas are written for the top left corner of all the areas. */
function cornerOf(areas: Area[]): Area {
  const least = (side: keyof Area): number =>
    areas.reduce((low, area) => Math.min(low, area[side]), areas[0]?.[side] ?? 0);
  return { ...FIRST_CELL, top: least('top'), left: least('left') };
}

export function readValidations(root: Element, sheet: Sheet): void {
  const extended = all(root, 'extLst', 'ext', 'dataValidations', 'dataValidation');
  for (const validation of [...all(root, 'dataValidations', 'dataValidation'), ...extended]) {
    const { type = 'none', operator = 'between', errorStyle = 'stop', ...attributes } = validation.attributes;
    const test = ['none', 'list', 'custom'].includes(type) ? '' : wordFor(operator);
    const settings = {
      allow: wordFor(type),
      test,
      formula: type === 'none' ? '' : operands([textAt(validation, 'formula1'), textAt(validation, 'formula2')], test),
      allow_blank: flag(isOn(attributes.allowBlank)),
      on_error: isOn(attributes.showErrorMessage) ? errorStyle : undefined,
      error: attributes.error,
      message: attributes.prompt,
    };
    const areas = parseAreas(attributes.sqref ?? textAt(validation, 'sqref'));
    sheet.rules.add({ tag: 'validation', settings, base: cornerOf(areas) }, areas);
  }
}

/** In the order of their priority. Rules that the first version of the format lacks stand in an extension. */
export function readConditions(root: Element, styles: XlsxStyles, sheet: Sheet): void {
  const extended = all(root, 'extLst', 'ext', 'conditionalFormattings', 'conditionalFormatting');
  const rules = [...all(root, 'conditionalFormatting'), ...extended].flatMap((format) => {
    const areas = parseAreas(format.attributes.sqref ?? textAt(format, 'sqref'));
    // A data bar there only adds details to one that is listed already.
    const own = all(format, 'cfRule').filter((rule) => format.attributes.sqref ?? rule.attributes.type !== 'dataBar');
    return own.map((rule) => ({ rule, areas, priority: integer(rule.attributes.priority, 0) }));
  });
  for (const { rule, areas } of rules.sort((a, b) => a.priority - b.priority)) {
    const inline = one(rule, 'dxf');
    const look = inline ? styles.differential(inline) : styles.conditionalFormat(rule.attributes.dxfId);
    sheet.rules.add(
      { tag: 'condition', settings: { ...conditionTest(rule, styles, sheet), ...look }, base: cornerOf(areas) },
      areas,
    );
  }
}

function conditionTest(rule: Element, styles: XlsxStyles, sheet: Sheet): Settings {
  const { type = '', operator = '', text, rank, bottom, percent, aboveAverage, timePeriod } = rule.attributes;
  const test = wordFor(type === 'cellIs' ? operator : type);
  if (type === 'cellIs' || type === 'expression') {
    return { test, formula: operands([...all(rule, 'formula'), ...all(rule, 'f')].map(wholeText), test, sheet.name) };
  }
  if (type === 'top10')
    return { test: (isOn(bottom) ? 'bottom' : 'top') + (isOn(percent) ? '-percent' : ''), formula: rank };
  if (type === 'aboveAverage' && isOff(aboveAverage)) return { test: 'below-average' };
  return {
    test,
    formula: text && `"${text.replaceAll('"', '""')}"`,
    colors: all(rule, type, 'color')
      .flatMap((colour) => styles.colour(colour) ?? [])
      .join(' '),
    thresholds: thresholds(
      all(rule, type, 'cfvo').map((step) => [step.attributes.type, step.attributes.val ?? textAt(step, 'f')]),
    ),
    values_hidden: flag(isOff(attributesAt(rule, type).showValue)),
    variant: type === 'timePeriod' ? timePeriod : attributesAt(rule, 'iconSet').iconSet,
  };
}

/** The filter of a worksheet or of a table. */
export function filtersOf(holder: Element): Element[] {
  const written = one(holder, 'autoFilter');
  const area = parseArea(written?.attributes.ref);
  return area ? [filter(area, true, all(written, 'filterColumn').flatMap(criteriaOf))] : [];
}

function criteriaOf(column: Element): Criterion[] {
  const tests = [
    ...all(column, 'filters', 'filter'),
    ...all(column, 'customFilters', 'customFilter'),
    ...all(column, 'top10'),
  ];
  const offset = integer(column.attributes.colId, 0);
  const written = tests.map(
    ({ name, attributes: { operator = 'equal', val = '' } }) =>
      (name.endsWith('top10') ? 'top values' : wordFor(operator)) + val,
  );
  const days = all(column, 'filters', 'dateGroupItem').map(({ attributes: { year, month, day } }) => {
    const parts = [year, month, day].flatMap((part) => part?.padStart(2, '0') ?? []);
    return `=${parts.join('-')}`;
  });
  const others = [
    ...(isOn(attributesAt(column, 'filters').blank) ? ['='] : []),
    ...all(column, 'dynamicFilter').map(({ attributes }) => wordFor(attributes.type ?? '')),
    ...all(column, 'colorFilter').map(() => 'colour'),
  ];
  return [...written, ...days, ...others].map((test) => [offset, test]);
}
