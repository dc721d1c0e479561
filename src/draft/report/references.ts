// <ope category="44"/> says little, until the draft shows that 44 is <cat key="44" name="Vet"/>.
import type { Element, Pointer, SelectorStrategy, ValueChange } from '../../kernel/index.js';
import { attribute, isElement } from '../../toolkit/tree/elements.js';
import { bestSelector, localName, SiblingIndex, wordsOf } from '../../toolkit/tree/naming/index.js';
import { extendPointer, formatSelector } from '../../toolkit/tree/pointers/index.js';
import { remembered } from '../../toolkit/remembering.js';
import { elementOf, stepsUp } from '../../toolkit/tree/steps.js';
import type { Reference } from '../draft.js';
import { cutText, startTag } from './compact.js';
import { lacksNames } from '../../toolkit/tree/unparsed.js';

const KEYS = ['key', 'id'];
const MOST_REFERENCES = 3;
const LONGEST_TAG = 200;
const SHORTEST_STEM = 3;

const lacksKeys = lacksNames((name) => KEYS.includes(name));

interface Located {
  element: Element;
  parent?: Located;
  position: number;
}

/** Finds the elements that a changed value stands for. Each tree is indexed once. */
export class References {
  private readonly keyed = new Map<Element, Map<string, Located[]>>();
  private readonly siblings = new Map<Element, SiblingIndex>();

  constructor(private readonly strategies: readonly SelectorStrategy[]) {}

  of(change: ValueChange): Reference[] {
    const [top, own] = [stepsUp(change.step).at(-1), elementOf(change.step)];
    const root = change.kind === 'removed' ? top?.before : top?.after;
    if (!top || !root || !own) return [];
    const found = heldValues(change, own).flatMap(([name, value]) => {
      const all = remembered(this.keyed, root, () => indexByKey({ element: root, position: 0 })).get(value) ?? [];
      const others = all.filter(({ element }) => element !== change.step.before && element !== change.step.after);
      const related = others.filter(({ element }) => sharesStem(name, element.name));
      const [target, ...rivals] = related.length > 0 ? related : others;
      return target && rivals.length === 0 ? [{ name, target, isRelated: related.length > 0 }] : [];
    });
    return found
      .sort((a, b) => Number(b.isRelated) - Number(a.isRelated))
      .slice(0, MOST_REFERENCES)
      .map(({ name, target }) => ({
        attribute: name,
        pointer: this.pointerTo(target, top.pointer),
        element: cutText(startTag(target.element), LONGEST_TAG),
      }));
  }

  private pointerTo({ element, parent, position }: Located, root: Pointer): Pointer {
    if (!parent) return root;
    const siblings = remembered(this.siblings, parent.element, () => new SiblingIndex(parent.element.children));
    const selector = bestSelector(this.strategies, element, { aloneIn: [siblings] });
    return extendPointer(this.pointerTo(parent, root), 'children', selector ? formatSelector(selector) : position);
  }
}

/** The values that may stand for something, each with the attribute, or the tag, that holds it. */
function heldValues(change: ValueChange, own: Element): [string, string][] {
  const { attribute: key, before, after } = change.place;
  const held: [string, string][] = change.target === 'element' ? Object.entries(own.attributes) : [];
  if (change.target === 'attribute' || change.target === 'text') held.push([key ?? own.name, after ?? before ?? '']);
  return held.filter(([name, value]) => value !== '' && !KEYS.includes(name));
}

function indexByKey(located: Located, index = new Map<string, Located[]>()): Map<string, Located[]> {
  const { element } = located;
  if (lacksKeys(element)) return index;
  const key = attribute(element, 'key');
  const id = attribute(element, 'id');
  if (key !== undefined) remembered(index, key, (): Located[] => []).push(located);
  if (id !== undefined && id !== key) remembered(index, id, (): Located[] => []).push(located);
  element.children.forEach(
    (child, position) => isElement(child) && indexByKey({ element: child, parent: located, position }, index),
  );
  return index;
}

/** As `payee` and `pay` do, or `resource-id` and `resource`. */
function sharesStem(name: string, tag: string): boolean {
  const stemsOf = (text: string): string[] => wordsOf(localName(text)).filter((word) => word.length >= SHORTEST_STEM);
  return stemsOf(name).some((word) => stemsOf(tag).some((other) => word.startsWith(other) || other.startsWith(word)));
}
