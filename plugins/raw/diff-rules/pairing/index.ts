import { MemberPairs, type MemberLists, type PairingRule } from './member-pairs.js';
import { pairByPosition } from './pair-by-position.js';
import { pairBySelector } from './pair-by-selector.js';
import { pairInStep } from './pair-in-step.js';
import { pairNamedAtOneEnd } from './pair-named-at-one-end.js';
import { pairRenamed } from './pair-renamed.js';
import { pairUnchanged } from './pair-unchanged.js';

/** In order. What none of them pairs was added or removed. */
const PAIRING_RULES: PairingRule[] = [
  pairUnchanged,
  pairInStep,
  pairRenamed,
  pairBySelector,
  pairNamedAtOneEnd,
  pairByPosition,
];

export function pairMembers(lists: MemberLists): MemberPairs {
  const pairs = new MemberPairs(lists);
  for (const rule of PAIRING_RULES) if (pairs.hasFree('before') && pairs.hasFree('after')) rule(pairs);
  return pairs;
}
