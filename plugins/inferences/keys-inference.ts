// <pay key="7" name="Bramble Vets"/> is known by its name, and <ope payee="7"/> refers to it.
import type { ContentRule, Inference, Place, Samples } from '../../src/kernel/index.js';
import { meaningOf } from '../../src/toolkit/inferring/samples.js';
import { valueAt } from '../../src/toolkit/meaning/rules/refers.js';
import { attribute, ownText, wholeText } from '../../src/toolkit/tree/elements.js';
import { localName, wordsOf } from '../../src/toolkit/tree/naming/index.js';
import { namesKey } from '../../src/toolkit/tree/naming/vocabulary.js';
import { childPlaces, TEXT, trailOf } from '../../src/toolkit/tree/places.js';
import { isToken, labelOf } from './shared/labels.js';

/** `paymode` is a mode, whatever it starts with. */
const OTHER_THING = /^(?:mode|type|kind|date|rate|stat|flag|method|count)/;
const NUMBERING = /^(?:nb|nr|no|num|number)$/i;
const LONGEST_LABEL = 200;
const MOST_DESCRIBING = 8;
const NOTHING = new Set(['', '0', '-1']);
interface Key {
  tag: string;
  field: string;
  values: Set<string>;
  /** The fields that name a member for its user. */
  label: string[];
}

export const keysInference: Inference = {
  name: 'keys',
  infer(samples) {
    const keys = [...samples.tags.flatMap((tag) => keysOf(tag, samples, namesKey)), ...numberingKeys(samples)];
    const references = samples.tags.flatMap((tag) =>
      [...samples.valuesOf(tag), ...textsOf(tag, samples)].flatMap(([field, values]): ContentRule[] => {
        const target = keys.some((key) => key.tag === tag && key.field === field)
          ? undefined
          : targetOf(tag, field, values, keys, samples);
        const [label] = target?.label ?? [];
        if (!target || label === undefined) return [];
        const evidence = `each of its values is the ${target.field} of a ${target.tag}`;
        const namesakes =
          label !== TEXT &&
          target.label.length === 1 &&
          samples
            .placesOf(target.tag)
            .every(
              ({ element }) => attribute(element, label) === attribute(samples.placesOf(target.tag)[0]!.element, label),
            );
        return [
          {
            rule: 'refers',
            at: tag,
            fields: [field],
            to: target.tag,
            key: target.field,
            as: target.label,
            ...(namesakes && { namesakes_are_equal: true }),
            evidence,
          },
        ];
      }),
    );
    const generated = keys.map(({ tag, field }): ContentRule => ({
      rule: 'derived',
      at: tag,
      fields: [field],
      reason: 'the application hands it out',
      evidence: `it is a number or a token that no two of ${tag} share`,
    }));
    return [...references, ...generated];
  },
};

/** A token that is all of an element's text may be a reference too. */
function textsOf(tag: string, samples: Samples): [string, string[]][] {
  const texts = samples.placesOf(tag).map(({ element }) => ownText(element));
  return texts.every((text) => text.length > 6 && isToken(text)) ? [[TEXT, texts]] : [];
}

/** A `Nb` may be an invoice's number, which its user chose. It is a key in a document where something refers to one. */
function numberingKeys(samples: Samples): Key[] {
  const candidates = samples.tags.flatMap((tag) => keysOf(tag, samples, (field) => NUMBERING.test(field)));
  if (candidates.length === 0) return [];
  const referred = samples.tags.flatMap((tag) =>
    [...samples.valuesOf(tag)].flatMap(([field, values]) => {
      const target = targetOf(tag, field, values, candidates, samples);
      return target && target.tag !== tag && target.label.length > 0 ? target : [];
    }),
  );
  const habitual = (field: string): boolean =>
    new Set(referred.filter((key) => key.field === field).map(({ tag }) => tag)).size > 1;
  return candidates.filter((key) => referred.includes(key) || habitual(key.field));
}

