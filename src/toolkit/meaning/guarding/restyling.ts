// {"pointer": PARAGRAPH, "allow": "restyling", "fields": ["highlight"]}: its words stay, and so does every other look of theirs.
import type { Counterparts, Place, TreeDifference } from '../../../kernel/index.js';
import { attribute } from '../../tree/elements.js';
import { lettersOf } from '../../tree/letters.js';
import { CASE, isRun } from '../../tree/runs.js';
import type { Meaning } from '../comparison/meaning.js';

/** The text whose runs a difference is about. */
export function textWithRunsOf(difference: TreeDifference): Counterparts | undefined {
  const { before, after } = difference;
  if (isRun(before.element)) return before.parent && after.parent && { before: before.parent, after: after.parent };
  const members =
    'member' in difference ? [difference.member] : difference.kind === 'order' ? difference.members.flat() : [];
  return members.some(({ element }) => isRun(element)) ? { before, after } : undefined;
}

/** The fields in which some letter of a text differs, or undefined if it has other letters. Their case counts as `CASE`. */
export function restyledFields({ before, after }: Counterparts, meaning: Meaning): string[] | undefined {
  const [ours, theirs] = [lettersOf(before.element.children), lettersOf(after.element.children)];
  if (ours.length !== theirs.length) return undefined;
  const [fields, compared] = [new Set<string>(), new Set<string>()];
  for (const [index, was] of ours.entries()) {
    const is = theirs[index]!;
    if (was.character.toLowerCase() !== is.character.toLowerCase()) return undefined;
    if (was.character !== is.character) fields.add(CASE);
    // A space takes most of its look from a neighbour.
    if (was.character.trim() === '' || compared.has(`${was.run} ${is.run}`)) continue;
    compared.add(`${was.run} ${is.run}`);
    for (const field of differingFields(runAt(before, was.run), runAt(after, is.run), meaning)) fields.add(field);
  }
  return [...fields];
}

function runAt(parent: Place, index: number): Place {
  return { element: parent.element.children[index] as Place['element'], parent, index };
}

function differingFields(was: Place, is: Place, meaning: Meaning): string[] {
  return Object.keys({ ...was.element.attributes, ...is.element.attributes }).filter(
    (field) =>
      !meaning.sameValue(was, field, attribute(was.element, field), attribute(is.element, field)) &&
      !(meaning.isDerived(was, field) && meaning.isDerived(is, field)),
  );
}
