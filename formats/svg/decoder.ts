import type { ContentDecoder, Document, Element, Limits } from '../../src/kernel/index.js';
import { element } from '../../src/toolkit/tree/elements.js';
import { formatNumber, roundTo } from '../../src/toolkit/text/numbers.js';
import { xmlFaults } from '../text/faults.js';
import { IDENTITY } from './geometry.js';
import { captionFields, membersOf, rootStateFields } from './members.js';
import { lengthOf, MM_PER_PIXEL, numbersIn, written } from './numbers.js';
import { backgroundFields, layoutAids, metadataFields } from './page.js';
import { SVG_RULES } from './rules.js';
import type { Page, Scope } from './scope.js';
import { Source } from './source.js';
import { Style } from './style.js';
import { Stylesheet } from './stylesheet.js';

/** An SVG drawing as layers, groups, shapes and texts, each with its place on the page and the look that it ends up with. */
export const svgDecoder: ContentDecoder = {
  name: 'svg',
  accepts: ({ result }) => result.shape === 'tree' && /(?:^|:)svg$/.test(result.view.root.name),
  decode: ({ result }, limits) => drawing(result.shape === 'tree' ? result.view.root : element('svg'), limits),
  faults: (document) => [...xmlFaults(document), ...namespaceFaults(document)],
  rules: SVG_RULES,
};

function namespaceFaults({ result }: Document): string[] {
  const { name, attributes } = result.shape === 'tree' ? result.view.root : element('svg');
  const declared = attributes[name === 'svg' ? 'xmlns' : `xmlns:${name.slice(0, name.indexOf(':'))}`];
  return declared === 'http://www.w3.org/2000/svg' ? [] : ["its root is not in SVG's namespace"];
}

function drawing(root: Element, limits: Limits): Element {
  const source = new Source(root, limits);
  const node = source.root;
  const sheet = new Stylesheet(source);
  const [left = 0, top = 0, boxWidth = 0, boxHeight = 0] = numbersIn(node.attributes.viewBox);
  const width = lengthOf(node.attributes.width, boxWidth, boxWidth);
  const height = lengthOf(node.attributes.height, boxHeight, boxHeight);
  const scaled = boxWidth > 0 && boxHeight > 0 && width > 0 && height > 0;
  const pixels = scaled ? Math.min(width / boxWidth, height / boxHeight) || 1 : 1;
  const page: Page = {
    source,
    sheet,
    width: width / pixels,
    height: height / pixels,
    millimetres: pixels * MM_PER_PIXEL,
    entered: new Set(),
    descriptions: new Map(),
  };
  const style = new Style().of({ node, parent: undefined }, sheet);
  const matrix = scaled ? ([1, 0, 0, 1, -left, -top] as const) : IDENTITY;
  const scope: Scope = { page, node, parent: undefined, style, matrix, depth: 0 };
  const fields = {
    ...metadataFields(node),
    ...captionFields(node),
    width: written(page.width),
    height: written(page.height),
    unit_mm: formatNumber(roundTo(page.millimetres, 5)),
    ...backgroundFields(node),
    ...rootStateFields(scope),
    ...(sheet.unread.length ? { stylesheet: sheet.unread.join(' ') } : {}),
  };
  return element('drawing', fields, layoutAids(scope).concat(membersOf(scope)));
}
