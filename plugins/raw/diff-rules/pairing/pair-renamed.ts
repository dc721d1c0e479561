// <layer name="Untitled" src="data/layer-00.png"/> becomes <layer name="Sun" src="data/layer-00.png"/>.
import type { Element } from '../../../../src/kernel/index.js';
import { identical } from '../../../../src/toolkit/meaning/comparison/identical.js';
import { attribute } from '../../../../src/toolkit/tree/elements.js';
import {
  identifiersOf,
  IDENTIFIERS,
  namesViewState,
  namingAttributes,
  NONE,
} from '../../../../src/toolkit/tree/naming/index.js';
import type { MemberPairs } from './member-pairs.js';

export function pairRenamed(pairs: MemberPairs): void {
  const named = pairs.free('before').map((position) => pairs.before.at(position));
  for (const tag of new Set(named.filter((one) => identifiersOf(one.attributes).length).map(({ name }) => name))) {
    const theirs = pairs.after.positionsOf(tag);
    pairs.before.positionsOf(tag).forEach((before, place) => {
      const after = theirs[place] ?? NONE;
      if (pairs.isFree('before', before) && pairs.isFree('after', after)) pairIfRenamed(pairs, before, after);
    });
  }
}

function pairIfRenamed(pairs: MemberPairs, before: number, after: number): void {
  const [was, is] = [pairs.before.at(before), pairs.after.at(after)];
  const identifier = renamedIdentifier(was, is);
  if (!identifier || pairs.after.find(was, [identifier]) !== NONE || pairs.before.find(is, [identifier]) !== NONE)
    return;
  if (!identical({ ...was, attributes: is.attributes }, is)) return;
  const ignoring = [identifier, ...pairs.numberedIds(was)];
  const keys = namingAttributes(pairs.lists.strategies, was, { aloneIn: [pairs.before, pairs.after], ignoring });
  if (!keys || pairs.after.find(was, keys) !== after) return;
  pairs.pair(before, after, keys);
  pairs.renamed.set(before, identifier);
}

/** View state may differ too, since renaming a layer selects it. */
function renamedIdentifier(was: Element, is: Element): string | undefined {
  const keys = Object.keys({ ...was.attributes, ...is.attributes });
  const [key = '', ...others] = keys.filter(
    (one) => attribute(was, one) !== attribute(is, one) && !namesViewState(one),
  );
  const isShared = key in was.attributes && key in is.attributes;
  return others.length === 0 && IDENTIFIERS.includes(key) && isShared ? key : undefined;
}
