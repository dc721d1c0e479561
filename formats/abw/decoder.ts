import type { ContentDecoder, Document, Element } from '../../src/kernel/index.js';
import { childElements, element, firstChild, wholeText } from '../../src/toolkit/tree/elements.js';
import { attributesAt, membersOf, present, type Attributes } from '../shared/office/attributes.js';
import { hexColour, points } from '../shared/office/measures.js';
import { documentProperties } from '../shared/office/properties.js';
import { page, settled, textDocument } from '../shared/prose/blocks.js';
import { Budget } from '../shared/prose/budget.js';
import { PROSE_RULES } from '../shared/prose/rules.js';
import { xmlFaults } from '../text/faults.js';
import { propsOf } from './styles.js';
import { AbwText } from './text.js';

const PROPERTIES = {
  title: 'dc.title',
  subject: 'dc.subject',
  description: 'dc.description',
  keywords: 'abiword.keywords',
};
const MARGINS = ['header', 'footer'].flatMap((tag) =>
  ['', 'even', 'first', 'last'].map((pages) => [tag, pages] as const),
);
const INCH = 72;

export const abwDecoder: ContentDecoder = {
  name: 'abw',
  accepts: (document) => rootOf(document).name === 'abiword',
  innerRuns: { p: 'c' },
  decode(document, limits) {
    const root = rootOf(document);
    const [text, budget] = [new AbwText(root), new Budget(limits)];
    const sections = childElements(root, 'section');
    const byId = new Map(sections.map((section) => [section.attributes.id, section]));
    const body = sections.filter(({ attributes }) => !attributes.type);
    const size = attributesAt(root, 'pagesize');
    const pages = body.map((section) => {
      const margins = MARGINS.flatMap(([tag, pages]) => {
        const source = byId.get(section.attributes[pages ? `${tag}-${pages}` : tag] ?? '');
        return source ? [element(tag, present({ pages }), settled(text.blocks(budget.shared(source))))] : [];
      });
      return readPage(size, section, margins);
    });
    return textDocument(
      propertiesOf(root),
      pages,
      body.flatMap((section) => text.blocks(section)),
    );
  },
  faults: xmlFaults,
  wrappers: ['gzip'],
  rules: PROSE_RULES,
};

function rootOf({ result }: Document): Element {
  return result.shape === 'tree' ? result.view.root : element('');
}

function propertiesOf(root: Element): Element[] {
  const values = new Map(membersOf(firstChild(root, 'metadata')).map((one) => [one.attributes.key, wholeText(one)]));
  return documentProperties(Object.entries(PROPERTIES).map(([name, key]) => [name, values.get(key) ?? '']));
}

function readPage(size: Attributes, section: Element, margins: Element[]): Element {
  const props = propsOf(section);
  const [across = 0, down = 0] = [size.width, size.height].map((length) =>
    points(`${length ?? ''}${size.units ?? ''}`),
  );
  const [short, long] = [Math.min(across, down), Math.max(across, down)];
  const margin = (side: string): number => points(props.get(`page-margin-${side}`)) ?? INCH;
  const lengths = {
    width: size.orientation === 'landscape' ? long : short,
    height: size.orientation === 'landscape' ? short : long,
    margin_top: margin('top'),
    margin_bottom: margin('bottom'),
    margin_left: margin('left'),
    margin_right: margin('right'),
  };
  return page(
    lengths,
    present({ columns: props.get('columns') ?? '1', fill: hexColour(props.get('background-color')) }),
    margins,
  );
}
