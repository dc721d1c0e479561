import type { Element } from '../../src/kernel/index.js';
import { firstChild } from '../../src/toolkit/tree/elements.js';
import { membersOf, present, type Attributes } from '../shared/office/attributes.js';
import { integer } from '../shared/office/measures.js';
import { isOn, valueOf } from './properties.js';

/** What a form's checkbox or drop-down shows, from its `w:ffData`. Until a user sets it, that is its default. */
export function formState(data: Element | undefined): Attributes {
  const box = firstChild(data, 'w:checkBox');
  if (box) return { checked: String(isOn(box, firstChild(box, 'w:checked') ? 'w:checked' : 'w:default')) };
  const list = firstChild(data, 'w:ddList');
  const chosen = integer(valueOf(list, 'w:result') ?? valueOf(list, 'w:default'), 0);
  return present({ selected: membersOf(list, 'w:listEntry')[chosen]?.attributes['w:val'] });
}
