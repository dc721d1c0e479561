// "One page wide, with page numbers" is met by any number of pages down that is enough, and by any footer with the number.
import { pointerTo, pointerToField } from '../../../src/toolkit/meaning/members/locate.js';
import { BANDS, printsWhole } from '../../checks/sheets/sheet-prints.js';
import { checkedBy, type SheetEdit, type SheetPart } from './sheet-edit.js';

const PAGE_FIELDS = ['fit', 'scale', 'orientation', 'print_titles', 'margins', ...BANDS];
const CODE = /&[A-Z]/g;
/** The codes of a header or a footer, with the concept by which a prompt asks for each. */
const CODES: Record<string, string> = { '&P': 'page', '&N': 'page count' };

export const printing: SheetPart = (edit) => {
  const { seed, shown, prompt, places, drafting } = edit;
  const changed = edit.open.flatMap((one) =>
    one.kind === 'value' && one.after.element === shown.element ? one.field : [],
  );
  if (!seed || !prompt.isRead || !changed.some((field) => PAGE_FIELDS.includes(field))) return [];
  const { fit } = shown.element.attributes;
  const bands = BANDS.filter((band) => changed.includes(band))
    .map((band) => [band, partsOf(band, edit)] as const)
    .filter(([, parts]) => parts.length > 0);
  const fields = { ...(changed.includes('fit') && fit && { fit }), ...Object.fromEntries(bands) };
  const isRangeOpen = !edit.asks('print range') && printsWhole(seed) && printsWhole(shown);
  const freed = [...Object.keys(fields), ...(isRangeOpen ? ['print_range'] : [])];
  if (freed.length === 0) return [];
  const isGuard = Object.keys(fields).length === 0;
  const check = edit.check('print', shown.name, 'sheet_prints', { ...fields, guard: isGuard });
  const sheet = pointerTo(places.before!, drafting.meaning);
  const taken = (isWanted: (field: string) => boolean): ReturnType<SheetEdit['take']> =>
    edit.take(({ element }, one) => element === shown.element && one.kind === 'value' && isWanted(one.field));
  return [
    {
      differences: taken((field) => field in fields),
      checks: [check],
      exceptions: freed.map((field) => ({ pointer: pointerToField(sheet, field), reason: checkedBy(check) })),
    },
    { differences: taken((field) => freed.includes(field)), checks: [], exceptions: [] },
  ];
};

/** What a header or a footer must hold. Nothing where the prompt says in which part, so that all of it is compared. */
function partsOf(band: (typeof BANDS)[number], edit: SheetEdit): string[] {
  const { prompt, shown } = edit;
  const text = shown.element.attributes[band] ?? '';
  const isPlaced = ['left', 'right', 'centre'].some(
    (side) => prompt.about('page').speaksOf(side) || prompt.about(band.slice(5)).speaksOf(side),
  );
  const codes = (text.match(CODE) ?? []).filter((code) => !'&L &C &R'.includes(code));
  const words = text.split(CODE).map((part) => part.trim());
  const isFiller = (part: string): boolean =>
    codes.length > 0 && !part.includes(' ') && !prompt.quotes.some((quote) => quote.includes(part));
  if (isPlaced) return [];
  return [
    ...codes.filter((code) => !(code in CODES) || edit.asks(CODES[code]!)),
    ...words.filter((part) => /[\p{L}\p{N}]/u.test(part) && !isFiller(part)),
  ];
}
