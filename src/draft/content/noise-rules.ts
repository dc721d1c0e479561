// A classifier that knows <SEQUENCE> for a counter makes it noise in every event, in the draft and in its guard.
import type { Content, ContentRule, NoiseClassifier, Place } from '../../kernel/index.js';
import { Meaning, namesField } from '../../toolkit/meaning/comparison/meaning.js';
import { classifyContent, keyField } from '../../toolkit/meaning/noise/declared-noise.js';
import { matchesPattern } from '../../toolkit/meaning/rules/pattern.js';
import { remembered } from '../../toolkit/remembering.js';
import { isPlain } from '../../toolkit/tree/naming/showing-setting.js';
import { childPlaces, fieldOf, placesUnder, rootPlace, TEXT, trailOf } from '../../toolkit/tree/places.js';

/** One kind of place, as a rule would name it. */
interface Kind {
  at: string;
  field: string | undefined;
  /** Undefined once one such place is no noise. */
  classifier: NoiseClassifier | undefined;
}

/**
 * Rules for the kinds of place that are noise wherever these trees hold them. What the profile's own rules, `finer`, say
 * of a place holds instead.
 */
export function noiseRules(
  classifiers: readonly NoiseClassifier[],
  contents: Content[],
  finer: ContentRule[],
): ContentRule[] {
  const kinds = new Map<string, Kind>();
  const meaning = new Meaning(contents[0]?.rules ?? []);
  const own = finer.filter(({ at }) => at !== '*');

  function note(place: Place, field: string | undefined, classifier: NoiseClassifier | undefined): void {
    const at = patternOf(place, meaning);
    if (at === undefined || (field !== undefined && !isPlain(field))) return;
    const kind = remembered(kinds, `${at} ${field}`, () => ({ at, field, classifier }));
    kind.classifier &&= classifier;
  }

  function visit(place: Place): void {
    const ask = (field: string | undefined, value: string | undefined): NoiseClassifier | undefined =>
      classifyContent(classifiers, { place, field, before: value, after: value }, meaning);
    const whole = place.parent && ask(undefined, fieldOf(place.element, TEXT));
    const isRuled = whole && placesUnder(place).some((inner) => own.some(({ at }) => matchesPattern(at, inner)));
    note(place, undefined, isRuled ? undefined : whole);
    if (whole) return;
    for (const [field, value] of Object.entries(place.element.attributes)) {
      const isNamed = own.some(
        (rule) => 'fields' in rule && namesField(rule.fields, field) && matchesPattern(rule.at, place),
      );
      note(place, field, isNamed ? undefined : ask(field, value));
    }
    childPlaces(place).forEach(visit);
  }

  if (classifiers.length > 0) for (const { view } of contents) visit(rootPlace(view.root));
  return [...kinds.values()].flatMap(({ at, field, classifier }): ContentRule | [] => {
    if (!classifier) return [];
    const { reason } = classifier;
    return field === undefined ? { rule: 'drop', at, reason } : { rule: 'derived', at, fields: [field], reason };
  });
}

/** The element and its parent, by their tags and keys. */
function patternOf(place: Place, meaning: Meaning): string | undefined {
  const steps = trailOf(place)
    .slice(-2)
    .map((step) => {
      const [key, { name, attributes }] = [keyField(step, meaning), step.element];
      const value = key && attributes[key]!;
      if (!isPlain(name) || name.includes('/') || (value && !isPlain(value))) return undefined;
      return key ? `${name}[@${key}=${value}]` : name;
    });
  return steps.includes(undefined) ? undefined : steps.join('/');
}
