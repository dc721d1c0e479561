import type { Counterparts, Element, Place, Pointer } from '../../kernel/index.js';
import { remembered } from '../remembering.js';
import { isRefusedValue } from '../text/refused-values.js';
import { attribute, childElements, normalizeSpace, wholeText } from '../tree/elements.js';
import { bestSelector, selectorOf, SiblingIndex } from '../tree/naming/index.js';
import { childPlaces, keyOf, trailOf } from '../tree/places.js';
import {
  extendPointer,
  formatSelector,
  isExpressible,
  selectMembers,
  type Condition,
  type Selector,
} from '../tree/pointers/index.js';
import { holdsText } from '../tree/runs.js';
import { lineOf, parentsOf, type RuledEdit } from './edit.js';

const LONGEST_TEXT = 200;
const CHILDREN_TRIED = 12;

/** Names members by what every right solution holds too: never by position, nor by a value that saves change. */
export class Namer {
  private readonly indexes = new WeakMap<Element, SiblingIndex>();
  private readonly pointers = new Map<Place, Pointer | undefined>();
  /** The keys, in the end, of the elements whose text or members the edit touched. */
  private readonly rewritten = new Set<string>();

  constructor(private readonly edit: RuledEdit) {
    const holders = new Set(
      edit.differences.filter((one) => one.kind !== 'value' || one.field === '#text').map(({ after }) => after),
    );
    for (const holder of holders) for (const step of trailOf(holder)) this.rewritten.add(keyOf(step));
    for (const one of edit.differences) if (one.kind === 'added') this.rewritten.add(keyOf(one.member));
  }

  /** The element's pointer in the end, unless only position reaches a step of it. */
  pointerTo(pair: Counterparts): Pointer | undefined {
    return remembered(this.pointers, pair.after, () => {
      const parents = parentsOf(pair);
      if (!parents) return '/root';
      const above = this.pointerTo(parents);
      const selector = above === undefined ? undefined : this.selectorInEnd(pair);
      return selector && extendPointer(above!, 'children', formatSelector(selector));
    });
  }

  /** The element itself, or the nearest ancestor that has a pointer. */
  nearestNamed(pair: Counterparts): Counterparts & { pointer: Pointer } {
    const named = lineOf(pair).findLast((step) => this.pointerTo(step) !== undefined)!;
    return { ...named, pointer: this.pointerTo(named)! };
  }

  /** Names a member that the edit left as it was, or removed, alone among its siblings. */
  selectorOfUntouched(member: Place): Selector | undefined {
    return this.select(member, this.unreliableFields(member, undefined), () => true);
  }

  private selectorInEnd({ before, after }: Counterparts): Selector | undefined {
    const unreliable = this.unreliableFields(after, before.element);
    const changed = Object.keys(after.element.attributes).filter(
      (key) => attribute(before.element, key) !== after.element.attributes[key],
    );
    const isStable = (place: Place): boolean => !this.rewritten.has(keyOf(place));
    const renamed = (this.edit.meaning.identityRule(after)?.by ?? []).filter(
      (key) => changed.includes(key) && !unreliable.includes(key),
    );
    return (
      (renamed.length ? this.byIdentity(after, unreliable) : undefined) ??
      this.select(after, [...unreliable, ...changed], isStable)
    );
  }

  private select(member: Place, ignoring: string[], hasStableText: (place: Place) => boolean): Selector | undefined {
    const byAttributes = (): Selector | undefined =>
      bestSelector(this.edit.registry.all('selectorStrategy'), member.element, {
        aloneIn: [this.siblingsOf(member)],
        ignoring,
      });
    const byText = (): Selector | undefined => this.byText(member, hasStableText);
    // A paragraph is better known by its words than by its formatting.
    const isOnlyOne = this.siblingsOf(member).positionsOf(member.element.name).length === 1;
    if (holdsText(member.element) && !isOnlyOne) return this.byIdentity(member, ignoring) ?? byText();
    return this.byIdentity(member, ignoring) ?? byAttributes() ?? byText();
  }

  private byIdentity(member: Place, ignoring: string[]): Selector | undefined {
    const keys = (this.edit.meaning.identityRule(member)?.by ?? []).filter(
      (key) => attribute(member.element, key) !== undefined,
    );
    if (keys.length === 0 || keys.some((key) => ignoring.includes(key))) return undefined;
    const selector = selectorOf(member.element, keys);
    return this.siblingsOf(member).find(member.element, keys) >= 0 && selector.every(isExpressible)
      ? selector
      : undefined;
  }

  private byText(member: Place, hasStableText: (place: Place) => boolean): Selector | undefined {
    const textOf = ({ element }: Place): string => normalizeSpace(wholeText(element));
    const own: Condition[] =
      hasStableText(member) && holdsText(member.element) ? [{ on: 'text', value: textOf(member) }] : [];
    const ofChildren = (
      holdsText(member.element)
        ? []
        : childPlaces(member)
            .filter((child) => hasStableText(child) && this.readsInOneOrder(child))
            .slice(0, CHILDREN_TRIED)
    )
      .map((child): Condition => ({ on: 'child', key: child.element.name, value: textOf(child) }))
      .sort((a, b) => Number(this.edit.prompt.holds(b.value)) - Number(this.edit.prompt.holds(a.value)));
    const siblings = member.parent ? childElements(member.parent.element, member.element.name) : [];
    const condition = [...own, ...ofChildren].find(
      (one) =>
        one.value !== '' &&
        one.value.length <= LONGEST_TEXT &&
        isExpressible(one) &&
        !isRefusedValue(one.value) &&
        selectMembers(siblings, [one]).length === 1,
    );
    return condition && [...selectorOf(member.element, []), condition];
  }

  /** The text of members whose order means nothing may be strung together in any order. */
  private readsInOneOrder(place: Place): boolean {
    const children = place.element.children.length > 1 ? childPlaces(place) : [];
    return !children.some((child) => this.edit.meaning.isUnordered(child) && wholeText(child.element) !== '');
  }

  /** A generated identifier is safe once the seed holds it; a decimal may be spelled anew on any save. */
  private unreliableFields(member: Place, earlier: Element | undefined): string[] {
    const { meaning } = this.edit;
    const identity = meaning.identityRule(member)?.by ?? [];
    return Object.entries(member.element.attributes)
      .filter(([key, value]) => {
        if (meaning.isDerived(member, key))
          return !(identity.includes(key) && earlier && attribute(earlier, key) === value);
        return (
          isRefusedValue(value) || (value.includes('.') && meaning.fieldRule('numeric', member, key) !== undefined)
        );
      })
      .map(([key]) => key);
  }

  private siblingsOf({ parent, element }: Place): SiblingIndex {
    const owner = parent?.element ?? element;
    return this.indexes.get(owner) ?? this.indexes.set(owner, new SiblingIndex(owner.children)).get(owner)!;
  }
}
