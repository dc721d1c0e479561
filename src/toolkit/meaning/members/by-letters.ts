// "Highlight the last sentence" is done with its full stop or without, and a footnote may stand on either side of it.
import type { Element } from '../../../kernel/index.js';
import { childElements } from '../../tree/elements.js';
import { isEdgeMark, lettersOf } from '../../tree/letters.js';
import { isRun } from '../../tree/runs.js';
import type { PartialElement } from './matching.js';

type Meets = (element: Element, partial: PartialElement) => boolean;

/** The element shows the text of the wanted runs, each stretch with their attributes, and the wanted objects between them. */
export function meetsByLetters(element: Element, wanted: PartialElement[], meets: Meets): boolean {
  const children = childElements(element);
  const letters = lettersOf(children);
  const stretches = wanted.map((part) => (isRun(part) ? [...(part.text ?? '').normalize('NFC')] : []));
  if (letters.map(({ character }) => character).join('') !== stretches.flat().join('')) return false;
  const objects = children.flatMap((child, index) => (isRun(child) ? [] : [{ child, index }]));
  if (objects.length !== wanted.filter((part) => !isRun(part)).length) return false;

  const wordsBefore = (end: number): number => letters.slice(0, end).filter((one) => !isEdgeMark(one.character)).length;
  let start = 0;
  return wanted.every((part, position) => {
    const own = letters.slice(start, (start += stretches[position]!.length));
    if (!isRun(part)) {
      const stands = (index: number): number => wordsBefore(letters.filter(({ run }) => run < index).length);
      const found = objects.findIndex(({ child, index }) => stands(index) === wordsBefore(start) && meets(child, part));
      return found >= 0 && objects.splice(found, 1).length > 0;
    }
    const runs = new Set(own.flatMap(({ character, run }) => (isEdgeMark(character) ? [] : run)));
    return [...runs].every((run) => meets(children[run]!, { attributes: part.attributes, or: part.or }));
  });
}
