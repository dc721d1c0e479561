import type { Element } from '../../src/kernel/index.js';
import { childElements, descendants, firstChild, wholeText } from '../../src/toolkit/tree/elements.js';
import type { OdfPackage } from '../shared/odf/package.js';
import type { Attributes } from '../shared/office/attributes.js';
import { hexColour, integer, points } from '../shared/office/measures.js';
import { flag, SIDES, type Settings } from '../shared/spreadsheet/formatting.js';
import {
  areaList,
  frozenAt,
  pageBand,
  pageFit,
  pageMargins,
  pageScale,
  paperName,
} from '../shared/spreadsheet/page.js';
import { odfAreas } from './formula.js';
import { textOf } from './text.js';
import type { OdsWorkbook } from './workbook.js';

/** What Calc gives a sheet whose file names no page style. */
const USUAL_BANDS: Attributes = { header: '&C&A', footer: '&CPage &P' };
const USUAL_MARGIN = 56.7;
const FROZEN = '2';

export function viewsOf(odf: OdfPackage): Map<string, Element> {
  const settings = firstChild(odf.archive.peek('settings.xml') ?? odf.content, 'office:settings');
  const lists = settings ? descendants(settings, 'config:config-item-map-named') : [];
  const tables = lists.find(({ attributes }) => attributes['config:name'] === 'Tables');
  return new Map((tables ? childElements(tables) : []).map((view) => [view.attributes['config:name'] ?? '', view]));
}

/** How a sheet is shown, protected and printed. */
export function setUpOf(workbook: OdsWorkbook, { attributes }: Element): Settings {
  const { all } = workbook.styles;
  const name = attributes['table:style-name'];
  const style = all.properties('table', name);
  return {
    hidden: flag(style['table/table:display'] === 'false'),
    tab_color: hexColour(style['table/table:tab-color'] ?? style['table/tableooo:tab-color']),
    right_to_left: flag(style['table/style:writing-mode'] === 'rl-tb'),
    protected: flag(attributes['table:protected'] === 'true'),
    password: flag(Boolean(attributes['table:protection-key'])),
    ...viewOf(workbook.views.get(attributes['table:name'] ?? '')),
    print_range: areaList(odfAreas(attributes['table:print-ranges'])),
    ...pageOf(workbook, all.inherited('table', name, 'style:master-page-name') ?? 'Default'),
  };
}

function viewOf(view: Element | undefined): Settings {
  const items = new Map(
    (view ? childElements(view) : []).map((item) => [item.attributes['config:name'], wholeText(item)]),
  );
  const frozen = (way: string): number =>
    items.get(`${way}SplitMode`) === FROZEN ? integer(items.get(`${way}SplitPosition`), 0) : 0;
  return {
    frozen_at: frozenAt(frozen('Vertical'), frozen('Horizontal')),
    grid: items.get('ShowGrid') === 'false' ? 'false' : undefined,
  };
}

function pageOf(workbook: OdsWorkbook, name: string): Settings {
  const named = (list: string, tag: string, wanted: string | undefined): Element | undefined => {
    const holder = firstChild(workbook.odf.styles, list);
    workbook.budget.steps(holder?.children.length ?? 0);
    return holder && childElements(holder, tag).find(({ attributes }) => attributes['style:name'] === wanted);
  };
  const master = named('office:master-styles', 'style:master-page', name);
  const layout = named('office:automatic-styles', 'style:page-layout', master?.attributes['style:page-layout-name']);
  const page = firstChild(layout, 'style:page-layout-properties')?.attributes ?? {};
  const band = (kind: string): string | undefined =>
    master ? bandOf(workbook, firstChild(master, `style:${kind}`)) : USUAL_BANDS[kind];
  const pages = (way: string): number => integer(page[`style:scale-to-${way}`] ?? page[`loext:scale-to-${way}`], 0);
  return {
    orientation: page['style:print-orientation'] === 'landscape' ? 'landscape' : undefined,
    paper: paperName(points(page['fo:page-width']), points(page['fo:page-height'])),
    margins: pageMargins(SIDES.map((side) => points(page[`fo:margin-${side}`] ?? page['fo:margin']) ?? USUAL_MARGIN)),
    scale: pageScale(page['style:scale-to']),
    fit: page['style:scale-to-pages'] ?? pageFit(pages('X'), pages('Y')),
    centred: page['style:table-centering']?.replace('none', ''),
    print_grid: flag(page['style:print']?.includes('grid') ?? false),
    page_header: band('header'),
    page_footer: band('footer'),
  };
}

function bandOf({ budget }: OdsWorkbook, band: Element | undefined): string | undefined {
  if (!band || band.attributes['style:display'] === 'false') return undefined;
  const region = (side: string): string => textOf(firstChild(band, `style:region-${side}`), budget);
  return pageBand(region('left'), region('center') || textOf(band, budget), region('right'));
}
