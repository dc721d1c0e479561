// "Freeze the header row" is met with or without the first column, whichever the demonstration froze.
import { pointerToField } from '../../../src/toolkit/meaning/members/locate.js';
import { cellName, parseArea } from '../../../src/toolkit/sheets/addresses.js';
import type { SheetEdit, SheetPart } from './sheet-edit.js';

export const panes: SheetPart = (edit) => {
  const { drafting, places, shown } = edit;
  const cells = frozenAlike(edit);
  const holder = places.before && drafting.namer.pointerTo({ before: places.before, after: places.after });
  if (cells.length < 2 || !holder) return [];
  const differences = edit.take((_, one) => one.kind === 'value' && one.field === 'frozen_at');
  if (differences.length === 0) return [];
  const { file } = drafting;
  const pointer = pointerToField(holder, 'frozen_at');
  const checks = cells.map((value) => ({ kind: 'value_equals', file, view: 'content', pointer, value }));
  return [
    {
      differences,
      checks: [{ id: edit.check('freeze', shown.name, 'any_of', {}).id, kind: 'any_of', file, checks }],
      free: [edit.freedom(`whether a second pane of ${shown.name} is frozen`, 'the prompt asks for one')],
    },
  ];
};

/** The cells at which the panes may be frozen. */
export function frozenAlike({ shown, prompt }: SheetEdit): string[] {
  const frozen = shown.element.attributes.frozen_at;
  const area = parseArea(frozen);
  const told = prompt.about('freeze');
  if (!frozen || !area || !prompt.isRead || !prompt.knows('frozen rows')) return frozen ? [frozen] : [];
  const { top, left } = area;
  const heading = shown.at({ row: Math.max(0, top - 1), column: 0 })?.attributes.value ?? '';
  const asksRows = told.asksFor('frozen rows');
  const asksColumns = told.asksFor('frozen columns') || (left > 0 && told.names(heading) && told.asksFor('both'));
  if (asksRows === asksColumns || told.asksFor('only') || told.holds(frozen)) return [frozen];
  const others = asksRows ? [cellName(top, 0), cellName(top, 1)] : [cellName(0, left), cellName(1, left)];
  return (asksRows ? top : left) > 0 ? [...new Set([frozen, ...others])] : [frozen];
}
