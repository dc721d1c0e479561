import type { ContentDecoder, Element } from '../../src/kernel/index.js';
import { childElements, descendants, firstChild, wholeText } from '../../src/toolkit/tree/elements.js';
import { malformed } from '../../src/toolkit/read-failures.js';
import { attributesAt, localName, membersOf, present, type Attributes } from '../shared/office/attributes.js';
import { integer, rounded } from '../shared/office/measures.js';
import { paletteOf, drawingOpacity } from '../shared/ooxml/colours.js';
import { chosenChildren, emuPoints, fillIn, themedFill } from '../shared/ooxml/drawing.js';
import { OoxmlPackage, ooxmlKind } from '../shared/ooxml/package.js';
import { ooxmlProperties } from '../shared/ooxml/properties.js';
import { Budget } from '../shared/prose/budget.js';
import { comment, plainText } from '../shared/prose/paragraph.js';
import { PROSE_RULES } from '../shared/prose/rules.js';
import { presentation, shownBackground, slide } from '../shared/prose/slides.js';
import { ooxmlFaults } from '../shared/ooxml/faults.js';
import { placeholderRole, readShape, shapesOn, type SlidePart } from './shapes.js';
import { readText } from './text.js';

/** Placeholders that the slide shows on request, and that belong to it as attributes. */
const FOOTERS = ['ftr', 'dt', 'sldNum', 'hdr', 'sldImg'];

export const pptxDecoder: ContentDecoder = {
  name: 'pptx',
  accepts: (document) => ooxmlKind(document) === 'presentation',
  decode(document, limits) {
    const ooxml = new OoxmlPackage(document);
    const budget = new Budget(limits);
    const main = ooxml.mainPart();
    const root = ooxml.xml(main);
    const defaultText = firstChild(root, 'p:defaultTextStyle');
    const names = membersOf(firstChild(root, 'p:sldIdLst')).map(
      ({ attributes }) => ooxml.target(main, attributes['r:id']) ?? '',
    );
    const backdrops = new Map<string, SlidePart>();
    const slides = [...new Set(names)].map((name) => {
      const layoutName = ooxml.related(name, 'slideLayout') ?? '';
      const masterName = ooxml.related(layoutName, 'slideMaster') ?? '';
      const [layout, master, theme] = [
        ooxml.xml(layoutName),
        ooxml.xml(masterName),
        ooxml.relatedXml(masterName, 'theme'),
      ];
      const palette = paletteOf(theme, attributesAt(master, 'p:clrMap'));
      const part = { ooxml, name, theme, palette, budget, layout, master, defaultText, animations: new Map() };
      for (const backdrop of [masterName, layoutName]) backdrops.set(backdrop, { ...part, name: backdrop });
      return readSlide(part);
    });
    const decoration = [...backdrops.values()].flatMap((part) =>
      shapesOn(ooxml.xml(part.name)).flatMap((member) => (placeholderRole(member) ? [] : readShape(part, member))),
    );
    const { cx, cy } = attributesAt(root, 'p:sldSz');
    return presentation([emuPoints(cx), emuPoints(cy)], ooxmlProperties(ooxml), slides, decoration);
  },
  faults: ooxmlFaults,
  rules: PROSE_RULES,
};

function readSlide(part: SlidePart): Element {
  const { ooxml, name, budget } = part;
  const root = ooxml.xml(name);
  if (!root) throw malformed('PPTX', `the slide ${name} is missing`);
  const related = (kind: string): Element | undefined => {
    const found = ooxml.relatedXml(name, kind);
    return found && budget.shared(found);
  };
  const attributes = present({
    name: attributesAt(root, 'p:cSld').name,
    hidden: String(['0', 'false'].includes(root.attributes.show ?? '')),
    background: [root, part.layout, part.master].map((one) => backgroundOf(part, one)).find(Boolean),
    ...transitionOf(root),
    ...footersOf(part, root),
  });
  const animated = { ...part, animations: animationsOf(root) };
  const shapes = contentOn(root).flatMap((member) => readShape(animated, member));
  const comments = membersOf(related('comments')).flatMap(readComment);
  const notes = contentOn(related('notesSlide')).flatMap((member) =>
    readText(part, firstChild(member, 'p:txBody'), []),
  );
  return slide(attributes, [...shapes, ...comments], plainText(notes));
}

/** A comment of the older kind holds plain text. One of the newer kind holds paragraphs, and its replies. */
function readComment(source: Element): Element[] {
  const inside = (name: string): Element | undefined =>
    childElements(source).find((one) => localName(one.name) === name);
  const lines = [inside('text') ?? [], membersOf(inside('txBody'), 'a:p')].flat().map(wholeText);
  const made = comment(lines.join('\n'), undefined, source.attributes.status === 'resolved');
  return [made, ...membersOf(inside('replyLst')).flatMap(readComment)];
}

function contentOn(root: Element | undefined): Element[] {
  return shapesOn(root).filter((member) => !FOOTERS.includes(placeholderRole(member) ?? ''));
}

function backgroundOf(part: SlidePart, root: Element | undefined): string | undefined {
  const background = firstChild(root, 'p:cSld', 'p:bg');
  const fill =
    fillIn(firstChild(background, 'p:bgPr'), part.palette) ??
    themedFill(part, firstChild(background, 'p:bgRef'), 'a:bgFillStyleLst');
  const opacity = drawingOpacity(firstChild(background, 'p:bgPr', 'a:solidFill'));
  return fill === 'none' ? undefined : shownBackground(fill, opacity);
}

/** Without its direction, which LibreOffice turns round at each save. */
function transitionOf(root: Element): Attributes {
  const transition = chosenChildren(root).find(({ name }) => name === 'p:transition');
  const effect = membersOf(transition).find(({ name }) => name !== 'p:sndAc');
  const delay = transition?.attributes.advTm;
  return present({
    transition: localName(effect?.name ?? ''),
    advance: delay && rounded(integer(delay, 0) / 1000, 1),
  });
}

function footersOf(part: SlidePart, root: Element): Attributes {
  const [footer, date, number] = FOOTERS.map((role) =>
    firstChild(
      shapesOn(root).find((member) => placeholderRole(member) === role),
      'p:txBody',
    ),
  );
  const hasField = (body: Element | undefined): boolean => body !== undefined && descendants(body, 'a:fld').length > 0;
  return present({
    footer: plainText(readText(part, footer, [])),
    date: hasField(date) ? 'today' : plainText(readText(part, date, [])),
    slide_number: hasField(number) ? 'true' : '',
  });
}

function animationsOf(root: Element): Map<string, string> {
  const animations = new Map<string, string>();
  let effect = '';
  for (const { name, attributes } of childElements(root, 'p:timing').flatMap((timing) => descendants(timing))) {
    if (attributes.presetClass) effect = `${attributes.presetClass} ${attributes.presetID ?? ''}`;
    if (name === 'p:spTgt' && effect) animations.set(attributes.spid ?? '', effect);
  }
  return animations;
}
