import type { Element } from '../../src/kernel/index.js';
import { angleOf } from '../../src/toolkit/meaning/angles.js';
import {
  childElements,
  descendants,
  element,
  firstChild,
  normalizeSpace,
  wholeText,
} from '../../src/toolkit/tree/elements.js';
import { fraction, parseColour } from './colours.js';
import { boxFields } from './geometry.js';
import { lengthOf, numbersIn, ratio, written, writtenAll } from './numbers.js';
import { areaOf, type Fields, type Page, type Scope } from './scope.js';

const METADATA = new Set(
  `title date creator rights publisher identifier source relation language subject coverage description contributor
  license`.split(/[ \n]+/),
);

/** The page's colour. All else that `namedview` says in attributes is how the editor shows the page. */
export function backgroundFields(root: Element): Fields {
  const settings = firstChild(root, 'sodipodi:namedview')?.attributes ?? {};
  return {
    background: parseColour(settings.pagecolor ?? 'white')[0],
    background_opacity: written(fraction(settings['inkscape:pageopacity'], 0)),
  };
}

/** The fields of the document's RDF record that its author filled in. */
export function metadataFields(root: Element): Fields {
  const fields: Fields = {};
  const work = childElements(root, 'metadata')
    .flatMap((metadata) => descendants(metadata))
    .find(({ name }) => name.endsWith(':Work'));
  for (const field of work ? childElements(work) : []) {
    const name = field.name.slice(field.name.indexOf(':') + 1);
    const leaves = [field, ...descendants(field)].filter((node) => childElements(node).length === 0);
    const texts = leaves.map((leaf) => normalizeSpace(leaf.attributes['rdf:resource'] ?? wholeText(leaf)));
    if (METADATA.has(name) && texts.some(Boolean)) fields[name] = texts.filter(Boolean).join(', ');
  }
  return fields;
}

/** Guides, grids that someone set up, and the pages of a document that has several. */
export function layoutAids(scope: Scope): Element[] {
  const view = firstChild(scope.node, 'sodipodi:namedview') ?? element('none');
  const pages = childElements(view, 'inkscape:page').map((node) => {
    const label = node.attributes['inkscape:label'];
    return element('page', { ...(label ? { label } : {}), ...boxFields(areaOf({ ...scope, node })) });
  });
  const grids = childElements(view, 'inkscape:grid')
    .map(({ attributes: { type = 'xygrid', spacingx = '1', spacingy = '1' } }) => ({
      type,
      grid_spacing: writtenAll([lengthOf(spacingx), lengthOf(spacingy)]),
    }))
    .filter((fields) => fields.grid_spacing !== '1 1')
    .map((fields) => element('grid', fields));
  const guides = childElements(view, 'sodipodi:guide').map((node) => guide(node, scope.page));
  return [...(pages.length > 1 ? pages : []), ...grids, ...guides];
}

/** A guide is saved as any point on it, measured up from the page's bottom, and the direction square to it. */
function guide({ attributes }: Element, page: Page): Element {
  const [x = 0, up = 0] = numbersIn(attributes.position);
  const [normalX = 0, normalUp = 1] = numbersIn(attributes.orientation);
  const y = page.height - up;
  const fields: Fields = {};
  if (attributes['inkscape:label']) fields.label = attributes['inkscape:label'];
  if (Math.abs(normalX) < 1e-6) Object.assign(fields, { direction: 'horizontal', y: written(y) });
  else if (Math.abs(normalUp) < 1e-6) Object.assign(fields, { direction: 'vertical', x: written(x) });
  else {
    const slope = ratio(normalX, normalUp);
    Object.assign(fields, { direction: 'slanted', rotation: written(angleOf(1, slope)), y: written(y - slope * x) });
  }
  fields.locked = String(attributes['inkscape:locked'] === 'true');
  return element('guide', fields);
}
