// D2:D41 is red where D2<12, and G2:G49 admits only Open or Done, however the rule is written.
import type { Claim, Element } from '../../../src/kernel/index.js';
import { areaName, overlap, positionsIn, sizeOf, type Area } from '../../../src/toolkit/sheets/addresses.js';
import { withinBudget } from '../../../src/toolkit/sheets/computing/budget.js';
import { Calculation } from '../../../src/toolkit/sheets/computing/calculation.js';
import { holdsAt } from '../../../src/toolkit/sheets/computing/overlay.js';
import { conditionFormula } from '../../../src/toolkit/sheets/conditions.js';
import { shiftFormula } from '../../../src/toolkit/sheets/formula.js';
import { lookIn } from '../../../src/toolkit/sheets/looks.js';
import { isReference, termsOf } from '../../../src/toolkit/sheets/references.js';
import { ANY } from '../../../src/toolkit/sheets/wanted-look.js';
import { areaOfMember, type Placed } from '../../../src/toolkit/sheets/workbook.js';
import type { WantedSettings } from '../../checks/sheets/shared/settings.js';
import { askedLook } from './asked-look.js';
import { wantedColour } from './colours.js';
import { extentOf, isAnyColour, lookAllowances, otherStripes } from './highlights.js';
import { checkedBy, type SheetEdit, type SheetPart } from './sheet-edit.js';

/** A larger range reaches beyond the table only to leave room. */
const MOST_EMPTY_CELLS = 200;
const MOST_RULES = 20;

export const rules: SheetPart = (edit) => {
  const { seed, shown, origins } = edit;
  const added = edit.open.flatMap((one) => (one.kind === 'added' ? one.member.element : []));
  const isMade = (rule: Element): boolean => !seed || added.includes(rule);
  // A rule that only follows its cells to another place is no new one.
  const isCarried = ({ name, attributes }: Element): boolean =>
    origins.moved !== undefined && seed!.members(name).some((old) => old.attributes.test === attributes.test);
  const made = ['condition', 'validation']
    .flatMap((tag) => shown.members(tag))
    .filter((rule) => isMade(rule) && !isCarried(rule));
  return made.flatMap((rule) => {
    const placed = { area: areaOfMember(rule)!, attributes: rule.attributes };
    const claim =
      rule.name === 'condition' && conditionFormula(placed)
        ? highlight(placed, edit)
        : ruleClaim(rule.name, placed, edit);
    return claim ? [{ ...claim, differences: edit.take(({ element }) => element === rule) }] : [];
  });
};

/** The part of a rule's range that the table has, without a heading that a whole column takes in. */
function tableOf(area: Area, { shown }: SheetEdit): Area {
  const used = overlap(area, shown.used);
  if (!used || (sizeOf(area) <= MOST_EMPTY_CELLS && area.bottom <= shown.used.bottom + 1))
    return sizeOf(area) <= MOST_EMPTY_CELLS
      ? area
      : { ...area, bottom: Math.min(area.bottom, area.top + 9), right: Math.min(area.right, area.left + 9) };
  const isHeaded =
    used.top === 0 && used.bottom > 0 && shown.at({ row: 0, column: used.left })?.attributes.type === 'text';
  return { ...used, top: used.top + Number(isHeaded) };
}

function formulaFor(area: Area, formula: string, written: Area): string {
  return shiftFormula(formula, area.top - written.top, area.left - written.left);
}

