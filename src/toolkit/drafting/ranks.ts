// A new row with sequence="2" pushes its siblings down, so where its place is free their numbers are too.
import type { DifferenceOf, Exception } from '../../kernel/index.js';
import { pointerTo, pointerToField } from '../meaning/members/locate.js';
import { childPlaces } from '../tree/places.js';
import type { RuledEdit } from './edit.js';

const RANK = /^(?:pos|position|sequence|seq|(?:sort|display)?_?order|rank)$/i;
const MAX_SIBLINGS = 100;

export function isFreeRank(field: string, value: string, { prompt }: RuledEdit): boolean {
  return RANK.test(field) && /^[0-9]+$/.test(value) && prompt.freesPlace();
}

export function siblingRanks({ before, member }: DifferenceOf<'added'>, edit: RuledEdit): Exception[] {
  const { name, attributes } = member.element;
  const fields = Object.keys(attributes).filter((field) => isFreeRank(field, attributes[field] ?? '', edit));
  const siblings = fields.length ? childPlaces(before).filter(({ element }) => element.name === name) : [];
  if (siblings.length > MAX_SIBLINGS) return [];
  const reason = `it shifts with the place of the new ${name}`;
  return siblings.flatMap((sibling) =>
    fields.map((field) => ({ pointer: pointerToField(pointerTo(sibling, edit.meaning), field), reason })),
  );
}
