// Each load and save adds one more <calendar name="Default">, equal to the last but for its id.
import type { ContentRule, Inference, Place } from '../../src/kernel/index.js';
import { meaningOf } from '../../src/toolkit/inferring/samples.js';
import { fingerprint } from '../../src/toolkit/meaning/comparison/fingerprint.js';
import { remembered } from '../../src/toolkit/remembering.js';
import { isPlain } from '../../src/toolkit/tree/naming/showing-setting.js';
import { childPlaces, keyOf } from '../../src/toolkit/tree/places.js';

const MAX_SIBLINGS = 1000;

/** The seed already holds such copies, so they pile up by themselves; a copy that a user makes has no forerunner. */
export const copiesInference: Inference = {
  name: 'copies',
  infer(samples) {
    const [meaning, { saves }] = [meaningOf(samples), samples];
    const isLoneChange = samples.differences().length === 1;
    const known = new Map<string, string[]>();
    const printsIn = (container: Place, tag: string): string[] =>
      remembered(known, keyOf(container) + tag, () =>
        childPlaces(container)
          .filter(({ element }) => element.name === tag)
          .map((member) => fingerprint(member, meaning)),
      );
    const rules = [saves.end, ...saves.resaved].flatMap((save) =>
      samples.differences(save).flatMap((one): ContentRule[] => {
        if (
          one.kind !== 'added' ||
          !isPlain(one.member.element.name) ||
          one.member.element.attributes.name === undefined
        )
          return [];
        const { name, attributes, children } = one.member.element;
        const [prints, print] = [printsIn(one.before, name), fingerprint(one.member, meaning)];
        const first = prints.length <= MAX_SIBLINGS ? prints.indexOf(print) : -1;
        const pilesUp =
          first >= 0 && (first !== prints.lastIndexOf(print) || (prints.length === 1 && children.length > 0));
        if (!pilesUp || (isLoneChange && save === saves.end)) return [];
        const evidence = 'a save added one more copy of a member';
        const fields = Object.keys(attributes).filter((field) => meaning.isDerived(one.member, field));
        return [
          ...(fields.length ? [{ rule: 'drop', at: name, fields, evidence } as const] : []),
          { rule: 'unordered', at: name, collapse: true, reason: 'each save adds one more copy', evidence },
        ];
      }),
    );
    return [...new Map(rules.map((rule) => [JSON.stringify(rule), rule])).values()];
  },
};
