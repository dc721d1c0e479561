// "Add a copy of the buoy, 100 px to its right": what the copy shares with its original is no choice of the solver's.
import type { Place } from '../../kernel/index.js';
import { featuresOf, likeness } from '../meaning/comparison/likeness.js';
import { attribute } from '../tree/elements.js';
import { childPlaces } from '../tree/places.js';
import type { RuledEdit } from './edit.js';

const SIBLINGS_TRIED = 500;
const LEAST_LIKENESS = 0.5;
const PLACE = /^(?:anchor_|Placement\.P)?[xyz](?:pos)?$/i;

/** Says which open fields of a new member the prompt fixes through another member. */
export function fixedByOthers(member: Place, edit: RuledEdit): (field: string) => boolean {
  const original = edit.prompt.speaksOf('copy of a member') ? originalOf(member, edit) : undefined;
  return (field) => {
    if (PLACE.test(field)) return edit.prompt.speaksOf('offset');
    return original !== undefined && attribute(original.element, field) === attribute(member.element, field);
  };
}

function originalOf(member: Place, { differences, meaning }: RuledEdit): Place | undefined {
  const container = differences.find((one) => one.kind === 'added' && one.member === member)?.before;
  const features = featuresOf(member, meaning);
  const candidates = (container ? childPlaces(container) : [])
    .filter(({ element }) => element.name === member.element.name)
    .slice(0, SIBLINGS_TRIED);
  const scores = candidates.map((candidate) => likeness(features, featuresOf(candidate, meaning)));
  const best = Math.max(LEAST_LIKENESS, ...scores);
  return candidates[scores.indexOf(best)];
}
