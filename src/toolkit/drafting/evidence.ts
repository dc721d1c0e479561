import type { Element, Place, Quantity, RuleOf } from '../../kernel/index.js';
import { comparedFields } from '../meaning/comparison/fingerprint.js';
import { namesField } from '../meaning/comparison/meaning.js';
import { isUuid } from '../meaning/noise/index.js';
import { dayOf } from '../text/days.js';
import { isAbout, parseDecimal } from '../text/numbers.js';
import { isRefusedValue } from '../text/refused-values.js';
import { scaleOf, usualScales } from '../text/units.js';
import { tellingWords } from '../text/words.js';
import { attribute } from '../tree/elements.js';
import { isNameLike, wordsOf } from '../tree/naming/index.js';
import { placesUnder, TEXT, trailOf } from '../tree/places.js';
import type { RuledEdit } from './edit.js';
import { isFreeRank } from './ranks.js';

const MEMBERS_READ = 50;
const HALF_OF_WHAT_IS_SAID = /radius|^r[xy]?$/i;
const USUAL_SCALES = [60, 100, 1000, 3600, 86_400];
const COORDINATE = /(?:^|[._P])[xyz](?:pos)?$/i;
const DRAWN_TOKEN = /^_?(?=.*[a-f])[0-9a-f]{16,}$/;
const NO_VALUE = /^(?:true|false|none|normal|auto|default|yes|no|on|off|\p{L})$/iu;

/** So many values are 0 or 1 that a prompt's 0 or 1 says nothing of any one of them. */
function isUsualNumber(value: string): boolean {
  return /^-?[01]?(?:\.0*)?$/.test(value);
}

/** A decimal, or a fraction such as 8650/100. */
function numberOf(value: string): number | undefined {
  const [, above, below] = /^(-?[0-9]+)\/(10*)$/.exec(value) ?? [];
  return above === undefined ? parseDecimal(value) : Number(above) / Number(below);
}

/** A token that the seed already holds was not drawn anew: it refers to something. */
export function holdsValue({ attributes, children }: Element, value: string): boolean {
  return (
    Object.values(attributes).includes(value) ||
    children.some((child) => (typeof child === 'string' ? child === value : holdsValue(child, value)))
  );
}

/** What a field is called: `value` in <Property name="Radius"><Float value="5"/></Property> is the radius. */
export function keyFor({ element, parent }: Place, field: string): string {
  if (field !== TEXT && field !== 'value') return field;
  const isWrapped = parent?.element.children.length === 1;
  return (
    element.attributes.name ??
    element.attributes.key ??
    (isWrapped ? parent.element.attributes.name : undefined) ??
    element.name
  );
}

/** Weighs the prompt's evidence on each value of an edit. */
export class Evidence {
  /** The prompt's numbers that no required value accounts for, so that 10 mm can't be both a diameter and a height. */
  private readonly spare: Quantity[];

  constructor(private readonly edit: RuledEdit) {
    const required: [Place, string, string][] = [];
    for (const difference of edit.differences.slice(0, MEMBERS_READ)) {
      if (difference.kind === 'value') required.push([difference.after, difference.field, difference.is ?? '']);
      if (difference.kind !== 'added') continue;
      for (const place of placesUnder(difference.member).slice(0, MEMBERS_READ)) {
        const fields = comparedFields(place, edit.meaning).filter(
          ([field]) => !edit.meaning.fieldRule('open', place, field),
        );
        for (const [field, value] of fields) required.push([place, field, value]);
      }
    }
    // A number in words counts things, as in "add one frame"; it gives no place or size.
    this.spare = edit.prompt.quantities.filter(({ isSpelled }) => !isSpelled);
    for (const [place, field, value] of required) {
      const claimed = this.spare.findIndex(
        (quantity) => quantity.value > 1 && this.gives(quantity, place, field, value),
      );
      if (claimed >= 0) this.spare.splice(claimed, 1);
    }
  }

  /** Whether the prompt gives this value, in any way that it could be saved. */
  states(
    place: Place,
    field: string,
    value: string,
    quantities: readonly Quantity[] = this.edit.prompt.quantities,
  ): boolean {
    if (numberOf(value) === undefined || dayOf(value))
      return !NO_VALUE.test(value) && this.edit.prompt.statesText(value);
    return quantities.some((quantity) => this.gives(quantity, place, field, value));
  }

  /** Why a new member's field is the solver's choice, or undefined when it is required. */
  whyFree(place: Place, field: string, value: string): string | undefined {
    const { prompt, inferred } = this.edit;
    if (isRefusedValue(value, prompt) && field !== TEXT && !prompt.statedDate(value))
      return 'it holds a time that the prompt does not state';
    if (this.refersToFreeName(place, field, value)) return 'it refers to a new member whose name is free';
    if (inferred && (isUuid(value) || DRAWN_TOKEN.test(value)) && !holdsValue(this.edit.seed.element, value))
      return 'it is a token that the application drew';
    const rule = this.openRule(place, field, value);
    const words = [...(rule?.words ?? []), ...tellingWords(keyFor(place, field))];
    const isStated =
      this.states(place, field, value, rule ? this.spare : undefined) &&
      !this.isDefaultName(place, value) &&
      !(rule && isUsualNumber(value) && !COORDINATE.test(field));
    if (rule?.generated)
      return isStated && prompt.asksFor(field) ? undefined : (rule.reason ?? 'the application chooses it');
    if (isFreeRank(field, value, this.edit)) return 'the prompt leaves its place open';
    if (isStated) return undefined;
    if (rule && !this.wouldNotice(rule)) return undefined;
    if (COORDINATE.test(field) && prompt.freesPlace()) return 'the prompt leaves its place open';
    if (words.some((word) => prompt.waives(word)) && (field !== TEXT || rule))
      return 'the prompt says that it does not matter';
    if (
      rule &&
      !(rule.words ?? []).some((word) => prompt.asksFor(word)) &&
      !this.asksForFlag(field, value) &&
      !this.statesBeside(place, field, value)
    ) {
      return rule.reason ?? 'the prompt does not state it';
    }
    return inferred && prompt.isGiven && dayOf(value) ? 'it is a date that the prompt does not state' : undefined;
  }

