// What a file stores, counted with no regard to where it stands, which style holds it or which prefixes spell it.
import type { Element, Place, ReadResult, TreeView } from '../../../kernel/index.js';
import { byName, remembered } from '../../remembering.js';
import { childElements, isElement, normalizeSpace } from '../../tree/elements.js';
import { localName } from '../../tree/naming/index.js';
import { childPlaces, rootPlace } from '../../tree/places.js';
import { sameAttributes } from '../comparison/identical.js';

const LONGEST_LABEL = 40;
const SWITCHES: Record<string, string> = { '1': 'true', on: 'true', '0': 'false', off: 'false' };

/** An element's tag, or one of its attributes with its value. Names are without their prefixes. */
export interface StoredValue {
  element: string;
  attribute?: string;
  value?: string;
}

/** One XML tree of a file. */
export interface StoredTree {
  entry: string | undefined;
  root: Element;
}

export interface Stored extends StoredValue {
  /** Where it is written. */
  sites: { entry: string | undefined; place: Place }[];
  /** The elements that it holds for: its own, or in a style each that has the style. */
  holders: Place[];
}

export function storedTrees(result: ReadResult | undefined): StoredTree[] {
  if (result?.shape === 'tree') return [{ entry: undefined, root: result.view.root }];
  const entries = result?.shape === 'entries' ? result.view.entries : [];
  return entries.flatMap(({ name, shape, view }) =>
    shape === 'tree' ? { entry: name, root: (view as TreeView).root } : [],
  );
}

export function storedKey({ element, attribute = '', value = '' }: StoredValue): string {
  return `${element} ${attribute} ${SWITCHES[value] ?? value}`;
}

/** By `storedKey`, and with `only` just those. */
export function storedValues(trees: StoredTree[], only?: StoredValue[]): Map<string, Stored> {
  const keys = only && new Set(only.map(storedKey));
  const tags = only && new Set(only.map(({ element }) => element));
  const hasWantedTag = byName((name) => tags?.has(localName(name)) ?? true);
  const all = new Map<string, Stored>();
  const users = new Map<string, Place[]>();
  const inStyles: [Stored, Place[]][] = [];
  for (const { entry, root } of trees) {
    // An embedded chart, in a folder of its own, has its own styles.
    const usersOf = (name: string): Place[] =>
      remembered(users, `${entry?.slice(0, entry.lastIndexOf('/') + 1)} ${name}`, () => []);
    const visit = (place: Place, outer: Place[] | undefined): void => {
      const defined = styleDefinedBy(place.element);
      const styled = defined === undefined ? outer : usersOf(defined);
      for (const name of stylesUsedBy(place.element)) usersOf(name).push(place);
      const isWanted = defined === undefined && hasWantedTag(place.element.name);
      for (const value of isWanted ? valuesOf(place.element) : []) {
        const key = storedKey(value);
        if (keys && !keys.has(key)) continue;
        const stored = remembered(all, key, () => ({ ...value, sites: [], holders: [] }));
        stored.sites.push({ entry, place });
        if (styled) inStyles.push([stored, styled]);
        else stored.holders.push(place);
      }
      for (const child of childPlaces(place)) visit(child, styled);
    };
    visit(rootPlace(root), undefined);
  }
  for (const [stored, styled] of inStyles) for (const user of styled) stored.holders.push(user);
  return all;
}

