import type { Place } from '../../tree/places.js';
import type { Comparison } from './comparison.js';
import { featuresOf, likeness } from './likeness.js';
import type { Meaning } from './meaning.js';
import type { Pair, Pairing } from './pairing.js';
import { longestInOrder, type Match } from './sequences.js';

const ALIKE_IN_PLACE = 0.4;
const ALIKE_ELSEWHERE = 0.75;

/** A member with no partner yet. Members of one tag between the same two paired neighbours share a slot. */
interface Loose {
  place: Place;
  slot: string;
}

/** Pairs what was edited: members that are still much alike, then those that took each other's place. */
export function pairAlike(pairing: Pairing, comparison: Comparison): void {
  const { meaning } = comparison;
  const ordered = pairing.pairs.filter(([before]) => !meaning.isUnordered(before));
  const anchors = longestInOrder(ordered.map(([a, b]): Match => [a.index, b.index]).sort(([a], [b]) => a - b));
  const ours = inSlots(
    pairing.removed.filter((place) => comparison.isRenamable(place) && comparison.mayBeEdited(place)),
    anchors.map(([a]) => a),
    meaning,
  );
  const theirs = inSlots(
    pairing.added.filter((place) => comparison.isRenamable(place)),
    anchors.map(([, b]) => b),
    meaning,
  );
  // A slot's one old and one new member are paired below, however unlike they are.
  const needsWeighing = ([a, b]: [Loose[], Loose[]]): boolean =>
    a.length * b.length > 1 && comparison.mayWeigh(a.length, b.length);
  const groups = comparison.mayWeigh(ours.length, theirs.length)
    ? [[ours, theirs] as const]
    : bySlot(ours, theirs).filter(needsWeighing);
  const alike = groups.flatMap(([a, b]) => mostAlike(a, b, meaning));
  const taken = new Set(alike.flat());
  const free = ({ place }: Loose): boolean => !taken.has(place);
  const replaced = bySlot(ours.filter(free), theirs.filter(free))
    .filter(([a, b]) => a.length === b.length)
    .flatMap(([a, b]) => a.map(({ place }, index): Pair => [place, b[index]!.place]));
  pairing.take([...alike, ...replaced]);
}

function inSlots(members: Place[], anchors: number[], meaning: Meaning): Loose[] {
  let passed = 0;
  return members.map((place) => {
    while (passed < anchors.length && anchors[passed]! < place.index) passed++;
    // An unknown application's shape has no identity to go by, and one that is drawn again lands on top.
    const mayLieAnywhere = meaning.isUnordered(place) || meaning.rulesAt('box', place).some(({ evidence }) => evidence);
    return { place, slot: `${mayLieAnywhere ? -1 : passed} ${place.element.name}` };
  });
}

function bySlot(ours: Loose[], theirs: Loose[]): [Loose[], Loose[]][] {
  const slots = new Map<string, [Loose[], Loose[]]>();
  for (const member of ours) {
    if (!slots.has(member.slot)) slots.set(member.slot, [[], []]);
    slots.get(member.slot)?.[0].push(member);
  }
  for (const member of theirs) slots.get(member.slot)?.[1].push(member);
  return [...slots.values()];
}

function mostAlike(ours: Loose[], theirs: Loose[], meaning: Meaning): Pair[] {
  if (ours.length === 0 || theirs.length === 0) return [];
  const theirFeatures = theirs.map(({ place }) => featuresOf(place, meaning));
  const candidates: { score: number; pair: Pair }[] = [];
  for (const { place, slot } of ours) {
    const features = featuresOf(place, meaning);
    theirs.forEach((other, index) => {
      if (other.place.element.name !== place.element.name) return;
      const score = likeness(features, theirFeatures[index]!);
      const inPlace = other.slot === slot;
      if (score >= (inPlace ? ALIKE_IN_PLACE : ALIKE_ELSEWHERE)) {
        candidates.push({
          score: inPlace ? score + (ALIKE_ELSEWHERE - ALIKE_IN_PLACE) : score,
          pair: [place, other.place],
        });
      }
    });
  }
  const taken = new Set<Place>();
  const pairs: Pair[] = [];
  for (const { pair } of candidates.sort((a, b) => b.score - a.score)) {
    if (taken.has(pair[0]) || taken.has(pair[1])) continue;
    taken.add(pair[0]).add(pair[1]);
    pairs.push(pair);
  }
  return pairs;
}
