// The guard's exceptions point into the seed. A comparison with the demonstration needs them to point into that.
import type { Counterparts, Element, Exception, Piece, Place, Pointer } from '../../../src/kernel/index.js';
import type { Drafting } from '../../../src/toolkit/drafting/drafting.js';
import { mergeExceptions } from '../../../src/toolkit/drafting/exceptions.js';
import { align } from '../../../src/toolkit/meaning/comparison/align.js';
import { Comparison } from '../../../src/toolkit/meaning/comparison/comparison.js';
import { Meaning } from '../../../src/toolkit/meaning/comparison/meaning.js';
import { Allowances } from '../../../src/toolkit/meaning/guarding/allowances.js';
import { locate, pointerTo, pointerToField } from '../../../src/toolkit/meaning/members/locate.js';
import { remembered } from '../../../src/toolkit/remembering.js';
import { keyOf, rootPlace } from '../../../src/toolkit/tree/places.js';
import { withoutPlaces } from '../../../src/toolkit/tree/without.js';

type Others = Extract<Piece, { scope: 'whole' }>['others'];

/** The fields of a `matches_demonstration` of `whole` that leave to the other claims what they check or free. */
export function keptFreedoms(
  whole: Counterparts,
  others: Others,
  { seed, end, meaning }: Drafting,
): { without: Pointer[]; except: Exception[] } {
  const isInside = (place: Place, top: Place): boolean => keyOf(place).startsWith(keyOf(top));
  const inside = others
    .flatMap(({ exceptions }) => exceptions)
    .flatMap((exception) => {
      const located = locate(seed.element, exception.pointer ?? '');
      return located && isInside(located.place, whole.before) ? { exception, ...located } : [];
    });
  if (inside.length === 0) return { without: [], except: [] };

  // A new member that may be any of its kind is left out, and the attempt's own then counts as an allowed addition.
  const spend = new Allowances(
    seed.element,
    inside.map(({ exception }) => exception),
  ).additionBudget();
  const free = others
    .flatMap(({ differences }) => differences)
    .flatMap((one) => (one.kind === 'added' && spend(one.before, one.member.element) ? one.member : []));
  const counterpartOf = counterpartsIn(withoutPlaces(end.element, free), meaning);
  const except = inside.flatMap(({ exception: { reason, ...exception }, place, field }) => {
    const there = counterpartOf(place);
    return there ? { ...exception, pointer: pointerToField(pointerTo(there, meaning), field) } : [];
  });
  return { without: free.map((member) => pointerTo(member, meaning)), except: mergeExceptions(except) };
}

/** Finds what a place of another tree became in `root`. */
function counterpartsIn(root: Element, meaning: Meaning): (place: Place) => Place | undefined {
  const alignments = new Map<string, Map<number, Place>>();
  return function counterpartOf({ parent, index }): Place | undefined {
    if (!parent) return rootPlace(root);
    return remembered(alignments, keyOf(parent), () => {
      const there = counterpartOf(parent);
      const pairs = there ? align(parent, there, new Comparison(meaning)).pairs : [];
      return new Map(pairs.map(([before, after]) => [before.index, after]));
    }).get(index);
  };
}
