// How far a value that the edit set may stray: by the prompt's loose words, by its silence, or by a rule's list.
import type { Element, Place, RuleOf } from '../../kernel/index.js';
import { isAppearanceAt } from '../meaning/guarding/appearance.js';
import { isWithin, type Range } from '../meaning/members/range.js';
import { matcherOf } from '../meaning/rules/pattern.js';
import { remembered } from '../remembering.js';
import { lightnessOf, PAPER } from '../text/colours.js';
import { parseDecimal } from '../text/numbers.js';
import { tellingWords } from '../text/words.js';
import { attribute } from '../tree/elements.js';
import { wordsOf } from '../tree/naming/index.js';
import { placesUnder } from '../tree/places.js';
import type { RuledEdit } from './edit.js';
import { formerOf } from './former.js';
import { colourRange, givesAmount, sizeRange, stepRange } from './ranges.js';
import { pointsElsewhere } from './sources.js';

/** Words in the name of a field that holds a size. */
const SIZES = ['size', 'width', 'height', 'radius', 'spacing', 'thickness'];
const COLOURING = ['colour', 'background', 'shade', 'highlight'];

/** The range that the prompt gives a field that the edit set. Undefined where it has to be exact. */
export function looseRange(place: Place, field: string, edit: RuledEdit): Range | undefined {
  const value = attribute(place.element, field);
  if (value === undefined || !edit.prompt.isRead) return undefined;
  const former = formerOf(place, edit);
  const was = former && attribute(former, field);
  return (
    byLooseWords(field, value, was, edit) ??
    byChoice(place, field, was, edit) ??
    (former && was !== value && isAskedWithNoValue(place, field, edit) ? bySilence(field, value, was, edit) : undefined)
  );
}

function byLooseWords(field: string, value: string, was: string | undefined, { prompt }: RuledEdit): Range | undefined {
  if (lightnessOf(value) !== undefined) return colourRange(value, prompt, was);
  const isSize = wordsOf(field).some((word) => SIZES.includes(word));
  return isSize ? sizeRange(parseDecimal(value), prompt, parseDecimal(was ?? '')) : undefined;
}

function byChoice(place: Place, field: string, was: string | undefined, edit: RuledEdit): Range | undefined {
  const valuesIn = (root: Place, { at }: RuleOf<'choice'>): number =>
    new Set(
      placesUnder(root)
        .filter(matcherOf(at))
        .map(({ element }) => attribute(element, field)),
    ).size;
  const holds = (rule: RuleOf<'choice'>): boolean =>
    rule.field === field &&
    rule.among.includes(attribute(place.element, field) ?? '') &&
    !rule.among.includes(was ?? '') &&
    !rule.words?.some((word) => edit.prompt.asksFor(word)) &&
    (!rule.alone || (valuesIn(edit.seed, rule) === 0 && valuesIn(edit.end, rule) === 1));
  const rule = edit.meaning.rulesAt('choice', place).findLast(holds);
  return rule && { one_of: rule.among };
}

/** "Highlight it", "indent them": the prompt asks for the look, and nothing says which. A value that the seed has may be meant. */
function isAskedWithNoValue(place: Place, field: string, edit: RuledEdit): boolean {
  const { prompt, meaning } = edit;
  const value = attribute(place.element, field) ?? '';
  const isColour = lightnessOf(value) !== undefined;
  if (!isAppearanceAt(place, meaning, field) && !(isColour && prompt.asksFor('colour'))) return false;
  const words = [
    ...(isColour ? COLOURING : []),
    ...tellingWords(field).slice(0, 1),
    ...(meaning.fieldRule('open', place, field)?.words ?? []),
  ];
  return (
    words.some((word) => prompt.asksFor(word) && !prompt.forbids(word)) &&
    !pointsElsewhere(edit) &&
    !isSeeded(place, field, edit)
  );
}

function bySilence(field: string, value: string, was: string | undefined, { prompt }: RuledEdit): Range | undefined {
  if (lightnessOf(value) !== undefined) {
    const range = { unlike: lightnessOf(was ?? '') === undefined ? PAPER : was };
    const isGiven =
      prompt.colours.some((name) => !isWithin(range.unlike ?? '', { shade_of: name })) ||
      ['rare colour', 'darker', 'lighter'].some((concept) => prompt.speaksOf(concept)) ||
      prompt.givesColourExactly(value);
    return !isGiven && isWithin(value, range) ? range : undefined;
  }
  const [number, before] = [parseDecimal(value), parseDecimal(was ?? '0')];
  if (number !== undefined && before !== undefined)
    return number > 0 && before >= 0 && !givesAmount(prompt, number, before)
      ? stepRange(number, prompt, before)
      : undefined;
  const isName = number === undefined && !/^(?:true|false|none)$|\d/.test(value);
  return isName && !prompt.holds(value) && prompt.leavesChoiceOf(field) ? { unlike: was ?? '' } : undefined;
}

const seeded = new WeakMap<Element, Map<string, Set<string | undefined>>>();

/** Whether an element of the seed with that tag has the same value in that field. */
export function isSeeded({ element }: Place, field: string, { seed }: RuledEdit): boolean {
  const values = remembered(seeded, seed.element, () => new Map<string, Set<string | undefined>>());
  const held = remembered(values, `${element.name} ${field}`, () => {
    const namesakes = placesUnder(seed).filter((one) => one.element.name === element.name);
    return new Set(namesakes.map((one) => attribute(one.element, field)));
  });
  return held.has(attribute(element, field));
}
