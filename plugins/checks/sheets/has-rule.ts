// {"kind": "has_rule", "file": "jobs.ods", "sheet": "Jobs", "range": "G2:G49", "rule": "validation", "settings": {"allow": "list"}, "formula": "\"Open,Done\""}
import { holdsCell, overlap, positionsIn, type Position } from '../../../src/toolkit/sheets/addresses.js';
import { operandsOf } from '../../../src/toolkit/sheets/conditions.js';
import { canonicalFormula, shiftFormula, withoutAnchors } from '../../../src/toolkit/sheets/formula.js';
import { valuesIn } from '../../../src/toolkit/sheets/references.js';
import { sayValue, type Attributes } from '../../../src/toolkit/sheets/values.js';
import type { Placed, Worksheet } from '../../../src/toolkit/sheets/workbook.js';
import { parseDecimal } from '../../../src/toolkit/text/numbers.js';
import { meetsSetting, saySetting, settingsField, type WantedSettings } from './shared/settings.js';
import {
  areasIn,
  firstMiss,
  rangeProblem,
  sayRange,
  sheetKind,
  type Scene,
  type SheetCheck,
} from './shared/sheet-kind.js';

export interface HasRule extends SheetCheck {
  range: string;
  /** A `condition` here is a colour scale, a bar or an icon set, which `cells_show` can't judge. */
  rule: 'validation' | 'condition';
  settings?: WantedSettings;
  /** What a validation admits, as in the content view, for the range's first cell. */
  test?: string;
  formula?: string;
  /** A list must read cells, so that it follows them. */
  live?: boolean;
}

/** A rule holds in these cells, however its range is cut up and however far it runs on into empty ones. */
export const hasRule = sheetKind<HasRule>({
  name: 'has_rule',
  fields: (zod) => ({
    range: zod.string(),
    rule: zod.enum(['validation', 'condition']),
    settings: settingsField(zod).optional(),
    test: zod.string().optional(),
    formula: zod.string().optional(),
    live: zod.boolean().optional(),
  }),
  problem: rangeProblem,
  wants(check) {
    const settings = Object.entries(check.settings ?? {}).map(([field, value]) => saySetting(field, value));
    const admitted = [check.test, check.formula].filter(Boolean).join(' ');
    return `${sayRange(check)} has a ${check.rule === 'condition' ? 'conditional format' : check.rule} with ${[...settings, admitted].filter(Boolean).join(', ')}`;
  },
  miss(check, scene) {
    const { sheet } = scene;
    const lacking = firstMiss(positionsIn(...areasIn(check)), (position) => {
      const faults = rulesAt(sheet, check, position).map((rule) => faultOf(rule, position, check, scene));
      return !faults.includes(undefined) && `${sheet.say(position)} has ${faults[0] ?? 'none'}`;
    });
    return lacking ?? overreach(check, scene);
  },
});

function rulesAt(sheet: Worksheet | undefined, { rule }: HasRule, { row, column }: Position): Placed[] {
  return sheet?.placed(rule).filter(({ area }) => holdsCell(area, row, column)) ?? [];
}

function faultOf({ area, attributes }: Placed, position: Position, check: HasRule, scene: Scene): string | undefined {
  const unmet = Object.entries(check.settings ?? {}).find(
    ([field, wanted]) => !meetsSetting(attributes[field], wanted),
  );
  if (unmet) return `one with ${saySetting(unmet[0], attributes[unmet[0]] ?? null)}`;
  if (check.formula === undefined) return undefined;
  if (check.live && attributes.formula?.startsWith('"')) return 'one whose choices are typed in';
  const first = areasIn(check)[0]!;
  const here = (formula: string, { top, left }: typeof area): string =>
    shiftFormula(canonicalFormula(formula, check.sheet), position.row - top, position.column - left);
  const found = { ...attributes, formula: here(attributes.formula ?? '', area) };
  const wanted = { ...attributes, test: check.test ?? '', formula: here(check.formula, first) };
  return admitted(found, scene) === admitted(wanted, scene)
    ? undefined
    : `one with ${attributes.test ?? ''} ${found.formula}`.replace('  ', ' ');
}

/** One spelling for what a validation admits: a list in any order or from cells, and `>0` as `>=1` for whole numbers. */
function admitted({ allow, test = '', formula = '' }: Attributes, { book, sheet }: Scene): string {
  if (allow === 'list') {
    const items = formula.startsWith('"')
      ? formula.slice(1, -1).split(/"?[,;]"?/)
      : valuesIn(formula, book, sheet).map((value) => (typeof value === 'string' ? value : sayValue(value)));
    const listed = items.length > 0 ? items : operandsOf(formula);
    return JSON.stringify([...new Set(listed.map((item) => item.trim()))].sort());
  }
  const limit = ['whole', 'length', 'date'].includes(allow ?? '') ? parseDecimal(formula) : undefined;
  if (limit !== undefined && (test === '>' || test === '<')) return `${test}= ${limit + (test === '>' ? 1 : -1)}`;
  return `${test} ${withoutAnchors(formula)}`;
}

/** A new rule may take in the heading and the empty cells of its columns, and no other cell. */
function overreach(check: HasRule, { sheet, seed, shown }: Scene): string | undefined {
  const areas = areasIn(check);
  return firstMiss(sheet.placed(check.rule), ({ area }) => {
    const cells = positionsIn(overlap(area, shown.used) ?? { ...area, bottom: area.top, right: area.left });
    return firstMiss(cells, (position) => {
      const { row, column } = position;
      const isInLine = areas.some(
        ({ top, left, right }) => left <= column && column <= right && (row < top || !sheet.at(position)),
      );
      const known = Math.max(rulesAt(seed, check, position).length, rulesAt(shown, check, position).length);
      return !isInLine && rulesAt(sheet, check, position).length > known && `${sheet.say(position)} has one too`;
    });
  });
}
