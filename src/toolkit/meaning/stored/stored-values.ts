// What a file stores, counted with no regard to where it stands, which style holds it or which prefixes spell it.
import type { Element, Place, ReadResult, TreeView } from '../../../kernel/index.js';
import { byName, remembered } from '../../remembering.js';
import { childElements, descendants, element, isElement, normalizeSpace } from '../../tree/elements.js';
import { localName } from '../../tree/naming/index.js';
import { rootPlace } from '../../tree/places.js';
import { identical, sameAttributes } from '../comparison/identical.js';
import { lacksNames, skimmed, sourceOf } from '../../tree/unparsed.js';

const LONGEST_LABEL = 40;
/** Past this many, seeking each value in an element's source takes longer than reading the element. */
const MOST_SOUGHT = 20;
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
  const mayHold = only ? mayHoldAny(only) : () => true;
  for (const { entry, root } of trees) {
    const visit = (place: Place, outer: string | undefined): void => {
      const defined = styleDefinedBy(place.element);
      const style = defined ?? outer;
      const isWanted = defined === undefined && hasWantedTag(place.element.name);
      for (const value of isWanted ? valuesOf(place.element) : []) {
        const key = storedKey(value);
        if (keys && !keys.has(key)) continue;
        const stored = remembered(all, key, () => ({ ...value, sites: [], holders: [] }));
        stored.sites.push({ entry, place });
        if (style === undefined) stored.holders.push(place);
        else inStyles.push([stored, remembered(users, styleKey(entry, style), () => [])]);
      }
      for (const child of skimmedPlaces(place, mayHold)) visit(child, style);
    };
    visit(rootPlace(root), undefined);
  }
  const names = [...users.keys()].map((key) => key.slice(key.indexOf('\0') + 1));
  for (const { entry, root } of users.size > 0 ? trees : []) {
    const visit = (place: Place): void => {
      for (const name of stylesUsedBy(place.element)) users.get(styleKey(entry, name))?.push(place);
      skimmedPlaces(place, (child) => maySpell(child, names)).forEach(visit);
    };
    visit(rootPlace(root));
  }
  for (const [stored, styled] of inStyles) for (const user of styled) stored.holders.push(user);
  return all;
}

/** An embedded chart, in a folder of its own, has its own styles. */
function styleKey(entry: string | undefined, name: string): string {
  return `${entry?.slice(0, entry.lastIndexOf('/') + 1)}\0${name}`;
}

/** The children worth a look. One that was left unparsed is known by its index, and not by identity. */
function skimmedPlaces(parent: Place, isWorthy: (child: Element) => boolean): Place[] {
  const places: Place[] = [];
  parent.element.children.forEach((child, index) => {
    if (isElement(child) && isWorthy(child)) places.push({ element: skimmed(child), parent, index });
  });
  return places;
}

function mayHoldAny(values: StoredValue[]): (element: Element) => boolean {
  const isSpelled = ({ value }: StoredValue): boolean =>
    value !== undefined && !/^(?:true|false|on|off|0|1)$/.test(value);
  const lacks = (some: StoredValue[]): ((element: Element) => boolean) => {
    const tags = new Set(some.map(({ element }) => element));
    return tags.size > 0 ? lacksNames((name) => tags.has(localName(name))) : () => true;
  };
  const spelled = values.filter(isSpelled);
  const [lacksSpelled, lacksOthers] = [lacks(spelled), lacks(values.filter((value) => !isSpelled(value)))];
  const texts = spelled.map(({ value = '' }) => value);
  return (element) => !lacksOthers(element) || (maySpell(element, texts) && !lacksSpelled(element));
}

/** False only for an unparsed element in which no attribute has one of these values. */
function maySpell(element: Element, values: string[]): boolean {
  const source = values.length <= MOST_SOUGHT ? sourceOf(element) : undefined;
  if (source === undefined || source.includes('&')) return true;
  return values.some((value) => source.includes(value) || /[^!-~]/.test(value));
}

/** The values of which two versions may have different numbers of holders. What they share is not looked at. */
export function valuesInQuestion(before: StoredTree[], after: StoredTree[]): StoredValue[] {
  const balances = new Map<string, { value: StoredValue; balance: number }>();
  const uses = new Map<string, number>();
  let entry: string | undefined;
  const count = (element: Element, by: number): void => {
    for (const key of stylesUsedBy(element).map((name) => styleKey(entry, name)))
      uses.set(key, (uses.get(key) ?? 0) + by);
    for (const value of styleDefinedBy(element) === undefined ? valuesOf(element) : [])
      remembered(balances, storedKey(value), () => ({ value, balance: 0 })).balance += by;
  };
  const compare = (was: Element[], is: Element[]): void => {
    const [lost, gained] = unshared(was, is);
    for (let index = 0; index < Math.max(lost.length, gained.length); index++) {
      const [old, current] = [lost[index], gained[index]];
      if (old && current && differOnlyInText(old, current)) continue;
      const [one, other] = [old && skimmed(old), current && skimmed(current)];
      if (!one || !other || !storeAlike(one, other)) {
        if (one) count(one, -1);
        if (other) count(other, 1);
      }
      if (one?.children.some(isElement) || other?.children.some(isElement))
        compare(one ? childElements(one) : [], other ? childElements(other) : []);
    }
  };
  for (entry of new Set([...before, ...after].map((tree) => tree.entry))) {
    const rootsIn = (trees: StoredTree[]): Element[] =>
      trees.flatMap((tree) => (tree.entry === entry ? tree.root : []));
    compare(rootsIn(before), rootsIn(after));
  }
  const [had, has] = [stylesIn(before), stylesIn(after)];
  const isSettled = (key: string): boolean =>
    !uses.get(key) && identical(element('', {}, had.get(key)), element('', {}, has.get(key)));
  const inStyles = [...had, ...has].flatMap(([key, styles]) =>
    isSettled(key) ? [] : styles.flatMap((style) => descendants(style).flatMap(valuesOf)),
  );
  const changed = [...balances.values()].flatMap(({ value, balance }) => (balance === 0 ? [] : value));
  // A switch is told from an emptied container by the tag's own count.
  return [...changed, ...inStyles].flatMap((value) =>
    value.attribute === 'val' ? [value, { element: value.element }] : value,
  );
}

function unshared(was: Element[], is: Element[]): [Element[], Element[]] {
  const [lost, gained] = [was.filter((one, n) => one !== is[n]), is.filter((one, n) => one !== was[n])];
  if (lost.length < 2 && gained.length < 2) return [lost, gained];
  const [had, has] = [new Set(lost), new Set(gained)];
  return [lost.filter((one) => !has.has(one)), gained.filter((one) => !had.has(one))];
}

/** False for elements that are parsed. */
function differOnlyInText(one: Element, other: Element): boolean {
  const markupOf = (element: Element): string | undefined => sourceOf(element)?.replace(/>[^<>"']+</g, '>-<');
  const markup = markupOf(one);
  return markup !== undefined && markup === markupOf(other);
}

const lacksStyles = lacksNames((name) => name.endsWith('style'));

/** The definitions, by `styleKey`. */
function stylesIn(trees: StoredTree[]): Map<string, Element[]> {
  const styles = new Map<string, Element[]>();
  const visit = (holder: Element, entry: string | undefined): void => {
    const name = styleDefinedBy(holder);
    if (name !== undefined) remembered(styles, styleKey(entry, name), (): Element[] => []).push(holder);
    for (const child of holder.children) if (isElement(child) && !lacksStyles(child)) visit(child, entry);
  };
  for (const { root, entry } of trees) visit(root, entry);
  return styles;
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
