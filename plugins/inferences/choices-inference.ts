// Where a new <frame x="20" y="35"/> stands is its author's choice.
import type { ContentRule, Inference } from '../../src/kernel/index.js';
import { byFields } from '../../src/toolkit/inferring/samples.js';
import { attribute } from '../../src/toolkit/tree/elements.js';
import { isPlain } from '../../src/toolkit/tree/naming/showing-setting.js';
import { namesChoice } from '../../src/toolkit/tree/naming/vocabulary.js';
import { TEXT } from '../../src/toolkit/tree/places.js';

export const choicesInference: Inference = {
  name: 'choices',
  infer(samples) {
    const open = (at: string | string[], fields: string[]): ContentRule => ({
      rule: 'open',
      at,
      fields,
      evidence: 'it names a name, a place, a size or a style',
    });
    const isProperty = (tag: string): boolean =>
      samples.placesOf(tag).some((place) => (place.parent?.element.children.length ?? 0) > 1) &&
      /prop|attr|param|setting|option|^key$|field/i.test(tag);
    // <Property name="Height"><Float value="6"/></Property>: the name is the field's, and the value is chosen.
    const properties = samples.tags
      .filter(isProperty)
      .flatMap((tag) =>
        [...new Set(samples.placesOf(tag).map(({ element }) => attribute(element, 'name') ?? ''))]
          .filter((name) => isPlain(name) && namesChoice(name))
          .map((name) => `${tag}[@name=${name}]`),
      );
    return [
      ...byFields(
        samples,
        (field, _, tag) =>
          (namesChoice(field) || field === 'id') &&
          !(field === 'name' && (isProperty(tag) || tag === 'group')) &&
          !samples.rules.some((rule) => rule.rule === 'refers' && rule.at === tag && rule.fields.includes(field)),
        open,
      ),
      ...(properties.length
        ? [
            open(properties, [TEXT, 'value']),
            open(
              properties.map((at) => `${at}/*`),
              ['value', TEXT],
            ),
          ]
        : []),
    ];
  },
};