  /** The prompt gives the value, which is more than a 0 or a 1, or it names the field. */
  speaksOf(place: Place, field: string, value: string): boolean {
    return (
      (!isUsualNumber(value) && this.states(place, field, value)) ||
      tellingWords(keyFor(place, field)).some((word) => this.edit.prompt.asksFor(word))
    );
  }

  /** The prompt uses one of the words that take this open field from the solver. */
  usesWordFor(place: Place, field: string): boolean {
    const { meaning, prompt } = this.edit;
    return meaning.fieldRule('open', place, field)?.words?.some((word) => prompt.asksFor(word)) ?? false;
  }

  /** Silence frees a field only in a prompt whose words for it rea would have understood. */
  private wouldNotice({ words = [] }: RuleOf<'open'>): boolean {
    const { prompt } = this.edit;
    return !prompt.isGiven || (words.length ? words.some((word) => prompt.knows(word)) : prompt.isRead);
  }

  /** With no profile, a name in words may be a setting's key. Only one that looks made up by the application is open. */
  private openRule(place: Place, field: string, value: string): RuleOf<'open'> | undefined {
    const rule = this.edit.meaning.fieldRule('open', place, field);
    const isKey = /(?:name|path|^id)$/i.test(field) && /^[^0-9]+$/.test(value) && !this.isDefaultName(place, value);
    return rule?.evidence && isKey ? undefined : rule;
  }

  private gives(quantity: Quantity, place: Place, field: string, value: string): boolean {
    const { value: given, unit } = quantity;
    const saved = numberOf(value);
    if (saved === undefined) return false;
    const rule = this.edit.meaning.fieldRule('unit', place, field);
    // "Slide 3" says which slide, and gives no length of what is on it.
    const isOrdinal = ({ element }: Place): boolean => this.edit.prompt.holds(`${element.name} ${given}`);
    if (rule && scaleOf(quantity, rule.units) === undefined && place.parent && trailOf(place.parent).some(isOrdinal))
      return false;
    const scales = rule ? [scaleOf(quantity, rule.units) ?? 1] : [1, ...usualScales(quantity)];
    const factors = [
      ...scales,
      ...(unit === '%' ? [0.01] : []),
      ...(HALF_OF_WHAT_IS_SAID.test(keyFor(place, field)) ? scales.map((scale) => scale / 2) : []),
    ];
    // With no profile to give the unit, a number may be saved in cents, seconds or thousandths.
    if (this.edit.inferred && given > 1 && Number.isInteger(saved)) factors.push(...USUAL_SCALES);
    return factors.some((factor) => isAbout(saved, given * factor));
  }

  refersToFreeName(place: Place, field: string, value: string): boolean {
    const { meaning, differences } = this.edit;
    const references = meaning.rulesAt('refers', place).filter(({ fields }) => namesField(fields, field));
    const names = new Set(references.flatMap((rule) => rule.as).filter((name) => name !== field));
    return [...names].some((name) =>
      differences.some(
        (one) =>
          one.kind === 'added' &&
          attribute(one.member.element, name) === value &&
          one.member !== place &&
          this.whyFree(one.member, name, value),
      ),
    );
  }

  /** "Bold" asks for `bold="true"`. */
  private asksForFlag(field: string, value: string): boolean {
    const words = tellingWords(field);
    return /^(?:true|false)$/.test(value) && words.length > 0 && words.every((word) => this.edit.prompt.asksFor(word));
  }

  /** A number that something else accounts for counts again where the prompt names the field too. */
  private statesBeside(place: Place, field: string, value: string): boolean {
    return (
      this.states(place, field, value) &&
      parseDecimal(value) !== undefined &&
      tellingWords(field).some((word) => this.edit.prompt.asksFor(word))
    );
  }

  /** "Cylinder", for an object of that type, is in the prompt without being asked for. "Sheet2" is no such word. */
  private isDefaultName(place: Place, value: string): boolean {
    const kindsOf = ({ name, attributes }: Element): string[] =>
      wordsOf(`${name} ${attributes.type ?? ''} ${attributes.class ?? ''}`);
    // With no profile, a label may lie deep in its object, and the object's type in another list.
    const isLabel = this.edit.inferred && isNameLike(keyFor(place, 'value'));
    const added = isLabel ? this.edit.differences.flatMap((one) => (one.kind === 'added' ? one.member : [])) : [];
    const kinds = [place, ...added].flatMap(({ element }) => kindsOf(element));
    return kinds.includes(value.toLowerCase()) && !this.edit.prompt.quotesExactly(value);
  }
}
