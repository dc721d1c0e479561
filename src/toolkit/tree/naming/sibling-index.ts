import type { Element, TreeNode } from '../../../kernel/index.js';
import { remembered } from '../../remembering.js';

/** What `find` answers when it finds no one position. */
export const NONE = -1;
export const SEVERAL = -2;

const LONG_LIST = 1000;
const SCANS_BEFORE_INDEX = 8;

interface TagIndex {
  positions: number[];
  holders?: Map<string, number[]>;
  byKeys: Map<string, Map<string, number>>;
}

/** Finds a parent's children by tag and attributes. Each set of attribute names is indexed once, when first asked for. */
export class SiblingIndex {
  private tags?: Map<string, TagIndex>;
  private scans = 0;

  constructor(readonly siblings: readonly TreeNode[]) {}

  at(position: number): Element {
    return this.siblings[position] as Element;
  }

  positionsOf(tag: string): readonly number[] {
    return this.indexOf(tag)?.positions ?? [];
  }

  /** The position of the one sibling with the member's tag and its values for `keys`, or `NONE` or `SEVERAL`. */
  find(member: Element, keys: readonly string[]): number {
    const index = this.indexOf(member.name);
    if (!index) return NONE;
    if (keys.length === 0) return index.positions.length === 1 ? (index.positions[0] as number) : SEVERAL;
    if (index.positions.length > LONG_LIST && this.scans++ < SCANS_BEFORE_INDEX) return this.scan(index, member, keys);
    const byValues = remembered(index.byKeys, keys.join('\0'), () => this.indexValues(index, keys));
    return byValues.get(valuesOf(member, keys)) ?? NONE;
  }

  private scan({ positions }: TagIndex, { attributes: wanted }: Element, keys: readonly string[]): number {
    const found = positions.filter((position) => {
      const { attributes } = this.at(position);
      return keys.every((key) => attributes[key] === wanted[key] && Object.hasOwn(attributes, key));
    });
    return found.length > 1 ? SEVERAL : (found[0] ?? NONE);
  }

  private indexOf(tag: string): TagIndex | undefined {
    if (!this.tags) {
      const tags = (this.tags = new Map<string, TagIndex>());
      this.siblings.forEach((sibling, position) => {
        if (typeof sibling === 'string') return;
        remembered(tags, sibling.name, (): TagIndex => ({ positions: [], byKeys: new Map() })).positions.push(position);
      });
    }
    return this.tags.get(tag);
  }

  private indexValues(index: TagIndex, keys: readonly string[]): Map<string, number> {
    const holders = (index.holders ??= this.holdersOf(index.positions));
    const fewest = keys.map((key) => holders.get(key) ?? []).reduce((a, b) => (b.length < a.length ? b : a));
    const byValues = new Map<string, number>();
    for (const position of fewest) {
      const sibling = this.at(position);
      if (!keys.every((key) => Object.hasOwn(sibling.attributes, key))) continue;
      const values = valuesOf(sibling, keys);
      byValues.set(values, byValues.has(values) ? SEVERAL : position);
    }
    return byValues;
  }

  private holdersOf(positions: readonly number[]): Map<string, number[]> {
    const holders = new Map<string, number[]>();
    for (const position of positions)
      for (const key of Object.keys(this.at(position).attributes))
        remembered(holders, key, (): number[] => []).push(position);
    return holders;
  }
}

function valuesOf({ attributes }: Element, keys: readonly string[]): string {
  return keys.length === 1 ? (attributes[keys[0] as string] ?? '') : JSON.stringify(keys.map((key) => attributes[key]));
}
