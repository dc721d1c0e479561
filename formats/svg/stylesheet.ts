import type { Element } from '../../src/kernel/index.js';
import { normalizeSpace, wholeText } from '../../src/toolkit/tree/elements.js';
import type { Source } from './source.js';

/** An element and those that it lies in, nearest first. */
export interface Lineage {
  node: Element;
  parent: Lineage | undefined;
}

interface StyleRule {
  /** From the element outwards: the tag, classes and id that each step needs, or `>`. */
  steps: string[][];
  rank: number;
  declarations: string;
}

const SIMPLE_STEP = /^(?:>|\*|[.#]?[A-Za-z0-9_-]+(?:[.#][A-Za-z0-9_-]+)*)$/;

/** The document's `style` elements, as far as they select by tag, class, id and nesting. */
export class Stylesheet {
  /** The rules that are not understood. They are kept as text, so that a change to one is seen. */
  readonly unread: string[] = [];
  private readonly byLastName = new Map<string, StyleRule[]>();
  private count = 0;

  constructor(private readonly source: Source) {
    const text = source.elements.flatMap((node) => (node.name === 'style' ? [wholeText(node)] : [])).join('\n');
    for (const block of withoutComments(text).split('}')) {
      const [selectors = '', ...body] = normalizeSpace(block).split('{');
      const declarations = body.join('{');
      for (const selector of body.length ? selectors.split(',') : []) {
        source.spend(1 + Math.floor(declarations.length / 100));
        if (body.length > 1 || !this.add(selector, declarations))
          this.unread.push(`${normalizeSpace(selector)} {${declarations.replaceAll(' ', '')}}`);
      }
    }
  }

  /** What applies to an element, weakest first. */
  declarationsFor(lineage: Lineage): string {
    if (this.count === 0) return '';
    const text = [...namesOf(lineage.node)]
      .flatMap((name) => this.byLastName.get(name) ?? [])
      .filter(({ steps }) => this.matches(steps, lineage))
      .sort((one, other) => one.rank - other.rank)
      .map(({ declarations }) => declarations)
      .join(';');
    this.source.spend(Math.floor(text.length / 100));
    return text;
  }

  private add(selector: string, declarations: string): boolean {
    const words = normalizeSpace(selector.replaceAll('>', ' > ')).split(' ');
    if (!words.every((word) => SIMPLE_STEP.test(word))) return false;
    const steps = words.reverse().map((word): string[] => word.match(/[.#]?[^.#]+/g) ?? []);
    const specificity = steps.flat().reduce((sum, name) => sum + weightOf(name), 0);
    const last = steps[0]?.at(-1) ?? '*';
    if (!this.byLastName.has(last)) this.byLastName.set(last, []);
    this.byLastName.get(last)?.push({ steps, rank: specificity * 1e7 + this.count++, declarations });
    return true;
  }

  private matches(steps: string[][], start: Lineage): boolean {
    let lineage: Lineage | undefined = start;
    let adjacent = true;
    for (const step of steps) {
      if (step[0] === '>') {
        adjacent = true;
        continue;
      }
      while (lineage && !this.fits(step, lineage.node)) lineage = adjacent ? undefined : lineage.parent;
      if (!lineage) return false;
      [lineage, adjacent] = [lineage.parent, false];
    }
    return true;
  }

  private fits(step: string[], node: Element): boolean {
    this.source.spend(1 + Math.floor((node.attributes.class ?? '').length / 100));
    const names = namesOf(node);
    return step.every((name) => names.has(name));
  }
}

function weightOf(name: string): number {
  return name.startsWith('#') ? 10_000 : name.startsWith('.') ? 100 : name === '*' || name === '>' ? 0 : 1;
}

function namesOf({ name, attributes }: Element): Set<string> {
  const classes = normalizeSpace(attributes.class ?? '').split(' ');
  return new Set(['*', name, `#${attributes.id ?? ''}`, ...classes.map((one) => `.${one}`)]);
}

export function withoutComments(text: string): string {
  return text.replace(/\/\*[^]*?(?:\*\/|$)/g, '');
}
