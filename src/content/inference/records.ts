// <entry><title>Dune</title><year>1965</year></entry> is one record with fields, as if they were attributes.
import type { ContentRule, Element } from '../../kernel/index.js';
import { childElements } from '../../toolkit/elements.js';
import { isPlain, type Inference } from './samples.js';

/** The generic views' own tags, which are no fields. */
const STRUCTURE = /^(?:run|line|key|comment|string|number|boolean|null|object|array)$/;

export const records: Inference = (samples) =>
  samples.tags.flatMap((tag): ContentRule[] => {
    if (samples.ends.every((tree) => samples.placesIn(tree, tag).length < 2)) return [];
    const members = samples.placesOf(tag).map(({ element }) => element);
    if (members.some((member) => childElements(member, 'run').length > 0)) return [];
    const tags = new Set(members.flatMap((member) => childElements(member).map(({ name }) => name)));
    const fields = [...tags].filter((name) => isPlain(name) && !STRUCTURE.test(name) && isField(name, members));
    return fields.length
      ? [
          {
            rule: 'field',
            at: fields.sort().map((name) => `${tag}/${name}`),
            evidence: 'no record holds two of these, and each holds only a value',
          },
        ]
      : [];
  });

function isField(name: string, members: Element[]): boolean {
  return members.every(
    (member) => childElements(member, name).length <= 1 && childElements(member, name).every(isValue),
  );
}

/** Text and no more, which sets it apart from a member that happens to be the only one. */
function isValue(element: Element): boolean {
  return childElements(element).length === 0 && Object.keys(element.attributes).length === 0;
}
