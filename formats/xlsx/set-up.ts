import type { Element } from '../../src/kernel/index.js';
import { integer } from '../shared/office/measures.js';
import { flag, SIDES, type Settings } from '../shared/spreadsheet/formatting.js';
import { frozenAt, pageBand, pageCentring, pageFit, pageMargins, pageScale } from '../shared/spreadsheet/page.js';
import { attributesAt, decimal, isOff, isOn, one, textAt } from './parts.js';
import type { XlsxStyles } from './styles.js';

const PAPERS: Record<number, string> = { 1: '', 3: 'tabloid', 5: 'legal', 8: 'a3', 9: 'a4', 11: 'a5' };
const USUAL_INCHES = { top: 1, bottom: 1, left: 0.75, right: 0.75 };
/** A font, size or colour in a header, any other code, or text. */
const BAND_TOKEN = /(&"[^"]*"?|&[0-9]+|&K[0-9A-Za-z+-]{6}|&[BIUESXY])|&[&LCR]?|[^&]+/g;

/** How a sheet is shown, protected and printed. */
export function setUpOf(root: Element, styles: XlsxStyles): Settings {
  const view = one(root, 'sheetViews', 'sheetView');
  const { state = '', xSplit, ySplit } = attributesAt(view, 'pane');
  const lines = (split: string | undefined): number => Math.floor(decimal(split) ?? 0);
  const { sheet, password, hashValue } = attributesAt(root, 'sheetProtection');
  const { zeroHeight, defaultRowHeight, defaultColWidth } = attributesAt(root, 'sheetFormatPr');
  return {
    tab_color: styles.colour(one(root, 'sheetPr', 'tabColor')),
    protected: flag(isOn(sheet)),
    password: flag(Boolean(password ?? hashValue)),
    frozen_at: state.startsWith('frozen') ? frozenAt(lines(ySplit), lines(xSplit)) : undefined,
    grid: isOff(view?.attributes.showGridLines) ? 'false' : undefined,
    zeros: isOff(view?.attributes.showZeros) ? 'false' : undefined,
    formulas_shown: flag(isOn(view?.attributes.showFormulas)),
    right_to_left: flag(isOn(view?.attributes.rightToLeft)),
    collapsed: flag(isOn(zeroHeight) || (decimal(defaultRowHeight) || 15) < 4 || (decimal(defaultColWidth) || 8) < 1),
    ...pageOf(root),
  };
}

function pageOf(root: Element): Settings {
  const { orientation, paperSize, scale, fitToWidth, fitToHeight } = attributesAt(root, 'pageSetup');
  const [margins, options] = [attributesAt(root, 'pageMargins'), attributesAt(root, 'printOptions')];
  const fits = isOn(attributesAt(root, 'sheetPr', 'pageSetUpPr').fitToPage);
  return {
    orientation: orientation === 'landscape' ? orientation : undefined,
    paper: PAPERS[integer(paperSize, 1)] ?? `size${paperSize}`,
    margins: pageMargins(SIDES.map((side) => (decimal(margins[side]) ?? USUAL_INCHES[side]) * 72)),
    scale: fits ? undefined : pageScale(scale),
    fit: fits ? pageFit(integer(fitToWidth, 1), integer(fitToHeight, 1)) : undefined,
    centred: pageCentring(isOn(options.horizontalCentered), isOn(options.verticalCentered)),
    print_grid: flag(isOn(options.gridLines)),
    page_header: bandOf(textAt(root, 'headerFooter', 'oddHeader')),
    page_footer: bandOf(textAt(root, 'headerFooter', 'oddFooter')),
  };
}

function bandOf(written: string): string {
  const parts = { '&L': '', '&C': '', '&R': '' };
  let part: keyof typeof parts = '&C';
  for (const [token, look] of written.matchAll(BAND_TOKEN)) {
    if (token === '&L' || token === '&C' || token === '&R') part = token;
    else if (!look) parts[part] += token === '&&' ? '&' : token;
  }
  return pageBand(parts['&L'], parts['&C'], parts['&R']);
}