/** The values of which two versions may have different numbers of holders. What they share is not looked at. */
export function valuesInQuestion(before: StoredTree[], after: StoredTree[]): StoredValue[] {
  const balances = new Map<string, { value: StoredValue; balance: number }>();
  const count = (element: Element, by: number): void => {
    for (const value of styleDefinedBy(element) === undefined ? valuesOf(element) : [])
      remembered(balances, storedKey(value), () => ({ value, balance: 0 })).balance += by;
  };
  const compare = (was: Element[], is: Element[]): void => {
    const [had, has] = [new Set(was), new Set(is)];
    const [lost, gained] = [was.filter((one) => !has.has(one)), is.filter((one) => !had.has(one))];
    for (let index = 0; index < Math.max(lost.length, gained.length); index++) {
      const [one, other] = [lost[index], gained[index]];
      if (!one || !other || !storeAlike(one, other)) {
        if (one) count(one, -1);
        if (other) count(other, 1);
      }
      if (one?.children.some(isElement) || other?.children.some(isElement))
        compare(one ? childElements(one) : [], other ? childElements(other) : []);
    }
  };
  const inStyles: StoredValue[] = [];
  const findStyles = (element: Element, isInStyle: boolean): void => {
    if (isInStyle) inStyles.push(...valuesOf(element));
    const holdsStyle = isInStyle || styleDefinedBy(element) !== undefined;
    for (const child of element.children) if (isElement(child)) findStyles(child, holdsStyle);
  };
  for (const { root } of [...before, ...after]) findStyles(root, false);
  for (const entry of new Set([...before, ...after].map((tree) => tree.entry))) {
    const rootsIn = (trees: StoredTree[]): Element[] =>
      trees.flatMap((tree) => (tree.entry === entry ? tree.root : []));
    compare(rootsIn(before), rootsIn(after));
  }
  const changed = [...balances.values()].flatMap(({ value, balance }) => (balance === 0 ? [] : value));
  // A switch is told from an emptied container by the tag's own count.
  return [...changed, ...inStyles].flatMap((value) =>
    value.attribute === 'val' ? [value, { element: value.element }] : value,
  );
}

function storeAlike(one: Element, other: Element): boolean {
  const isEmpty = one.children.length === 0;
  return one.name === other.name && isEmpty === (other.children.length === 0) && sameAttributes(one, other);
}

/** `<keepNext/>` and `<keepNext val="true"/>` say the same. */
function valuesOf({ name, attributes, children }: Element): StoredValue[] {
  const element = localName(name);
  const keys = Object.keys(attributes).filter((key) => !key.startsWith('xmlns'));
  if (keys.length === 0 && children.length === 0) return [{ element, attribute: 'val', value: 'true' }];
  const values = keys
    .filter((key) => !namesStyle(key) || !/name|id$/i.test(key))
    .map((key) => ({ element, attribute: localName(key), value: attributes[key]! }));
  return keys.some((key) => localName(key) === 'val') ? (namesStyle(name) ? [] : values) : [{ element }, ...values];
}

const namesStyle = byName((name) => /style/i.test(localName(name)));
const isVal = byName((key) => localName(key) === 'val');
const usesStyle = byName((key) => namesStyle(key) && key.endsWith('name'));

function styleDefinedBy({ name, attributes }: Element): string | undefined {
  if (!name.endsWith('style')) return undefined;
  return Object.entries(attributes).find(([key]) => /^(?:name|styleId)$/.test(localName(key)))?.[1];
}

function stylesUsedBy({ name, attributes }: Element): string[] {
  const used: string[] = [];
  for (const key in attributes) if (isVal(key) ? namesStyle(name) : usesStyle(key)) used.push(attributes[key]!);
  return used;
}

/** How a user knows a holder: by the first words of the nearest element around it that has a text or a name. */
export function labelOf(holder: Place): string {
  for (let place = holder; place.parent; place = place.parent) {
    const { element } = place;
    const named = Object.entries(element.attributes);
    const label =
      normalizeSpace(opening(element)).slice(0, LONGEST_LABEL).trim() ||
      named.find(([key]) => localName(key) === 'name')?.[1];
    if (label) return label;
  }
  return '';
}

function opening({ children }: Element): string {
  let text = '';
  for (const child of children) {
    if (text.trim().length > 2 * LONGEST_LABEL) break;
    text += typeof child === 'string' ? child : opening(child);
  }
  return text;
}

export function sayStored({ element, attribute, value }: StoredValue): string {
  return attribute === undefined ? `<${element}>` : `<${element} ${attribute}=${JSON.stringify(value)}>`;
}
