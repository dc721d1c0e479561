// {"kind": "has_sheet", "file": "hires.xlsx", "sheet": "Season"}
import type { JsonObject } from '../../../src/kernel/index.js';
import { isMatch } from '../../../src/toolkit/meaning/members/matching.js';
import { sayMatching } from '../../../src/toolkit/meaning/members/wording.js';
import { mostCaptionsOn } from '../../../src/toolkit/sheets/relocation.js';
import type { Worksheet } from '../../../src/toolkit/sheets/workbook.js';
import { childElements } from '../../../src/toolkit/tree/elements.js';
import { sayHolding } from './shared/cells.js';
import { meetsSetting, saySetting, settingsField, type WantedSettings } from './shared/settings.js';
import { sheetKind, type Scene, type SheetCheck } from './shared/sheet-kind.js';

/** Other checks judge these, or they only arrange what the sheet holds. */
const UNCOUNTED = ['cell', 'format', 'row', 'column'];
export const HIDING = ['hidden', 'collapsed', 'protected', 'formulas_shown'];

export interface HasSheet extends SheetCheck {
  /** Among the sheets, from 1. */
  position?: number;
  settings?: WantedSettings;
  /** Partly given members, as in `member_count`. */
  holding?: JsonObject[];
  /** Tags of which it may hold any number, since other checks judge them. */
  any_number_of?: string[];
}

/** A new sheet is there to be seen, and holds no more than the demonstration's. Other checks say what that is. */
export const hasSheet = sheetKind<HasSheet>({
  name: 'has_sheet',
  fields: (zod) => ({
    position: zod.number().int().positive().optional(),
    settings: settingsField(zod).optional(),
    holding: zod.array(zod.record(zod.string(), zod.unknown())).optional(),
    any_number_of: zod.array(zod.string()).optional(),
  }),
  wants({ sheet, any_name: anyName, position, settings = {}, holding = [] }) {
    const parts = [
      ...Object.entries(settings).map(([field, value]) => saySetting(field, value)),
      ...holding.map(sayMatching),
    ];
    return `there is a new sheet${anyName ? '' : ` named "${sheet}"`}${position ? ` in place ${position}` : ''}${parts.length ? ` with ${parts.join(', ')}` : ''}`;
  },
  miss(check, scene) {
    const { book, sheet, shown } = scene;
    const { attributes } = sheet.element;
    const position = book.sheetNames.indexOf(sheet.name) + 1;
    if (check.position !== undefined && position !== check.position) return `it is in place ${position}`;
    const field =
      Object.entries(check.settings ?? {}).find(([one, wanted]) => !meetsSetting(attributes[one], wanted))?.[0] ??
      HIDING.find((one) => attributes[one] && !shown.element.attributes[one]);
    if (field) return `it has ${saySetting(field, attributes[field] ?? null)}`;
    const members = childElements(sheet.element);
    const lacking = check.holding?.find((wanted) => !members.some((member) => isMatch(member, wanted, true)));
    return lacking ? `it has no ${sayMatching(lacking)}` : surplus(check, scene);
  },
});

function surplus({ any_number_of: unlimited = [] }: HasSheet, { sheet, shown }: Scene): string | undefined {
  const count = (one: Worksheet, tag: string): number =>
    one.members(tag).filter(({ attributes }) => tag !== 'filter' || attributes.criteria).length;
  const tags = new Set(childElements(sheet.element).map(({ name }) => name));
  const tag = [...tags].find(
    (one) => ![...UNCOUNTED, ...unlimited].includes(one) && count(sheet, one) > count(shown, one),
  );
  if (tag) return `it holds a ${tag} too many`;
  if (unlimited.includes('cell')) return undefined;
  const extra = sheet.cells.filter((cell) => !sheet.isInPivot(cell) && (!shown.filling(cell) || shown.isInPivot(cell)));
  const isEmpty = childElements(shown.element).every(({ name }) => name !== 'cell' && name !== 'chart');
  const stray =
    extra.find(({ attributes }) => attributes.type !== 'text') ?? extra[isEmpty ? 0 : mostCaptionsOn(shown)];
  return stray && `${sheet.say(stray)} ${sayHolding(stray)} as well`;
}
