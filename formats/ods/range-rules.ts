import type { Element } from '../../src/kernel/index.js';
import { childElements, firstChild } from '../../src/toolkit/tree/elements.js';
import { localName, type Attributes } from '../shared/office/attributes.js';
import { hexColour } from '../shared/office/measures.js';
import { FIRST_CELL, type Area } from '../../src/toolkit/sheets/addresses.js';
import type { Budget } from '../shared/spreadsheet/budget.js';
import { flag, type Settings } from '../shared/spreadsheet/formatting.js';
import { thresholds, type RangeRule } from '../shared/spreadsheet/range-rules.js';
import type { Sheet } from '../shared/spreadsheet/sheet.js';
import { listed } from '../shared/spreadsheet/walks.js';
import { odfAreas, odfFormula, withoutNamespace } from './formula.js';
import type { CellStyles } from './styles.js';
import { textOf } from './text.js';

const COMPARISON = /^(<=|>=|!=|<|>|=)([^]*)$/;
const CALL = /^([a-z-]+)(?:\(([^]*)\))?$/;
const KIND_OF_VALUE = /^cell-content-is-(whole|decimal|date|time)(?:-number)?\(\) and /;
/** The tests that the other formats name otherwise. */
const TESTS = new Map([
  ['formula-is', 'formula'],
  ['is-true-formula', 'formula'],
  ['top-elements', 'top'],
  ['bottom-elements', 'bottom'],
]);

/** A test such as `>2`, `between(1,10)` or `duplicate`. */
function testOf(written: string, ownSheet?: string): Settings {
  const [, test = written, operands = ''] = COMPARISON.exec(written) ?? CALL.exec(written) ?? [];
  return { test: TESTS.get(test) ?? test.replace('!=', '<>'), formula: odfFormula(operands, ownSheet) };
}

function baseOf(address: string | undefined): Area {
  return odfAreas(address)[0] ?? FIRST_CELL;
}

export function validationsOf(body: Element, budget: Budget): Map<string, RangeRule> {
  const rules = listed(body, 'table:content-validations').map((validation): [string, RangeRule] => {
    const { attributes } = validation;
    const error = firstChild(validation, 'table:error-message');
    const isShown = error?.attributes['table:display'] === 'true';
    const settings = {
      ...allowed(withoutNamespace(attributes['table:condition'] ?? '')),
      allow_blank: flag(attributes['table:allow-empty-cell'] !== 'false'),
      on_error: isShown ? (error.attributes['table:message-type'] ?? 'stop') : undefined,
      error: textOf(error, budget),
      message: textOf(firstChild(validation, 'table:help-message'), budget),
    };
    const base = baseOf(attributes['table:base-cell-address']);
    return [attributes['table:name'] ?? '', { tag: 'validation', settings, base }];
  });
  return new Map(rules);
}

function allowed(condition: string): Settings {
  const [prefix = '', kind] = KIND_OF_VALUE.exec(condition) ?? [];
  const rest = condition.slice(prefix.length);
  const { test, formula = '' } = testOf(rest.replace(/^cell-content(?:-text-length)?(?:\(\)|-is-)/, ''));
  if (test === 'in-list') return { allow: 'list', formula: formula.replaceAll('","', ',') };
  if (test === 'formula') return { allow: 'custom', formula };
  return { allow: rest.startsWith('cell-content-text-length') ? 'length' : kind, test, formula };
}

export function readConditions(table: Element, styles: CellStyles, sheet: Sheet): void {
  for (const format of listed(table, 'calcext:conditional-formats')) {
    const areas = odfAreas(format.attributes['calcext:target-range-address']);
    for (const condition of childElements(format)) {
      const { attributes } = condition;
      const settings = { ...conditionTest(condition, sheet), ...lookOf(styles, attributes) };
      sheet.rules.add({ tag: 'condition', settings, base: baseOf(attributes['calcext:base-cell-address']) }, areas);
    }
  }
}

function conditionTest(condition: Element, sheet: Sheet): Settings {
  const { name, attributes } = condition;
  if (name === 'calcext:condition') return testOf(attributes['calcext:value'] ?? '', sheet.name);
  const colours = [
    attributes['calcext:positive-color'],
    ...childElements(condition).map((entry) => entry.attributes['calcext:color']),
  ];
  return {
    test: localName(name),
    colors: colours.flatMap((colour) => hexColour(colour) ?? []).join(' '),
    thresholds: thresholds(
      childElements(condition).map(({ attributes }) => [attributes['calcext:type'], attributes['calcext:value']]),
    ),
    values_hidden: flag(attributes['calcext:show-value'] === 'false'),
    variant: attributes['calcext:icon-set-type'] ?? attributes['calcext:date'],
  };
}

/** A condition names its style as a user sees it, where a space is not yet `_20_`. */
function lookOf(styles: CellStyles, attributes: Attributes): Attributes {
  const shown = attributes['calcext:apply-style-name'] ?? attributes['calcext:style'];
  return shown === undefined ? {} : styles.format(styles.namesByLabel.get(shown) ?? shown);
}
