import type { Element } from '../../src/kernel/index.js';
import { firstChild } from '../../src/toolkit/tree/elements.js';
import { membersOf, present, type Attributes } from '../shared/office/attributes.js';
import type { DrawingPart } from '../shared/ooxml/drawing.js';

/** Where an `a:hlinkClick` leads: to an address, or to `#slide` and there to a number or to `nextslide` and the like. */
export function linkOf({ ooxml, name }: DrawingPart, click: Element | undefined): Attributes {
  const jump = /\?jump=(\w+)/.exec(click?.attributes.action ?? '')?.[1];
  if (jump) return { link: '#slide', link_target: jump };
  const target = ooxml.target(name, click?.attributes['r:id']);
  if (target === undefined || !ooxml.entries.has(target)) return present({ link: target });
  const main = ooxml.mainPart();
  const slides = membersOf(firstChild(ooxml.xml(main), 'p:sldIdLst'));
  const number = slides.findIndex(({ attributes }) => ooxml.target(main, attributes['r:id']) === target) + 1;
  return present({ link: '#slide', link_target: number ? String(number) : '' });
}
