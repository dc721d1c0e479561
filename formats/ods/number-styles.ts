import type { Element } from '../../src/kernel/index.js';
import { childElements, firstChild, wholeText } from '../../src/toolkit/tree/elements.js';
import type { OdfStyles } from '../shared/odf/styles.js';
import { localName, type Attributes } from '../shared/office/attributes.js';
import { hexColour, integer } from '../shared/office/measures.js';
import { canonicalNumberFormat } from '../../src/toolkit/sheets/number-format.js';

const MOST_DIGITS = 30;
const MOST_SECTIONS = 3;
/** The conditions that a format code's sections have by their order. */
const IMPLIED = ['>=0', '>0', '<0', '=0'];
const COLOURS: Attributes = {
  '#000000': 'black',
  '#0000ff': 'blue',
  '#00ff00': 'green',
  '#00ffff': 'cyan',
  '#ff0000': 'red',
  '#ff00ff': 'magenta',
  '#ffff00': 'yellow',
  '#ffffff': 'white',
};
/** The code of each part, short and long. */
const CODES = new Map([
  ['year', ['yy', 'yyyy']],
  ['month', ['m', 'mm']],
  ['day', ['d', 'dd']],
  ['day-of-week', ['ddd', 'dddd']],
  ['week-of-year', ['ww', 'ww']],
  ['quarter', ['q', 'qq']],
  ['hours', ['h', 'hh']],
  ['minutes', ['m', 'mm']],
  ['seconds', ['s', 'ss']],
  ['am-pm', ['am/pm', 'am/pm']],
  ['text-content', ['@', '@']],
]);

/** A data style as the format code that the other formats would save. It is taken from the first part that has it. */
export function numberFormatOf(parts: OdfStyles[], name: string | undefined): string | undefined {
  const styles = parts.find((part) => part.find('data', name));
  const style = styles?.find('data', name);
  if (!styles || !style) return undefined;
  const sections = childElements(style, 'style:map')
    .slice(0, MOST_SECTIONS)
    .map(({ attributes }) => {
      const condition = (attributes['style:condition'] ?? '').replace('value()', '');
      const mapped = styles.find('data', attributes['style:apply-style-name']);
      return (IMPLIED.includes(condition) ? '' : `[${condition}]`) + (mapped ? section(mapped) : '');
    });
  // A format code tells its section for text by an @, or else by its being the fourth.
  const hidesText = style.name === 'number:text-style' && !firstChild(style, 'number:text-content');
  while (hidesText && sections.length < MOST_SECTIONS) sections.push(sections[0] ?? 'general');
  return canonicalNumberFormat([...sections, section(style)].join(';'));
}

function section(style: Element): string {
  const colour = hexColour(firstChild(style, 'style:text-properties')?.attributes['fo:color']);
  const codes = childElements(style).map(partCode);
  if (codes[0] && style.attributes['number:truncate-on-overflow'] === 'false') codes[0] = `[${codes[0]}]`;
  return (colour ? `[${COLOURS[colour] ?? colour}]` : '') + codes.join('');
}

function partCode(part: Element): string {
  const [kind, { attributes }] = [localName(part.name), part];
  const count = (name: string, fallback = 0): number =>
    Math.max(0, Math.min(MOST_DIGITS, integer(attributes[`number:${name}`], fallback)));
  if (kind === 'text' || kind === 'currency-symbol') return `"${wholeText(part).replaceAll('"', '')}"`;
  if (kind === 'fill-character') return `*${wholeText(part) || ' '}`;
  if (kind === 'number' && !('number:decimal-places' in attributes)) return 'general';
  const places = count('decimal-places');
  const required = Math.min(places, count('min-decimal-places', places));
  const decimals = places > 0 ? `.${'0'.repeat(required).padEnd(places, '#')}` : '';
  const digits = '0'.repeat(count('min-integer-digits'));
  if (kind === 'number') return wholePart(digits, attributes['number:grouping'] === 'true') + decimals;
  if (kind === 'scientific-number') return `${digits}${decimals}E+${'0'.repeat(count('min-exponent-digits'))}`;
  if (kind === 'fraction') {
    const denominator = attributes['number:denominator-value'] ?? '?'.repeat(count('min-denominator-digits'));
    return `# ${'?'.repeat(count('min-numerator-digits'))}/${denominator}`;
  }
  const code = CODES.get(kind)?.[attributes['number:style'] === 'long' ? 1 : 0] ?? '';
  return attributes['number:textual'] === 'true' ? `mm${code}` : code + decimals;
}

function wholePart(digits: string, grouped: boolean): string {
  const padded = digits.padStart(grouped ? 4 : 1, '#');
  return grouped ? `${padded.slice(0, -3)},${padded.slice(-3)}` : padded;
}
