import type { TreeDifference } from '../../../kernel/index.js';
import { TEXT } from '../../tree/places.js';
import { byParagraph } from './by-paragraph.js';
import type { Meaning } from './meaning.js';
import { isDigest, sayDifference, sayField, sayMember, sayPlace, sayValues } from './wording.js';

export const DIFFERENCES_SAID = 3;

/** What became of the seed: `Orders!C14 was 3, is 4`. The first few, and how many more there are. */
export function sayDifferences(differences: readonly TreeDifference[], meaning: Meaning): string {
  return firstFew(differences, meaning, (one) => {
    if (one.kind !== 'value' || one.field !== TEXT) return sayDifference(one, meaning);
    const [place, [was, is]] = [sayPlace(one.before, meaning), sayValues(one.was, one.is)];
    return place.endsWith(was) && one.is !== undefined ? `${place} now reads ${is}` : sayDifference(one, meaning);
  });
}

/** How an attempt departs from a model, which it never was: `Orders!C14 should be 3, but is 4`. */
export function sayDepartures(differences: readonly TreeDifference[], meaning: Meaning): string {
  return firstFew(differences, meaning, (one) => {
    if (one.kind === 'order') return sayDifference(one, meaning).replace(/was moved$/, 'is in another place');
    if (one.kind !== 'value')
      return `${sayMember(one.member, meaning)} is ${one.kind === 'added' ? 'extra' : 'missing'}`;
    const [what, [wanted, found]] = [sayField(one.before, one.field, meaning), sayValues(one.was, one.is)];
    if (isDigest(one.was) && isDigest(one.is)) return `${what} differs`;
    if (one.field === TEXT && what.endsWith(wanted) && one.is !== undefined) return `${what} reads ${found}`;
    return `${what} should be ${wanted}, but is ${found}`;
  });
}

function firstFew(all: readonly TreeDifference[], meaning: Meaning, say: (one: TreeDifference) => string): string {
  const differences = byParagraph(all, meaning);
  const more = differences.length - DIFFERENCES_SAID;
  return [...differences.slice(0, DIFFERENCES_SAID).map(say), ...(more > 0 ? [`and ${more} more`] : [])].join('; ');
}
