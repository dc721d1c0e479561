import type { Element } from '../../src/kernel/index.js';
import { firstChild } from '../../src/toolkit/tree/elements.js';
import { parseDecimal } from '../../src/toolkit/text/numbers.js';
import type { Attributes } from '../shared/office/attributes.js';
import { integer } from '../shared/office/measures.js';
import { FIRST_CELL, parseArea } from '../../src/toolkit/sheets/addresses.js';
import { flag, SIDES, type Settings } from '../shared/spreadsheet/formatting.js';
import { frozenAt, pageBand, pageCentring, pageFit, pageMargins, pageScale } from '../shared/spreadsheet/page.js';
import { textAt } from '../shared/spreadsheet/walks.js';
import { colourOf, isOn } from './parts.js';

const USUAL_MARGINS = { top: 120, bottom: 120, left: 72, right: 72 };
const FIELDS: Attributes = { PAGE: '&P', PAGES: '&N', TAB: '&A', DATE: '&D', TIME: '&T', FILE: '&F' };

/** How a sheet is shown, protected and printed. */
export function setUpOf(source: Element): Settings {
  const { attributes } = source;
  const panes = firstChild(source, 'gnm:SheetLayout', 'gnm:FreezePanes')?.attributes;
  const [frozen, scrolling] = [
    parseArea(panes?.FrozenTopLeft) ?? FIRST_CELL,
    parseArea(panes?.UnfrozenTopLeft) ?? FIRST_CELL,
  ];
  return {
    hidden: flag(attributes.Visibility?.endsWith('HIDDEN') ?? false),
    tab_color: colourOf(attributes.TabColor),
    protected: flag(isOn(attributes.Protected)),
    frozen_at: frozenAt(
      scrolling.top > frozen.top ? scrolling.top : 0,
      scrolling.left > frozen.left ? scrolling.left : 0,
    ),
    grid: isOn(attributes.HideGrid) ? 'false' : undefined,
    ...pageOf(firstChild(source, 'gnm:PrintInformation')),
  };
}

function pageOf(page: Element | undefined): Settings {
  const at = (...tags: string[]): Attributes => firstChild(page, ...tags)?.attributes ?? {};
  const { type = 'percentage', percentage, cols, rows } = at('gnm:Scale');
  return {
    orientation: textAt(page, 'gnm:orientation').includes('landscape') ? 'landscape' : undefined,
    paper: textAt(page, 'gnm:paper').replace(/^na_letter$|^iso_|^na_/, ''),
    margins: pageMargins(
      SIDES.map((side) => parseDecimal(at('gnm:Margins', `gnm:${side}`).Points ?? '') ?? USUAL_MARGINS[side]),
    ),
    scale: type === 'percentage' ? pageScale(percentage) : undefined,
    fit: type === 'percentage' ? undefined : pageFit(integer(cols, 0), integer(rows, 0)),
    centred: pageCentring(isOn(at('gnm:hcenter').value), isOn(at('gnm:vcenter').value)),
    print_grid: flag(isOn(at('gnm:grid').value)),
    page_header: bandOf(at('gnm:Header')),
    page_footer: bandOf(at('gnm:Footer')),
  };
}

function bandOf({ Left: left = '', Middle: middle = '', Right: right = '' }: Attributes): string {
  return pageBand(left, middle, right).replace(/&\[([A-Z]+)\]/g, (field, name: string) => FIELDS[name] ?? field);
}
