// <entry><title>Dune</title><year>1965</year></entry> is one record with fields, as if they were attributes.
import type { ContentRule, Element, Inference } from '../../src/kernel/index.js';
import { childElements } from '../../src/toolkit/tree/elements.js';
import { isPlain } from '../../src/toolkit/tree/naming/showing-setting.js';

/** The generic views' own tags, which are no fields. */
const STRUCTURE = /^(?:run|line|key|comment|string|number|boolean|null|object|array)$/;

export const recordsInference: Inference = {
  name: 'records',
  infer: (samples) =>
    samples.tags.flatMap((tag): ContentRule[] => {
      if (samples.ends.every((tree) => samples.placesIn(tree, tag).length < 2)) return [];
      const members = samples.placesOf(tag).map(({ element }) => element);
      // A named property is itself a field, and its one child is its value.
      const isProperty =
        members.every((member) => member.attributes.name !== undefined && member.children.length <= 1) ||
        /attribute$/i.test(tag);
      if (isProperty || members.some((member) => childElements(member, 'run').length > 0)) return [];
      const tags = new Set(members.flatMap((member) => childElements(member).map(({ name }) => name)));
      const fields = [...tags].filter(
        (name) => isPlain(name) && !STRUCTURE.test(name) && members.every((member) => holdsField(member, name)),
      );
      const evidence = 'no record holds two of these, and each holds only a value';
      return fields.length ? [{ rule: 'field', at: fields.sort().map((name) => `${tag}/${name}`), evidence }] : [];
    }),
};

function holdsField(member: Element, name: string): boolean {
  const held = childElements(member, name);
  return held.length <= 1 && held.every(isValue);
}

/** Text and no more, which sets it apart from a member that happens to be the only one. */
function isValue(element: Element): boolean {
  return childElements(element).length === 0 && Object.keys(element.attributes).length === 0;
}
