// Forty new paragraphs may be in any font, as one may.
import type { Place, TreeDifference } from '../../../src/kernel/index.js';
import type { Drafting } from '../../../src/toolkit/drafting/drafting.js';
import { fixedByOthers } from '../../../src/toolkit/drafting/original.js';
import { remembered } from '../../../src/toolkit/remembering.js';
import { placesUnder } from '../../../src/toolkit/tree/places.js';
import { isRun } from '../../../src/toolkit/tree/runs.js';

const PLACES_READ = 2000;

/** By tag, the fields that are the solver's choice in every new member among these differences. */
export function openFields(differences: TreeDifference[], drafting: Drafting): Record<string, string[]> {
  const { meaning, evidence } = drafting;
  // Where members of a kind also go, or a text is cut anew, the new ones are old content.
  const going = new Set(differences.flatMap((one) => (one.kind === 'removed' ? one.member.element.name : [])));
  const added = differences.flatMap((one) => (one.kind === 'added' ? one.member : []));
  const isOld = (member: Place): boolean =>
    going.has(member.element.name) || isRun(member.element) || drafting.isCarriedOver(member);
  const places = added.flatMap((member) => placesUnder(member)).slice(0, PLACES_READ);
  if (added.slice(0, PLACES_READ).some(isOld)) return {};
  const isFixed = fixedByOthers(added[0] ?? drafting.end, drafting);

  const verdicts = new Map<string, Map<string, boolean>>();
  for (const place of places) {
    const fields = remembered(verdicts, place.element.name, () => new Map<string, boolean>());
    for (const [field, value] of Object.entries(place.element.attributes)) {
      if (fields.get(field) === false || meaning.isDerived(place, field)) continue;
      fields.set(field, !isFixed(field) && evidence.whyFree(place, field, value) !== undefined);
    }
  }
  const open = [...verdicts].map(
    ([tag, fields]) => [tag, [...fields.keys()].filter((field) => fields.get(field))] as const,
  );
  return Object.fromEntries(open.filter(([, fields]) => fields.length > 0));
}
