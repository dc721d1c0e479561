// "eggs is listed twice: delete one." Either of the two lines may go.
import type { Drafter, Place } from '../../src/kernel/index.js';
import { contentCheck, draftingOf, type Drafting } from '../../src/toolkit/drafting/drafting.js';
import { exceptionsFor } from '../../src/toolkit/drafting/exceptions.js';
import { checkId } from '../../src/toolkit/drafting/labels.js';
import { fingerprint } from '../../src/toolkit/meaning/comparison/fingerprint.js';
import { wholeText } from '../../src/toolkit/tree/elements.js';
import { childPlaces } from '../../src/toolkit/tree/places.js';
import { holdsText } from '../../src/toolkit/tree/runs.js';

const REASON = 'the prompt does not say which copy goes';
const PINNING = [
  'exact place',
  'second',
  'later',
  'earlier',
  'lower',
  'upper',
  'top',
  'bottom',
  'end',
  'under',
  'section',
];

export const eitherCopyDrafter: Drafter = {
  name: 'either-copy',
  draftPiece(piece, edit) {
    if (piece.scope !== 'difference' || piece.difference.kind !== 'removed') return undefined;
    const { prompt } = edit;
    if (!prompt.isRead || !['duplicate', 'twice'].some((concept) => prompt.speaksOf(concept))) return undefined;
    const { difference, pointer } = piece;
    const { member } = difference;
    const drafting = draftingOf(edit);
    const { meaning } = drafting;
    const [siblings, text] = [childPlaces(difference.before), wholeText(member.element)];
    const copies = siblings.filter(({ element }) => wholeText(element) === text);
    const isPair = copies.length === 2 && new Set(copies.map((one) => fingerprint(one, meaning))).size === 1;
    const left = childPlaces(difference.after).filter(({ element }) => wholeText(element) === text);
    if (!holdsText(member.element) || !isPair || left.length !== 1 || saysWhich(siblings, text, drafting))
      return undefined;
    const matching = { name: member.element.name, text };
    return {
      differences: piece.differences,
      checks: [
        contentCheck(drafting, checkId('remove', member, drafting), 'member_count', { pointer, matching, equals: 1 }),
      ],
      exceptions: copies.flatMap((copy) => exceptionsFor({ ...difference, member: copy }, meaning, REASON)),
      free: [{ file: drafting.file, pointer, what: `which "${text}" is removed`, reason: REASON }],
    };
  },
};

/** By a word of place, a number, or a neighbour's text. */
function saysWhich(siblings: Place[], text: string, { prompt }: Drafting): boolean {
  const others = siblings.map(({ element }) => wholeText(element)).filter((other) => other !== text);
  return (
    PINNING.some((concept) => prompt.speaksOf(concept)) ||
    /[0-9]/.test(prompt.text.replace(text, '')) ||
    others.some((other) => /\p{L}{3}/u.test(other) && prompt.holds(other.replace(/^\P{L}+|\P{L}+$/gu, '')))
  );
}
