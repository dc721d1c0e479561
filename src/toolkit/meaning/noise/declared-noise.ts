import type { AppProfile, NoiseClassifier, Place, Registry } from '../../../kernel/index.js';
import { attribute, element } from '../../tree/elements.js';
import { TEXT, trailOf } from '../../tree/places.js';
import { Meaning } from '../comparison/meaning.js';
import { classifyNoise, ruleClassifier } from './index.js';

/** A value of a content view. With no `field`, an element that came or went whole. */
export interface ContentValue {
  place: Place;
  field?: string;
  before?: string;
  after?: string;
}

/**
 * What a plugin or a profile declares to be noise. The built-in classifiers only guess, for the raw view: in the content
 * view the formats and the inferences know better.
 */
export function declaredClassifiers(registry: Registry, profile: AppProfile | undefined): NoiseClassifier[] {
  return [...registry.all('noiseClassifier').filter((one) => !registry.isBuiltIn(one)), ...profileClassifiers(profile)];
}

export function profileClassifiers(profile: AppProfile | undefined): NoiseClassifier[] {
  return (profile?.noise ?? []).map((rule, index) => ruleClassifier(`${profile?.name}-${index + 1}`, rule));
}

/** Classifiers know the raw view, where a setting or a JSON value goes by its key, so they are asked by keys too. */
export function classifyContent(
  classifiers: readonly NoiseClassifier[],
  { place, field, before, after }: ContentValue,
  meaning: Meaning,
): NoiseClassifier | undefined {
  const whole = trailOf(place);
  const [top, entry] = whole;
  const inArchive = top?.element.name === 'archive' && entry?.element.name === 'entry';
  const trail = inArchive ? whole.slice(2) : whole;
  const change = {
    ...(inArchive && { entry: attribute(entry.element, 'name') }),
    ...(field !== undefined && field !== TEXT && { attribute: field }),
    before,
    after,
  };
  const byKeys = trail.flatMap((step) => {
    const key = keyField(step, meaning);
    return key === undefined ? [] : element(step.element.attributes[key]!);
  });
  return (
    classifyNoise(classifiers, { ...change, trail: trail.map((step) => step.element) }) ??
    (keyField(place, meaning) === undefined ? undefined : classifyNoise(classifiers, { ...change, trail: byKeys }))
  );
}

/** The one attribute that names an element, if it has one. */
export function keyField(place: Place, meaning: Meaning): string | undefined {
  const [key, ...others] = meaning.identityRule(place)?.by ?? [];
  return key !== undefined && others.length === 0 && attribute(place.element, key) !== undefined ? key : undefined;
}
