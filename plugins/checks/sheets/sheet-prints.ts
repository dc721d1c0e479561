// {"kind": "sheet_prints", "file": "shipments.xlsx", "sheet": "Shipments", "fit": "1 by 0", "page_footer": ["&P"]}
import { boundsOf, holdsArea, parseAreas } from '../../../src/toolkit/sheets/addresses.js';
import type { Worksheet } from '../../../src/toolkit/sheets/workbook.js';
import { firstMiss, saySheet, sheetKind, type SheetCheck } from './shared/sheet-kind.js';

/** How many rows of the usual height a page takes, at least, and at most once it is shrunk a little. */
const ROWS_A_PAGE = { least: 32, most: 60 };
export const BANDS = ['page_header', 'page_footer'] as const;

export interface SheetPrints extends SheetCheck {
  /** Pages across and down, where 0 is any number. */
  fit?: string;
  /** Texts and codes that it must hold, in any of its three parts. */
  page_header?: string[];
  page_footer?: string[];
}

/** A sheet prints as asked, and a print range that neither the seed nor the demonstration has leaves nothing out. */
export const sheetPrints = sheetKind<SheetPrints>({
  name: 'sheet_prints',
  fields: (zod) => ({
    fit: zod
      .string()
      .regex(/^[0-9]+ by [0-9]+$/)
      .optional(),
    page_header: zod.array(zod.string()).optional(),
    page_footer: zod.array(zod.string()).optional(),
  }),
  wants: (check) =>
    [
      `${saySheet(check)} prints whole`,
      check.fit && `fitted to ${check.fit.replace(/\b0/, 'any number of')} pages`,
      ...BANDS.map((band) => check[band] && `with ${check[band].join(' and ')} in its ${band.replace('_', ' ')}`),
    ]
      .filter(Boolean)
      .join(', '),
  miss(check, { sheet, seed, shown }) {
    const { fit, print_range: range } = sheet.element.attributes;
    const isKnown = [seed, shown].some((one) => one?.element.attributes.print_range === range);
    if (!isKnown && !printsWhole(sheet)) return `its print range ${range} leaves cells out`;
    if (check.fit && !fitsAlike(fit, check.fit, sheet.used.bottom + 1))
      return fit ? `it is fitted to ${fit} pages` : 'it is not fitted to pages';
    return firstMiss(BANDS, (band) => {
      const text = sheet.element.attributes[band] ?? '';
      return check[band]?.some((part) => !text.includes(part)) && `its ${band.replace('_', ' ')} is "${text}"`;
    });
  },
});

export function printsWhole({ element, cells }: Worksheet): boolean {
  const [range, bounds] = [element.attributes.print_range, boundsOf(cells)];
  return !range || !bounds || parseAreas(range).some((area) => holdsArea(area, bounds));
}

/** A limit on the pages down that the rows don't reach is no limit. */
function fitsAlike(found: string | undefined, wanted: string, rows: number): boolean {
  const [[across, down = 0], [wide, tall = 0]] = [
    (found ?? '').split(' by ').map(Number),
    wanted.split(' by ').map(Number),
  ];
  if (found === undefined || across !== wide) return false;
  if (down === tall) return true;
  const isRoomy = down === 0 || down * ROWS_A_PAGE.most >= rows;
  return isRoomy && (tall === 0 || tall * ROWS_A_PAGE.least >= rows);
}
