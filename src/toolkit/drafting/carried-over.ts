// A shape that moves to another layer, or into a new group, is added there; but nothing about it is the solver's choice.
import type { Place } from '../../kernel/index.js';
import { fingerprint } from '../meaning/comparison/fingerprint.js';
import { attribute } from '../tree/elements.js';
import { placesUnder } from '../tree/places.js';
import { isRun } from '../tree/runs.js';
import type { RuledEdit } from './edit.js';

const MAX_PLACES = 2000;

/** Says whether a member of the end is one that the edit removed elsewhere: equal to it, or under its generated id. */
export function carriedOver({ differences, meaning }: RuledEdit): (member: Place) => boolean {
  const marksOf = (place: Place): string[] => {
    const ids = (meaning.identityRule(place)?.by ?? []).filter((field) => meaning.isDerived(place, field));
    return [fingerprint(place, meaning), ...ids.flatMap((field) => attribute(place.element, field) ?? [])];
  };
  let removed: Set<string> | undefined;
  return (member) => {
    removed ??= new Set(
      differences
        .flatMap((one) => (one.kind === 'removed' ? placesUnder(one.member) : []))
        .slice(0, MAX_PLACES)
        .filter(({ element }) => !isRun(element))
        .flatMap(marksOf),
    );
    return removed.size > 0 && marksOf(member).some((mark) => removed?.has(mark));
  };
}
