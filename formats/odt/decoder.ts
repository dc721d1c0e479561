import type { ContentDecoder, Element } from '../../src/kernel/index.js';
import { childElements, element, firstChild } from '../../src/toolkit/tree/elements.js';
import { odfKind, openOdf, type OdfPackage } from '../shared/odf/package.js';
import { odfProperties } from '../shared/odf/properties.js';
import { ownProperties } from '../shared/odf/styles.js';
import { attributesAt, membersOf, present } from '../shared/office/attributes.js';
import { hexColour, integer, points } from '../shared/office/measures.js';
import { page, settled, textDocument } from '../shared/prose/blocks.js';
import { Budget } from '../shared/prose/budget.js';
import { PROSE_RULES } from '../shared/prose/rules.js';
import { odfFaults } from '../shared/odf/faults.js';
import { OdfText } from './text.js';

const MARGIN = /^(?:style|loext):(header|footer)(?:-(left|first))?$/;

export const odtDecoder: ContentDecoder = {
  name: 'odt',
  accepts: (document) => odfKind(document) === 'office:text',
  decode(document, limits) {
    const odf = openOdf(document);
    const budget = new Budget(limits);
    const text = new OdfText(odf, odf.content, budget);
    const blocks = text.blocks(childElements(odf.body));
    const startsOwnStyle = text.pageStyles.length > 0 && blocks[0]?.name === 'page_break';
    const used = startsOwnStyle ? text.pageStyles : ['Standard', ...text.pageStyles];
    return textDocument(odfProperties(odf), readPages(new OdfText(odf, odf.styles, budget), used), blocks);
  },
  faults: odfFaults,
  rules: PROSE_RULES,
};

export function masterPages(odf: OdfPackage): Map<string | undefined, Element> {
  const masters = membersOf(firstChild(odf.styles, 'office:master-styles'), 'style:master-page');
  return new Map(masters.map((master) => [master.attributes['style:name'], master]));
}

/** A page style brings along the one that follows it. */
function readPages(text: OdfText, used: string[]): Element[] {
  const masters = masterPages(text.odf);
  const names = new Set(used.flatMap((name) => [name, masters.get(name)?.attributes['style:next-style-name'] ?? name]));
  return [...names].flatMap((name) => masters.get(name) ?? []).map((master) => readPage(text, master));
}

function readPage(text: OdfText, master: Element): Element {
  const layout = text.styles.find('style:page-layout', master.attributes['style:page-layout-name']);
  const properties = layout ? ownProperties(layout) : {};
  const get = (key: string): string | undefined => properties[`page-layout/${key}`];
  const margin = (side: string): number | undefined => points(get(`fo:margin-${side}`) ?? get('fo:margin'));
  const columns = integer(attributesAt(layout, 'style:page-layout-properties', 'style:columns')['fo:column-count'], 1);
  const margins = childElements(master).flatMap((member) => {
    const [, kind, pages] = MARGIN.exec(member.name) ?? [];
    if (!kind || member.attributes['style:display'] === 'false') return [];
    const attributes = present({ pages: pages === 'left' ? 'even' : pages });
    return [element(kind, attributes, settled(text.blocks(childElements(member))))];
  });
  const lengths = {
    width: points(get('fo:page-width')),
    height: points(get('fo:page-height')),
    margin_top: margin('top'),
    margin_bottom: margin('bottom'),
    margin_left: margin('left'),
    margin_right: margin('right'),
  };
  const others = present({
    columns: String(Math.max(columns, 1)),
    fill: hexColour(get('fo:background-color')),
    number_format: get('style:num-format') === '1' ? '' : get('style:num-format'),
  });
  return page(lengths, others, margins);
}
