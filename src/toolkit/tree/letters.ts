// Where a text is cut into runs depends on who formatted it. Its letters, each with its run's look, do not.
import type { Element } from '../../kernel/index.js';
import { wholeText } from './elements.js';
import { CASE, isRun } from './runs.js';

const RECASED = new Map<string | undefined, (text: string) => string>([
  ['uppercase', (text) => text.toUpperCase()],
  ['lowercase', (text) => text.toLowerCase()],
  ['capitalize', (text) => text.replace(/(?<=^|\s)\p{L}/gu, (first) => first.toUpperCase())],
]);

/** One character, and the position of the run that holds it. */
export interface Letter {
  character: string;
  run: number;
}

/** Those of the runs among `children`, as they are shown. */
export function lettersOf(children: readonly (Element | string)[]): Letter[] {
  return children.flatMap((child, run) =>
    typeof child === 'string' || !isRun(child) ? [] : [...shownText(child)].map((character) => ({ character, run })),
  );
}

export function shownText(run: Element): string {
  const text = wholeText(run).normalize('NFC');
  return RECASED.get(run.attributes[CASE])?.(text) ?? text;
}

/** Whether this value of a run's `CASE` shows only as other letters would. Small capitals don't. */
export function isRecasing(value: string | undefined): boolean {
  return value === undefined || RECASED.has(value);
}

/** A selection of words may or may not take in the spaces and the punctuation at its ends. */
export function isEdgeMark(character: string): boolean {
  return /[\s.,;:!?'"()。、，；：！？]/u.test(character);
}
