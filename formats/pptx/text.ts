import type { Element } from '../../src/kernel/index.js';
import { childElements, firstChild, wholeText } from '../../src/toolkit/tree/elements.js';
import { attributesAt, lookUp, membersOf, stated, type Attributes } from '../shared/office/attributes.js';
import { integer, rounded, share } from '../shared/office/measures.js';
import { drawingColour, drawingOpacity } from '../shared/ooxml/colours.js';
import { emuPoints, fillIn, type DrawingPart } from '../shared/ooxml/drawing.js';
import { themeFont } from '../shared/ooxml/theme.js';
import {
  centimetres,
  fontName,
  inPoints,
  letterSpacing,
  paragraphFormat,
  runFormat,
  unlessWhole,
} from '../shared/prose/formatting.js';
import { field, fieldLook, ParagraphBuilder } from '../shared/prose/paragraph.js';
import { linkOf } from './links.js';

const ALIGNMENTS: Record<string, string> = { r: 'right', ctr: 'center', just: 'justify' };
const NUMBERS: Record<string, string> = { alphaLc: 'a', alphaUc: 'A', romanLc: 'i', romanUc: 'I' };
const CASES: Record<string, string> = { all: 'uppercase', small: 'small caps' };

/** What a shape's text inherits, weakest first: lists of styles by level, or properties for every level. */
export type TextLayer = { levels: Element | undefined } | { given: Attributes };

export function readText(part: DrawingPart, body: Element | undefined, below: TextLayer[]): Element[] {
  const layers = [...below, { levels: firstChild(body, 'a:lstStyle') }];
  return membersOf(body, 'a:p').flatMap((source) => {
    const direct = firstChild(source, 'a:pPr');
    const level = integer(direct?.attributes.lvl, 0) + 1;
    const inherited = layers.map((layer) =>
      'given' in layer ? layer.given : statedParagraph(part, firstChild(layer.levels, `a:lvl${level}pPr`)),
    );
    const properties = [...inherited, statedParagraph(part, direct)].reduce((lower, own) => ({ ...lower, ...own }), {
      font_size: '18',
    });
    return readParagraph(part, source, properties, level);
  });
}

function readParagraph(part: DrawingPart, source: Element, properties: Attributes, level: number): Element[] {
  const members = childElements(source).filter(({ name }) => ['a:r', 'a:br', 'a:fld'].includes(name));
  const formats = members.map((member) =>
    runFormat({ ...properties, ...statedRun(part, firstChild(member, 'a:rPr')) }),
  );
  // Space may be given in lines, which LibreOffice saves as points.
  const size = Number(formats[0]?.font_size ?? 0);
  const [before, after] = [properties.space_before, properties.space_after].map(
    (space) => space && (space.endsWith('pt') ? space.slice(0, -2) : inPoints(Number(space) * size)),
  );
  const standing = { marker: members.length > 0 ? properties.marker : undefined, level };
  const builder = new ParagraphBuilder(
    paragraphFormat({ ...properties, space_before: before, space_after: after }, standing),
  );
  for (const [place, member] of members.entries()) {
    const { link, ...target } = linkOf(part, firstChild(member, 'a:rPr', 'a:hlinkClick'));
    const format = formats[place] ?? {};
    const text = member.name === 'a:br' ? '\n' : wholeText(firstChild(member, 'a:t') ?? '');
    if (member.name === 'a:fld') builder.inline(field(fieldKind(member.attributes.type ?? ''), '', fieldLook(format)));
    else builder.text(text, link ? { ...format, ...target } : format, link);
  }
  return builder.finish();
}

function fieldKind(type: string): string {
  return type === 'slidenum' ? 'page number' : type.startsWith('datetime') ? 'date' : type;
}

function statedParagraph(part: DrawingPart, source: Element | undefined): Attributes {
  if (!source) return {};
  const { algn, marL, indent } = source.attributes;
  const bullet = childElements(source).find(({ name }) => /^a:bu(?:None|Char|Blip|AutoNum)$/.test(name));
  const number = lookUp(NUMBERS, bullet?.attributes.type?.slice(0, 7)) ?? '1';
  return stated({
    ...statedRun(part, firstChild(source, 'a:defRPr')),
    align: algn && (lookUp(ALIGNMENTS, algn) ?? ''),
    indent_left: centimetres(emuPoints(marL)),
    indent_first: centimetres(emuPoints(indent)),
    space_before: spacing(firstChild(source, 'a:spcBef')),
    space_after: spacing(firstChild(source, 'a:spcAft')),
    line_spacing: spacing(firstChild(source, 'a:lnSpc')),
    starts_at: bullet && (bullet.attributes.startAt === '1' ? '' : (bullet.attributes.startAt ?? '')),
    marker: bullet && (lookUp({ 'a:buNone': '', 'a:buAutoNum': number }, bullet.name) ?? 'bullet'),
  });
}

/** In lines, or in points with `pt`. */
function spacing(holder: Element | undefined): string | undefined {
  const [given] = membersOf(holder);
  const amount = integer(given?.attributes.val, 0);
  return (
    given &&
    (given.name === 'a:spcPts' ? `${rounded(amount / 100, 1)}pt` : rounded(share(given.attributes.val) ?? 0, 2))
  );
}

function statedRun({ theme, palette }: DrawingPart, source: Element | undefined): Attributes {
  if (!source) return {};
  const { b, i, u, strike, sz, cap, baseline, spc } = source.attributes;
  const face = attributesAt(source, 'a:latin').typeface;
  const raised = share(baseline) ?? 0;
  return stated({
    bold: b && String(b === '1' || b === 'true'),
    italic: i && String(i === '1' || i === 'true'),
    underline: u && (lookUp({ none: '', dbl: 'double' }, u) ?? 'true'),
    strike: strike && String(strike !== 'noStrike'),
    font: face?.startsWith('+') ? themeFont(theme, face.startsWith('+mj')) : fontName(face),
    font_size: sz && inPoints(integer(sz, 1800) / 100),
    colour: fillIn(source, palette),
    opacity: firstChild(source, 'a:noFill') ? '0' : unlessWhole(drawingOpacity(firstChild(source, 'a:solidFill'))),
    letter_spacing: spc && letterSpacing(integer(spc, 0) / 100),
    font_asian: scriptFont(attributesAt(source, 'a:ea').typeface),
    font_complex: scriptFont(attributesAt(source, 'a:cs').typeface),
    highlight: drawingColour(firstChild(source, 'a:highlight'), palette),
    position: baseline && (raised > 0 ? 'superscript' : raised < 0 ? 'subscript' : ''),
    case: cap && (lookUp(CASES, cap) ?? ''),
  });
}

/** Themes seldom name one font for these scripts, and leave the choice to the machine. */
function scriptFont(face: string | undefined): string | undefined {
  return face?.startsWith('+') ? '' : fontName(face);
}
