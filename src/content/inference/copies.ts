// Each load and save adds one more <calendar name="Default">, equal to the last but for its id.
import type { ContentRule } from '../../kernel/index.js';
import { fingerprint } from '../../toolkit/comparison/fingerprint.js';
import { childPlaces, keyOf, type Place } from '../../toolkit/places.js';
import { remembered } from '../../toolkit/remembering.js';
import { isPlain, type Inference } from './samples.js';

/** The seed already holds such copies, so they pile up by themselves; a copy that a user makes has no forerunner. */
export const copies: Inference = (samples) => {
  const { meaning, saves } = samples;
  const isLoneChange = samples.differences().length === 1;
  const known = new Map<string, string | undefined>();
  /** The fingerprint that all of a container's members with this tag have. */
  const sharedPrint = (container: Place, tag: string): string | undefined =>
    remembered(known, keyOf(container) + tag, () => {
      const [first, ...others] = childPlaces(container).filter(({ element }) => element.name === tag);
      const print = first && fingerprint(first, meaning);
      return others.every((other) => fingerprint(other, meaning) === print) ? print : undefined;
    });
  const rules = [saves.end, ...saves.resaved].flatMap((save) =>
    samples.differences(save).flatMap((one): ContentRule[] => {
      if (one.kind !== 'added' || !isPlain(one.member.element.name) || one.member.element.children.length === 0)
        return [];
      const { name, attributes } = one.member.element;
      const pilesUp =
        attributes.name !== undefined && sharedPrint(one.before, name) === fingerprint(one.member, meaning);
      if (!pilesUp || (isLoneChange && save === saves.end)) return [];
      const evidence = 'a save added a member equal to all the others of its kind';
      const fields = Object.keys(attributes).filter((field) => meaning.isDerived(one.member, field));
      return [
        ...(fields.length ? [{ rule: 'drop', at: name, fields, evidence } as const] : []),
        { rule: 'unordered', at: name, collapse: true, reason: 'each save adds one more copy', evidence },
      ];
    }),
  );
  return [...new Map(rules.map((rule) => [JSON.stringify(rule), rule])).values()];
};