function keysOf(tag: string, samples: Samples, isNamedSo: (field: string) => boolean): Key[] {
  const isUnique = (field: string): boolean =>
    samples.ends.every((tree) => {
      const held = samples.placesIn(tree, tag).map(({ element }) => attribute(element, field));
      return !held.includes(undefined) && new Set(held).size === held.length;
    });
  // A name such as `task-id` says whose key it holds.
  const namesOther = (field: string): boolean =>
    samples.tags.some(
      (other) => other !== tag && wordsOf(field).length > 1 && wordsOf(field)[0] === other.toLowerCase(),
    );
  return [...samples.valuesOf(tag)]
    .filter(
      ([field, values]) =>
        isNamedSo(field) &&
        !namesOther(field) &&
        values.every(isToken) &&
        isUnique(field) &&
        !isLink(tag, field, samples),
    )
    .map(([field, values]) => ({
      tag,
      field,
      values: new Set(values),
      label: [labelOf(tag, samples) ?? textLabel(tag, samples) ?? describingFields(tag, samples)].flat(),
    }));
}

/** Members with no name may still be told apart by what they say. */
function textLabel(tag: string, samples: Samples): string | undefined {
  const texts = samples.placesIn(samples.saves.end, tag).map(({ element }) => wholeText(element));
  return texts.every((text) => text.length <= LONGEST_LABEL) &&
    new Set(texts).size > texts.length / 2 &&
    texts.length > 1
    ? TEXT
    : undefined;
}

/** An event has no name, but its type and date together say which it is. */
function describingFields(tag: string, samples: Samples): string[] {
  const meaning = meaningOf(samples);
  const saying = (place: Place, path: string): string[] =>
    Object.entries(place.element.attributes)
      .filter(([field]) => !namesKey(field) && !meaning.isDerived(place, field))
      .filter(([, value]) => !(value.length > 6 && isToken(value)))
      .map(([field]) => path + field);
  const places = samples.placesIn(samples.saves.end, tag);
  const inner = (place: Place): string[] => childPlaces(place).flatMap((one) => saying(one, `${one.element.name}/`));
  const fields = [...new Set(places.flatMap((place) => [...saying(place, ''), ...inner(place)]))];
  if (places.length < 2 || fields.length > MOST_DESCRIBING) return [];
  const said = places.map(({ element }) => fields.map((field) => valueAt(element, field)).join());
  return new Set(said).size === said.length ? fields : [];
}

/** `predecessor-id` beside a plain `id` points elsewhere, however unique it is so far. */
function isLink(tag: string, field: string, samples: Samples): boolean {
  return wordsOf(field).length > 1 && !field.includes('#') && samples.valuesOf(tag).has('id');
}

function targetOf(tag: string, field: string, values: string[], keys: Key[], samples: Samples): Key | undefined {
  const used = values.filter((value) => !NOTHING.has(value));
  const candidates = keys.filter((key) => used.length > 0 && used.every((value) => key.values.has(value)));
  if (used.every((value) => !/^[0-9]{1,6}$/.test(value))) return candidates[0];
  // Small numbers fit many lists, so the name must say which is meant.
  const words = wordsOf(field).filter((word) => !/^(?:id|key|ref)$/.test(word));
  const isStem = (a: string, b: string): boolean =>
    Math.min(a.length, b.length) >= 3 && (a.startsWith(b) || b.startsWith(a)) && !OTHER_THING.test(a.slice(b.length));
  const sharesStem = (key: Key): boolean =>
    wordsOf(localName(key.tag)).every((stem) => words.some((word) => isStem(word, stem)));
  const others = candidates.filter((key) => key.tag !== tag);
  // `Pa` is short for `Party`, if for nothing else.
  const shortened = others.filter((key) => field.length === 2 && key.tag.toLowerCase().startsWith(field.toLowerCase()));
  const named = others.find(sharesStem) ?? (shortened.length === 1 ? shortened[0] : undefined);
  if (named || words.includes('parent')) return named ?? candidates.find((key) => key.tag === tag);
  if (words.length === 0 || !/(?:id|ref|key)$/i.test(field)) return undefined;
  const ancestors = trailOf(samples.placesOf(tag)[0]!).map(({ element }) => element.name);
  return candidates.find((key) => ancestors.slice(0, -1).includes(key.tag));
}
