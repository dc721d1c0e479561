import type { Element } from '../../src/kernel/index.js';
import { chosenChildren } from '../shared/ooxml/drawing.js';

const WRAPPER = /^w:(?:sdt|sdtContent|customXml|smartTag)$/;
const NOISE = /^w:(?:\w+Pr|tblPrEx|proofErr|perm(?:Start|End)|\w+Range(?:Start|End)|bookmark(?:Start|End))$/;

/** An element's children, without its properties and marks, and with wrappers opened. */
export function contentOf(parent: Element | undefined): Element[] {
  return chosenChildren(parent).flatMap((member) => {
    if (WRAPPER.test(member.name)) return contentOf(member);
    return NOISE.test(member.name) ? [] : [member];
  });
}
