import type { Element, RuleOf } from '../../../kernel/index.js';
import { attribute } from '../../tree/elements.js';
import { TEXT } from '../../tree/places.js';
import { rewrite, withAttributes, withoutMixedContent } from './rewrite.js';

/** `<ITEXT CH="May"/>` becomes `<ITEXT>May</ITEXT>` when the field `CH` is renamed to `#text`. */
export function rename(root: Element, { at, field, to }: RuleOf<'rename'>): Element {
  return rewrite(root, at, (element) => {
    if (field === undefined) return [{ ...element, name: to }];
    const value = attribute(element, field);
    if (value === undefined) return [element];
    const others = Object.entries(element.attributes).filter(([name]) => name !== field);
    if (to !== TEXT) return [withAttributes(element, [...others, [to, value]])];
    return [{ ...withAttributes(element, others), children: withoutMixedContent([value, ...element.children]) }];
  });
}