function highlight(rule: Placed, edit: SheetEdit): Claim | undefined {
  const { shown, shownBook, prompt } = edit;
  const area = tableOf(rule.area, edit);
  const own = lookIn(rule.attributes);
  const asked = askedLook(own, false, edit);
  const look = Object.keys(asked).length > 0 ? asked : own;
  const conditions = shown.placed('condition');
  const earlier = conditions
    .slice(
      0,
      conditions.findIndex(({ attributes }) => attributes === rule.attributes),
    )
    .filter(
      (other) => overlap(other.area, area) && Object.keys(lookIn(other.attributes)).some((field) => field in own),
    );
  const [test, ...outranking] = [rule, ...earlier].map((one) =>
    formulaFor(area, conditionFormula(one) ?? '', one.area),
  );
  const where = outranking.length > 0 ? `AND(${test},${outranking.map((one) => `NOT(${one})`).join(',')})` : test!;
  const shownOn = withinBudget((steps) => {
    const calculation = new Calculation(shownBook, steps);
    return [...positionsIn(area)].filter((position) => holdsAt(where, area, position, shown, calculation));
  });
  if (shownOn instanceof Error || Object.keys(look).length === 0) return undefined;
  const live = shownOn.length === 0 || !prompt.isGiven || edit.asks('conditional format');
  const range = areaName(area);
  const read = termsOf(where)
    .filter(isReference)
    .filter(({ sheet, area: one }) => !sheet && sizeOf(one) === 1 && one.top === area.top);
  const isByRow = area.left === area.right || read.every(({ text }) => text.startsWith('$'));
  const others =
    isByRow && read.length > 0
      ? extentOf(
          [area],
          edit,
          read.map((one) => one.area.left),
        )
      : [];
  const check = edit.check('highlight', range, 'cells_show', {
    range,
    where: `=${where}`,
    look,
    live,
    or_range: !live && otherStripes([...new Set(shownOn.map(({ row }) => row))], area, edit),
    or_columns: others.length > 0 && others,
    distinct: isAnyColour(look) && conditions.length > 1 && edit.asks('colour code'),
  });
  const what = live
    ? `how the rule for ${shown.name}!${range} is written`
    : `whether a rule or a cell's own format gives ${shown.name}!${range} its look`;
  return {
    differences: [],
    checks: [check],
    exceptions: edit.allowing(checkedBy(check), ...lookAllowances([area], check, edit)),
    free: [edit.freedom(what, 'it is judged by how the cells show')],
  };
}

function ruleClaim(tag: string, { area: written, attributes }: Placed, edit: SheetEdit): Claim {
  // A validation is there for the cells that are still empty.
  const isStated = edit.prompt.holds(areaName(written).replace(':', ' '));
  const area = isStated && sizeOf(written) < 100_000 ? written : tableOf(written, edit);
  const range = areaName(area);
  const isValidation = tag === 'validation';
  const check = edit.check(isValidation ? 'validate' : 'scale', range, 'has_rule', {
    range,
    rule: tag,
    settings: isValidation ? validationSettings(attributes, edit) : scaleSettings(attributes, edit),
    test: isValidation && attributes.test,
    formula: isValidation && attributes.formula && formulaFor(area, attributes.formula, written),
    live:
      attributes.allow === 'list' &&
      !attributes.formula?.startsWith('"') &&
      edit.prompt.isRead &&
      edit.asks('kept current', 'reference'),
  });
  const exceptions = edit.allowing(checkedBy(check), { allow: 'addition', matching: { name: tag }, count: MOST_RULES });
  return { differences: [], checks: [check], exceptions };
}

function validationSettings(rule: Placed['attributes'], edit: SheetEdit): WantedSettings {
  const { prompt } = edit;
  const text = (field: string, concept: string): WantedSettings => {
    const value = rule[field];
    if (value === undefined) return {};
    const isGiven = prompt.holds(value) && (prompt.quotesExactly(value) || edit.asks(concept));
    return isGiven ? { [field]: value } : edit.asks(concept) ? { [field]: ANY } : {};
  };
  const isEitherNumber =
    ['whole', 'decimal'].includes(rule.allow ?? '') && prompt.isGiven && !edit.asks('whole number', 'decimal');
  // A list shows its choices with or without an alert. Any other rule does nothing without one.
  const mustAct = rule.on_error !== undefined && (rule.allow !== 'list' || edit.asks('restrict'));
  return {
    allow: isEitherNumber ? ['whole', 'decimal'] : (rule.allow ?? null),
    ...(edit.asks('reject', 'warn') ? { on_error: rule.on_error ?? null } : mustAct && { on_error: rule.on_error! }),
    ...(edit.asks('blank') && { allow_blank: rule.allow_blank ?? null }),
    ...text('error', 'error message'),
    ...text('message', 'input help'),
  };
}

function scaleSettings(rule: Placed['attributes'], edit: SheetEdit): WantedSettings {
  const { prompt } = edit;
  const colours = rule.colors?.split(' ').map((colour) => wantedColour(colour, prompt)) ?? [ANY];
  const middle = rule.colors?.split(' ')[1] ?? '';
  const isByEnds = rule.test === 'color-scale' && prompt.isRead && (colours.length === 2 || !prompt.statesText(middle));
  return {
    test: rule.test ?? null,
    values_hidden: rule.values_hidden ?? null,
    ...(!colours.includes(ANY) && { colors: isByEnds ? `${colours[0]} to ${colours.at(-1)}` : colours.join(', ') }),
    ...(rule.variant && (rule.test !== 'icon-set' || edit.asks('icon shape')) && { variant: rule.variant }),
    ...(prompt.quantities.some(({ value }) => rule.thresholds?.includes(String(value))) && {
      thresholds: rule.thresholds!,
    }),
  };
}
