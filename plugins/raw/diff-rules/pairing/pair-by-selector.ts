// <Property name="Radius"/> is the same property at both ends, wherever it now stands among its siblings.
import { nameableAttributes } from '../../../../src/toolkit/tree/naming/index.js';
import type { MemberPairs } from './member-pairs.js';

/** Every member gets each strategy before any gets the next, so that a weak name never takes another's partner. */
export function pairBySelector(pairs: MemberPairs): void {
  const members = pairs.free('before').map((before) => {
    const member = pairs.before.at(before);
    return { before, member, attributes: nameableAttributes(member, pairs.numberedIds(member)) };
  });
  for (const strategy of pairs.lists.strategies) {
    for (const { before, member, attributes } of members) {
      if (!pairs.isFree('before', before)) continue;
      for (const keys of strategy.propose(attributes)) {
        const after = pairs.after.find(member, keys);
        if (!pairs.isFree('after', after) || pairs.before.find(member, keys) !== before) continue;
        pairs.pair(before, after, keys);
        break;
      }
    }
  }
}
