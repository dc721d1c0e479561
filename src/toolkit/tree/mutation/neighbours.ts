import type { RawEdit, Site, Specimen, ViewPath } from '../../../kernel/index.js';
import {
  asElement,
  firstOf,
  holdsId,
  inTurn,
  isWorded,
  spreadOut,
  valueAt,
  valueKey,
  valuesUnder,
  wholeView,
  type Scalar,
} from './sites.js';

const EDITS_READ = 8;
/** A first save may touch every member, so only the most telling edits rule theirs out. */
const EDITS_AVOIDED = 3;
const VALUES_READ = 100_000;
const REACH = 12;

/** Another member of a list that the edit reached into. */
export interface Neighbour extends Site {
  edit: RawEdit;
  /** The way from the edited member down to the edit. */
  below: ViewPath;
  /** It has the edited member's tag. */
  alike: boolean;
}

/** The nearest first, at each level around each of the first edits. */
export function* neighboursOf({ edits, end }: Specimen): Iterable<Neighbour> {
  const taken = new Set<string>();
  for (const { path, after } of edits.slice(0, EDITS_AVOIDED))
    for (let length = path.length - (after === undefined ? 1 : 0); length > 0; length--)
      taken.add(path.slice(0, length).join('/'));

  function* around(edit: RawEdit, level: number): Iterable<Neighbour> {
    const above = edit.path.slice(0, level);
    const [list, position] = [valueAt(end, above), edit.path[level]];
    if (!Array.isArray(list) || typeof position !== 'number' || above.at(-1) === 'entries') return;
    const below = edit.path.slice(level + 1);
    const tag = asElement(below.length ? list[position] : (edit.after ?? edit.before?.value))?.name;
    for (let step = 0; step <= 2 * REACH; step++) {
      const index: number = position + (step % 2 ? -(step + 1) / 2 : step / 2);
      const [path, value] = [[...above, index], list[index]];
      if (value === undefined || (index === position && (below.length > 0 || edit.after !== undefined))) continue;
      if (taken.has(path.join('/')) || (typeof value === 'string' && !value.trim())) continue;
      taken.add(path.join('/'));
      yield { path, value, edit, below, alike: asElement(value)?.name === tag };
    }
  }
  // The last edits are taken too, since a file that is written anew starts with the changes that mean least.
  const chosen = new Set([...edits.slice(0, EDITS_READ), ...edits.slice(-EDITS_READ / 2)]);
  yield* inTurn([...chosen].flatMap((edit) => [...edit.path.keys()].reverse().map((level) => around(edit, level))));
}

/** Values from all over the file that the seed holds too, and so are likely the user's own. Each comes once. */
export function keptValues({ seed, end }: Specimen): Iterable<Site<Scalar>> {
  const [earlier = [], later = []] = [seed, end].map((view) => firstOf(valuesUnder(wholeView(view)), VALUES_READ));
  const known = new Set(earlier.map(({ value }) => valueKey(value)));
  const byValue = new Map(later.map((site) => [valueKey(site.value), site]));
  const kept = [...byValue].flatMap(([key, site]) => (known.has(key) && !holdsId(site) ? [site] : []));
  return inTurn([
    spreadOut(kept.filter(({ value }) => isWorded(value))),
    spreadOut(kept.filter(({ value }) => !isWorded(value))),
  ]);
}
