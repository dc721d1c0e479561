// The price in C14 is right, and the one in C15 was changed too.
import type { Mutant, Mutator, Site, Specimen } from '../../src/kernel/index.js';
import {
  firstOf,
  holdsId,
  inTurn,
  isWorded,
  nearMiss,
  neighboursOf,
  sayPath,
  sayValue,
  setTo,
  valueAt,
  valuesUnder,
  keptValues,
  type Scalar,
} from '../../src/toolkit/tree/mutation/index.js';

const VALUES_READ = 40;

export const neighbourChangedMutator: Mutator = {
  name: 'neighbour-changed',
  title: 'The right edit, and another value changed',
  expect: 'reject',
  *mutate(specimen) {
    for (const sites of inTurn([inNeighbours(specimen), besideEdits(specimen), anywhere(specimen)]))
      yield changing(specimen, sites);
  },
};

type Copies = [Site<Scalar>, ...Site<Scalar>[]];

function changing({ end }: Specimen, copies: Copies): Mutant {
  const [{ path, value }] = copies;
  const what = `${sayPath(end, path)} was ${sayValue(value)}, and is ${sayValue(nearMiss(value))}`;
  return { what, patches: copies.map((copy) => setTo(copy, nearMiss(value))) };
}

/** The field that the edit changed, in the members beside its own; or else what they say. */
function* inNeighbours(specimen: Specimen): Iterable<Copies> {
  for (const neighbour of neighboursOf(specimen)) {
    const values = firstOf(valuesUnder(neighbour), VALUES_READ).filter((site) => !holdsId(site));
    const same = [...neighbour.path, ...neighbour.below].join('/');
    const chosen =
      values.find(({ path }) => path.join('/') === same) ??
      values.find(({ value }) => isWorded(value)) ??
      values.at(-1);
    if (chosen) yield [chosen, ...values.filter((site) => site !== chosen && site.value === chosen.value)];
  }
}

/** The edited member's other fields, which too wide an exception would free. */
function* besideEdits({ edits, end }: Specimen): Iterable<Copies> {
  for (const edit of edits.slice(0, 3)) {
    if (typeof edit.path.at(-1) !== 'string') continue;
    const path = edit.path.slice(0, -1);
    for (const site of firstOf(valuesUnder({ path, value: valueAt(end, path) ?? null }), VALUES_READ))
      if (site.path.at(-1) !== edit.path.at(-1) && !holdsId(site)) yield [site];
  }
}

function* anywhere(specimen: Specimen): Iterable<Copies> {
  for (const site of keptValues(specimen)) yield [site];
}
