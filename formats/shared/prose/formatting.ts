import { present, type Attributes } from '../office/attributes.js';
import { rounded } from '../office/measures.js';
import { SCRIPT_FIELDS } from './scripts.js';

export const PLAIN_RUN: Attributes = {
  bold: 'false',
  italic: 'false',
  underline: 'false',
  strike: 'false',
  font: 'default',
  font_size: '12',
  colour: '#000000',
};
const OCCASIONAL_IN_RUN = [
  ...['highlight', 'position', 'case', 'hidden', 'opacity', 'letter_spacing', 'letter_width', 'shift', 'link_target'],
  ...SCRIPT_FIELDS,
];

const PLAIN_PARAGRAPH: Attributes = {
  align: 'left',
  indent_left: '0',
  indent_right: '0',
  indent_first: '0',
  space_before: '0',
  space_after: '0',
  line_spacing: '1',
};
const OCCASIONAL_IN_PARAGRAPH = ['fill', 'border', 'tabs', 'frame', 'starts_at', 'mark_change'];

/** In centimetres. */
const LIST_INDENTS = { least: -2, most: 13 };

/** Styles that an application gives by itself to ordinary text, depending on where the text stands. */
const BODY_STYLE =
  /^(?:|standard|normal|default|text body|body text|list paragraph|table (?:contents|heading)|frame contents|header|footer|(?:foot|end)note(?: text)?)$/;

/** What decides a paragraph's role. `marker` is `bullet`, or the first number of a numbered list: 1, a, A, i or I. */
export interface Standing {
  style?: string | undefined;
  outline?: number;
  marker?: string | undefined;
  level?: number;
  /** The indent that its list gives that level, in points. */
  indent?: number | undefined;
}

/** The listed properties of a run among `given`, with the defaults filled in. */
export function runFormat(given: Record<string, string | undefined>): Attributes {
  return listed(given, PLAIN_RUN, OCCASIONAL_IN_RUN);
}

export function paragraphFormat(given: Record<string, string | undefined>, standing: Standing): Attributes {
  const format = { ...roleOf(standing), ...listed(given, PLAIN_PARAGRAPH, OCCASIONAL_IN_PARAGRAPH) };
  return standing.marker ? present({ ...format, ...farIndents(format, standing) }) : format;
}

/** Each way to start a list indents it differently; its level says how deep it stands, unless it is pushed out of sight. */
function farIndents(format: Attributes, { indent = 0 }: Standing): Attributes {
  const [own, first, right] = [Number(format.indent_left), Number(format.indent_first), Number(format.indent_right)];
  const isFar = (length: number): boolean => length < LIST_INDENTS.least || length + right > LIST_INDENTS.most;
  const left = [own, Number(centimetres(indent))].find(isFar);
  const isFirstFar = first < 2 * LIST_INDENTS.least || isFar(Math.max(first, 0) + Math.max(own, 0));
  return { indent_left: left === undefined ? '' : String(left), indent_first: isFirstFar ? String(first) : '' };
}

export function centimetres(points: number | undefined): string | undefined {
  return points === undefined ? undefined : rounded((points * 2.54) / 72, 2);
}

export function inPoints(points: number | undefined): string | undefined {
  return points === undefined ? undefined : rounded(points, 1);
}

/** A share from 0 to 1, or `''` for the whole. */
export function unlessWhole(share: number | undefined): string | undefined {
  return share === undefined ? undefined : share > 0.995 ? '' : rounded(share, 2);
}

/** The space added between letters, in points. Less than half a point can't be told from none. */
export function letterSpacing(points: number | undefined): string | undefined {
  return points === undefined ? undefined : Math.abs(points) < 0.5 ? '' : rounded(points, 1);
}

/** The first of a list of fonts, without quotes. */
export function fontName(names: string | undefined): string | undefined {
  return names?.split(/[;,]/)[0]?.replace(/['"]/g, '');
}

/** Tab stops from left to right, from their kinds by place in points: `8 right, 12.5 left`. */
export function tabStops(stops: Map<number, string>): string {
  return [...stops]
    .sort(([a], [b]) => a - b)
    .map(([place, kind]) => `${centimetres(place)} ${kind}`)
    .join(', ');
}

function listed(given: Record<string, string | undefined>, plain: Attributes, occasional: string[]): Attributes {
  const format = { ...plain };
  for (const name of [...Object.keys(plain), ...occasional]) if (given[name]) format[name] = given[name];
  return format;
}

function roleOf({ style = '', outline = 0, marker, level = 1 }: Standing): Attributes {
  const name = style.toLowerCase();
  const rank = outline > 0 ? String(outline) : /^heading ([1-9]|10)$/.exec(name)?.[1];
  const list = present({
    list: marker && marker !== 'bullet' ? 'number' : marker,
    numbering: marker === 'bullet' ? '' : marker,
  });
  if (name === 'title' || name === 'subtitle') return { role: name, ...list };
  if (rank) return { role: 'heading', level: rank, ...list };
  if (marker) return { role: 'list item', level: String(level), ...list };
  return { role: BODY_STYLE.test(name) ? 'body' : name.replace(/^toc /, 'contents ') };
}
