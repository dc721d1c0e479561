import type { ContentDecoder, Element } from '../../src/kernel/index.js';
import { childElements, element, firstChild } from '../../src/toolkit/tree/elements.js';
import { attributesAt, lookUp, membersOf, present, type Attributes } from '../shared/office/attributes.js';
import { hexColour, integer } from '../shared/office/measures.js';
import { paletteOf } from '../shared/ooxml/colours.js';
import { OoxmlPackage, ooxmlKind } from '../shared/ooxml/package.js';
import { ooxmlProperties } from '../shared/ooxml/properties.js';
import { page, settled, textDocument } from '../shared/prose/blocks.js';
import { Budget } from '../shared/prose/budget.js';
import { PROSE_RULES } from '../shared/prose/rules.js';
import { ooxmlFaults } from '../shared/ooxml/faults.js';
import { isOn, twips, valueOf } from './properties.js';
import { DocxStyles, MARKERS } from './styles.js';
import { DocxText, type Notes } from './text.js';

type Open = (part: string, notes?: Notes) => DocxText;

export const docxDecoder: ContentDecoder = {
  name: 'docx',
  accepts: (document) => ooxmlKind(document) === 'document',
  decode(document, limits) {
    const ooxml = new OoxmlPackage(document);
    const styles = new DocxStyles(ooxml);
    const shared = { ooxml, theme: styles.theme, palette: paletteOf(styles.theme), budget: new Budget(limits) };
    const open: Open = (name, notes) => new DocxText({ ...shared, name }, styles, notes);
    const text = open(ooxml.mainPart(), notesOf(ooxml, open));
    const body = firstChild(ooxml.xml(ooxml.mainPart()), 'w:body');
    const blocks = text.blocks(body);
    const sections = [...text.sections.map(([section]) => section), ...membersOf(body, 'w:sectPr')];
    // Whether a section ends with a new page is said by the one that follows it.
    const runOn = text.sections.filter((_, place) => valueOf(sections[place + 1], 'w:type') === 'continuous');
    const unbroken = new Set(runOn.map(([, ending]) => ending));
    const kept = blocks.filter((block) => !unbroken.has(block));
    return textDocument(ooxmlProperties(ooxml), readPages(text, sections, open), kept);
  },
  faults: ooxmlFaults,
  rules: PROSE_RULES,
};

function notesOf(ooxml: OoxmlPackage, open: Open): Notes {
  const notes: Notes = new Map();
  for (const kind of ['footnotes', 'endnotes', 'comments']) {
    const name = ooxml.related(ooxml.mainPart(), kind) ?? '';
    const text = open(name);
    for (const one of membersOf(ooxml.xml(name))) notes.set(`${one.name} ${one.attributes['w:id'] ?? ''}`, [text, one]);
  }
  return notes;
}

/** A section keeps the headers and footers of the one before, unless it names its own. */
function readPages({ part }: DocxText, sections: Element[], open: Open): Element[] {
  const { ooxml, name, budget } = part;
  const hasEven = isOn(ooxml.relatedXml(name, 'settings'), 'w:evenAndOddHeaders');
  const fill = hexColour(attributesAt(ooxml.xml(name), 'w:background')['w:color']);
  const targets = new Map<string, string>();
  return sections.map((section) => {
    for (const { name: tag, attributes } of childElements(section)) {
      const target = ooxml.target(name, attributes['r:id']);
      if (target) targets.set(`${tag} ${attributes['w:type'] ?? ''}`, target);
    }
    const kinds = ['default', ...(hasEven ? ['even'] : []), ...(isOn(section, 'w:titlePg') ? ['first'] : [])];
    const margins = ['header', 'footer'].flatMap((tag) =>
      kinds.flatMap((kind) => {
        const target = targets.get(`w:${tag}Reference ${kind}`) ?? '';
        const root = ooxml.xml(target);
        const blocks = root ? settled(open(target).blocks(budget.shared(root))) : [];
        // Pages that are set apart and given no part of their own are left blank.
        return root || kind !== 'default' ? [element(tag, kind === 'default' ? {} : { pages: kind }, blocks)] : [];
      }),
    );
    const columns = String(Math.max(integer(attributesAt(section, 'w:cols')['w:num'], 1), 1));
    return page(lengthsOf(section, margins), present({ columns, fill, ...numberingOf(section) }), margins);
  });
}

function numberingOf(section: Element): Attributes {
  const { 'w:start': start, 'w:fmt': format } = attributesAt(section, 'w:pgNumType');
  return present({ number_start: start, number_format: lookUp(MARKERS, format) });
}

/** A margin is the paper left empty: it ends at the header, so that adding one doesn't change it. */
function lengthsOf(section: Element, margins: Element[]): Record<string, number | undefined> {
  const [size, margin] = [attributesAt(section, 'w:pgSz'), attributesAt(section, 'w:pgMar')];
  const has = (tag: string): boolean =>
    margins.some(({ name, attributes, children }) => name === tag && (!attributes.pages || children.length > 0));
  return {
    width: twips(size['w:w']),
    height: twips(size['w:h']),
    margin_top: twips(margin[has('header') ? 'w:header' : 'w:top']),
    margin_bottom: twips(margin[has('footer') ? 'w:footer' : 'w:bottom']),
    margin_left: twips(margin['w:left']),
    margin_right: twips(margin['w:right']),
  };
}
