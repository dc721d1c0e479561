// An application rewrites much as it saves. These tell what its user set from its own habits.
import type { Edit, Element, Place, Prompt } from '../../../src/kernel/index.js';
import { type Stored, type StoredTree } from '../../../src/toolkit/meaning/stored/stored-values.js';
import { tellingWords } from '../../../src/toolkit/text/words.js';
import { isElement } from '../../../src/toolkit/tree/elements.js';
import { localName } from '../../../src/toolkit/tree/naming/index.js';
import { isRun } from '../../../src/toolkit/tree/runs.js';
import type { StoredChange } from './stored-changes.js';
import { skimmed } from '../../../src/toolkit/tree/unparsed.js';
import { byName } from '../../../src/toolkit/remembering.js';

const USUAL = /^(?:|false|none|auto|normal|default|0)$/;

/** A length, a count or an address, which drift from save to save. */
export function isMeasure({ stored: { value = '' } }: StoredChange): boolean {
  return /^[-+.#]?[0-9]|[A-Z][0-9]+$|[0-9](?:pt|cm|mm|in|px)\b/.test(value) && !/^[01]$/.test(value);
}

/** A default that is now spelled out, or no longer. */
export function isUsual({ stored: { value } }: StoredChange): boolean {
  return value !== undefined && USUAL.test(value);
}

/** `<ptCount val="2"/><pt/><pt/>` and `<fonts count="1"><font/></fonts>` only say how many there are. */
export function isTally({ stored: { element, attribute, value, sites } }: StoredChange): boolean {
  const { place } = sites[0]!;
  const [name = '', holder] = attribute === 'val' ? [element, place.parent] : [attribute, place];
  if (!holder || !/count$/i.test(name)) return false;
  const tags = skimmed(holder.element)
    .children.filter(isElement)
    .filter((child) => attribute !== 'val' || localName(child.name) !== element)
    .map((child) => child.name);
  return [...new Set(tags)].some((tag) => String(tags.filter((one) => one === tag).length) === value);
}

/** `flipH` is flip, and `<keepNext val="true"/>` is keep and next. */
export function wordsFor({ stored: { element, attribute = 'val' } }: StoredChange): string[] {
  return tellingWords(attribute === 'val' ? element : attribute);
}

/** How many words of the prompt spell the value's whole name: two for `keepNext`, and for `trendline`. */
export function timesNamed(change: StoredChange, prompt: Prompt): number {
  const spelledBy = (word: string): number => {
    if (prompt.asksFor(word)) return 1;
    const cuts = Array.from({ length: Math.max(0, word.length - 5) }, (_, index) => index + 3);
    return cuts.some((cut) => prompt.asksFor(`${word.slice(0, cut)} ${word.slice(cut)}`)) ? 2 : -Infinity;
  };
  return Math.max(
    0,
    wordsFor(change).reduce((sum, word) => sum + spelledBy(word), 0),
  );
}

/** A habit shows on every element of a kind. What a user sets, most of them lack. */
export function isSelective({ stored }: StoredChange, withTag: (tag: string) => Stored | undefined): boolean {
  const { place } = stored.sites[0]!;
  const kind = stored.attribute === undefined || stored.attribute === 'val' ? place.parent : place;
  const like = kind && withTag(localName(kind.element.name));
  return like !== undefined && stored.holders.length <= like.holders.length / 2;
}

/** Where changes lie, told by the labels of their holders. */
export class Standings {
  private readonly edited: string;
  private old: string | undefined;

  constructor(
    private readonly baseline: StoredTree[],
    { differences }: Edit,
  ) {
    const paragraphOf = (place: Place): Place => (isRun(place.element) && place.parent ? place.parent : place);
    const places = differences.flatMap((one) => ('member' in one ? [one.member] : [one.before, one.after]));
    this.edited = [...new Set(places.map((place) => paragraphOf(place).element))].map(wordsIn).join('\n');
  }

  /** The content view shows a change there too, of which this may be a by-product. */
  isEdited({ labels }: StoredChange): boolean {
    return labels.some((label) => label !== '' && this.edited.includes(squashed(label)));
  }

  isUntouched(change: StoredChange): boolean {
    return change.labels.length > 0 && !this.isEdited(change) && change.labels.every((label) => this.isOld(label));
  }

  isOld(label: string): boolean {
    if (!/\p{L}/u.test(label)) return false;
    this.old ??= this.baseline.map(({ root }) => wordsIn(root)).join('\n');
    return this.old.includes(squashed(label));
  }
}

const isName = byName((key) => localName(key) === 'name');

function wordsIn(root: Element): string {
  const names = new Set<string>();
  const textIn = ({ attributes, children }: Element): string => {
    for (const key in attributes) if (isName(key)) names.add(attributes[key]!);
    return children.map((child) => (isElement(child) ? textIn(skimmed(child)) : child)).join('');
  };
  return [textIn(root), ...names].map(squashed).join('\n');
}

function squashed(text: string): string {
  return text.replace(/\s+/g, '');
}
