// <turn q0="0" q1="0" q2="0.707" q3="0.707" angle="1.571" ax="0" ay="0" az="1"/> says one rotation twice.
import type { ContentRule, Element, Inference } from '../../src/kernel/index.js';

const QUATERNIONS = [/^q[0-3]$/i, /^q[wxyz]$/i];
const AXIS = /^(?:[oa]|axis_?)[xyz]$/i;
const ANGLE = /^(?:a|angle)$/i;
const ROUNDING = 1e-4;

export const rotationsInference: Inference = {
  name: 'rotations',
  infer: (samples) =>
    samples.tags.flatMap((at): ContentRule[] => {
      const named = (name: RegExp): string[] => [...samples.valuesOf(at).keys()].filter((field) => name.test(field));
      const areUnit = (fields: string[]): boolean =>
        samples.placesOf(at).every(({ element }) => Math.abs(lengthOf(element, fields) - 1) < ROUNDING);
      const fields = QUATERNIONS.map(named).find((some) => some.length === 4 && areUnit(some));
      if (!fields) return [];
      const evidence = 'the four numbers are always a unit quaternion';
      const [axis, angle] = [named(AXIS), named(ANGLE)];
      const isSaidTwice = axis.length === 3 && angle.length === 1 && areUnit(axis);
      const reason = 'the quaternion says the same';
      return [
        { rule: 'signless', at, fields: fields.sort().reverse(), evidence },
        ...(isSaidTwice ? [{ rule: 'derived' as const, at, fields: [...angle, ...axis], reason, evidence }] : []),
      ];
    }),
};

function lengthOf({ attributes }: Element, fields: string[]): number {
  return Math.hypot(...fields.map((field) => Number(attributes[field])));
}
