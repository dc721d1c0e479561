import type { Element } from '../../../src/kernel/index.js';
import { descendants, normalizeSpace, wholeText } from '../../../src/toolkit/tree/elements.js';

const LONGEST_TARGET = 60;

/**
 * What a cross-reference leads to. An application makes up a name such as `_Ref8812` anew each time, so the words of
 * the paragraph that holds such a bookmark stand for it.
 */
export class Anchors {
  private texts: Map<string, string> | undefined;

  /** `paragraphs` matches the tags of paragraphs, and `naming` is the attribute in which a bookmark has its name. */
  constructor(
    private readonly body: Element | undefined,
    private readonly paragraphs: RegExp,
    private readonly naming: string,
  ) {}

  target(name: string | undefined): string | undefined {
    if (!name?.startsWith('_')) return name;
    this.texts ??= this.read();
    return this.texts.get(name) ?? name;
  }

  private read(): Map<string, string> {
    const texts = new Map<string, string>();
    for (const paragraph of this.body ? descendants(this.body) : []) {
      if (!this.paragraphs.test(paragraph.name)) continue;
      const names = descendants(paragraph).flatMap(({ attributes }) => attributes[this.naming] ?? []);
      const words = names.length ? [...normalizeSpace(wholeText(paragraph))].slice(0, LONGEST_TARGET).join('') : '';
      for (const name of names) texts.set(name, words);
    }
    return texts;
  }
}
