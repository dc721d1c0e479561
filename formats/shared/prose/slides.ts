import type { Element } from '../../../src/kernel/index.js';
import { colourOf } from '../../../src/toolkit/meaning/visibility/contrast.js';
import { childElements, descendants, element } from '../../../src/toolkit/tree/elements.js';
import { present, textElement, type Attributes } from '../office/attributes.js';
import { distinct } from './blocks.js';
import { centimetres } from './formatting.js';
import { plainText } from './paragraph.js';

const AUTOMATIC_NAME = /^(?:page|Slide )[0-9]+$/;

export function slide(attributes: Attributes, members: Element[], notes: string): Element {
  const heading = members.find((member) => member.attributes.role === 'title');
  const title = heading ? plainText(childElements(heading)).replaceAll('\n', ' ') : '';
  const { name = '' } = attributes;
  // A slide from another format is named after its title, with a number where titles repeat.
  const isAutomatic = AUTOMATIC_NAME.test(name) || name.replace(/ \([0-9]+\)$/, '') === title;
  const all = present({ title, background: '#ffffff', ...attributes, name: isAutomatic ? '' : name });
  return element('slide', all, notes ? [...members, textElement('notes', {}, notes)] : members);
}

/** A background as it shows: what its opacity lets through is white. */
export function shownBackground(fill: string | undefined, opacity = 1): string | undefined {
  if (!fill?.startsWith('#') || opacity >= 1) return fill;
  const channels = [1, 3, 5].map((at) => parseInt(fill.slice(at, at + 2), 16));
  return colourOf(channels.map((channel) => 255 - (255 - channel) * Math.max(opacity, 0)));
}

/** `decoration` is what the masters and layouts in use show on their slides. */
export function presentation(
  size: (number | undefined)[],
  properties: Element[],
  slides: Element[],
  decoration: Element[],
): Element {
  const shown = descendants(element('master', {}, decoration)).flatMap(({ name, attributes, children }) => {
    if (name === 'image') return [element('image', present({ hash: attributes.hash }))];
    const text = name === 'paragraph' ? plainText([element(name, {}, children)]) : '';
    return text ? [textElement('text', {}, text)] : [];
  });
  const attributes = present({ width: centimetres(size[0]), height: centimetres(size[1]) });
  const master = shown.length > 0 ? [element('master', {}, distinct(shown))] : [];
  return element('presentation', attributes, [...properties, ...master, ...slides]);
}
