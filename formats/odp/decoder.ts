import type { ContentDecoder, Element } from '../../src/kernel/index.js';
import { childElements, descendants, firstChild, normalizeSpace, wholeText } from '../../src/toolkit/tree/elements.js';
import { odfKind, openOdf } from '../shared/odf/package.js';
import { odfProperties } from '../shared/odf/properties.js';
import { attributesAt, membersOf, present, type Attributes } from '../shared/office/attributes.js';
import { fraction, points, rounded } from '../shared/office/measures.js';
import { masterPages } from '../odt/decoder.js';
import { fillOf, readDrawing } from '../odt/drawing.js';
import { readComment } from '../odt/inline.js';
import { OdfText } from '../odt/text.js';
import { Budget } from '../shared/prose/budget.js';
import { plainText } from '../shared/prose/paragraph.js';
import { PROSE_RULES } from '../shared/prose/rules.js';
import { presentation, shownBackground, slide } from '../shared/prose/slides.js';
import { odfFaults } from '../shared/odf/faults.js';

const DURATION = /^PT(?:([0-9]{1,4})H)?(?:([0-9]{1,4})M)?(?:([0-9]{1,6}(?:\.[0-9]+)?)S)?$/;
const FOOTERS = ['footer', 'date-time', 'page-number', 'header'];

/** Presentations, and drawings, whose pages are slides too. */
export const odpDecoder: ContentDecoder = {
  name: 'odp',
  accepts: (document) => ['office:presentation', 'office:drawing'].includes(odfKind(document) ?? ''),
  decode(document, limits) {
    const odf = openOdf(document);
    const budget = new Budget(limits);
    const [text, masterText] = [new OdfText(odf, odf.content, budget), new OdfText(odf, odf.styles, budget)];
    const masters = masterPages(odf);
    const pages = childElements(odf.body, 'draw:page');
    const masterOf = ({ attributes }: Element): Element | undefined => masters.get(attributes['draw:master-page-name']);
    const used = [...new Set(pages.flatMap((page) => masterOf(page) ?? []))];
    const declared = declarations(odf.body);
    const slides = pages.map((page) => readSlide(text, page, backgroundOf(masterText, masterOf(page)), declared));
    const layout = masterText.styles.find('style:page-layout', used[0]?.attributes['style:page-layout-name']);
    const size = attributesAt(layout, 'style:page-layout-properties');
    const decoration = used
      .flatMap((master) => shapesOf(master).filter(({ attributes }) => !attributes['presentation:class']))
      .flatMap((member) => readDrawing(masterText, member));
    const lengths = [points(size['fo:page-width']), points(size['fo:page-height'])];
    return presentation(lengths, odfProperties(odf), slides, decoration);
  },
  faults: odfFaults,
  rules: PROSE_RULES,
};

function readSlide(text: OdfText, page: Element, below: string | undefined, declared: Map<string, string>): Element {
  const properties = text.styles.properties('drawing-page', page.attributes['draw:style-name']);
  const get = (key: string): string | undefined => properties[`drawing-page/${key}`];
  const shown = (part: string): string | undefined =>
    get(`presentation:display-${part}`) === 'false'
      ? undefined
      : declared.get(`${part} ${page.attributes[`presentation:use-${part}-name`] ?? ''}`);
  const attributes = present({
    name: page.attributes['draw:name'],
    hidden: String(get('presentation:visibility') === 'hidden'),
    background: backgroundOf(text, page) ?? below,
    transition: get('smil:type') === 'fade' && get('smil:subtype') === 'crossfade' ? 'fade' : transitionOf(properties),
    advance: get('presentation:transition-type') === 'automatic' ? seconds(get('presentation:duration')) : '',
    footer: shown('footer'),
    date: shown('date-time'),
    slide_number: get('presentation:display-page-number') === 'true' ? 'true' : '',
  });
  text.animations = animationsOf(page);
  const shapes = shapesOf(page).flatMap((member) => readDrawing(text, member));
  const comments = childElements(page, 'officeooo:annotation').map((member) => readComment(text, member));
  const notes = shapesOf(firstChild(page, 'presentation:notes'))
    .filter((member) => !['page', ...FOOTERS].includes(member.attributes['presentation:class'] ?? ''))
    .flatMap((member) => readDrawing(text, member).flatMap((made) => childElements(made)));
  return slide(attributes, [...shapes, ...comments], plainText(notes));
}

function shapesOf(page: Element | undefined): Element[] {
  return membersOf(page).filter(({ name }) => /^(?:draw|dr3d):/.test(name) && name !== 'draw:layer-set');
}

function backgroundOf(text: OdfText, page: Element | undefined): string | undefined {
  const properties = text.styles.properties('drawing-page', page?.attributes['draw:style-name']);
  return shownBackground(fillOf(properties, 'drawing-page'), fraction(properties['drawing-page/draw:opacity']));
}

function transitionOf(properties: Attributes): string {
  const [kind, variant] = ['type', 'subtype'].map((key) => properties[`drawing-page/smil:${key}`]);
  return kind ? normalizeSpace(`${kind} ${variant ?? ''}`) : '';
}

/** The texts of footers and dates, by their kind and name. */
function declarations(body: Element): Map<string, string> {
  const declared = new Map<string, string>();
  for (const part of ['footer', 'date-time']) {
    for (const member of childElements(body, `presentation:${part}-decl`)) {
      const isCurrent = member.attributes['presentation:source'] === 'current-date';
      const name = member.attributes['presentation:name'] ?? '';
      declared.set(`${part} ${name}`, isCurrent ? 'today' : normalizeSpace(wholeText(member)));
    }
  }
  return declared;
}

function animationsOf(page: Element): Map<string, string> {
  const animations = new Map<string, string>();
  for (const effect of childElements(page, 'anim:par').flatMap((root) => descendants(root))) {
    const preset = effect.attributes['presentation:preset-id'];
    const target = [effect, ...childElements(effect)].find(({ attributes }) => attributes['smil:targetElement']);
    if (preset && target) animations.set(target.attributes['smil:targetElement'] ?? '', preset.replace(/^ooo-/, ''));
  }
  return animations;
}

function seconds(duration: string | undefined): string {
  const [, hours = 0, minutes = 0, rest = 0] = DURATION.exec(duration ?? '') ?? [];
  return rounded(Number(hours) * 3600 + Number(minutes) * 60 + Number(rest), 1);
}
