// The entries of `except` by which a comparing check lets a right attempt through.
import type { Check, Element, Exception, Place, TreeDifference } from '../kernel/index.js';
import { exceptionsFor, mergeExceptions } from '../toolkit/drafting/exceptions.js';
import { wholeView } from '../toolkit/drafting/saved-trees.js';
import { comparePlaces } from '../toolkit/meaning/comparison/compare-trees.js';
import { Meaning } from '../toolkit/meaning/comparison/meaning.js';
import { sayDepartures, sayDifferences } from '../toolkit/meaning/comparison/say-differences.js';
import { withFirstSaves } from '../toolkit/meaning/first-saves.js';
import { Allowances } from '../toolkit/meaning/guarding/allowances.js';
import { DamageFinder } from '../toolkit/meaning/guarding/damage.js';
import { isAppearance } from '../toolkit/meaning/guarding/appearance.js';
import { narrowRemedyFor } from '../toolkit/meaning/guarding/remedy.js';
import { locate, pointerTo, pointerToField } from '../toolkit/meaning/members/locate.js';
import { isSideFile } from '../toolkit/side-files.js';
import { element, wholeText } from '../toolkit/tree/elements.js';
import { keyOf, placesUnder, rootPlace, TEXT, trailOf } from '../toolkit/tree/places.js';
import { withoutPlaces } from '../toolkit/tree/without.js';
import type { Evidence, Known } from './evidence.js';
import { sayAllowed } from './say-allowed.js';

const REASON = 'a right attempt did this';

/** Whether a changed value is allowed as `narrowly` sees fit, or only as the attempt has it. */
export type Reach = 'usual' | 'exact';

export interface Allowed {
  check: Check;
  /** What it now lets through, in words. */
  said: string;
  entries: number;
  /** Where the attempt made the edit itself otherwise: the checks that ask for its way, as an alternative. */
  instead?: Check[];
}

/** For `rest_unchanged`: what the attempt changed in the seed. */
export async function guardAllowing(guard: Check, attempt: Known, evidence: Evidence, reach: Reach): Promise<Allowed> {
  const { seed, demonstration } = evidence.baselines;
  const except = (guard.except ?? []) as Exception[];
  const files = new Set([seed, demonstration, attempt.documents].flatMap((state) => state.list(guard.file)));
  const [added, said]: [Exception[], string[]] = [[], []];
  for (const path of files) {
    const own = except.filter(({ file = guard.file }) => file === path);
    const isSide = path !== guard.file && isSideFile(path.slice(guard.file.length + 1), files);
    if (isSide || own.some(({ pointer }) => pointer === undefined)) continue;
    const from = (path === guard.file && (guard.from as string | undefined)) || path;
    const [was, shown, is] = (
      await Promise.all([seed.content(from), demonstration.content(path), attempt.documents.content(path)])
    ).map(wholeView);
    if (path !== guard.file && (seed.digest(path) === undefined) !== (attempt.documents.digest(path) === undefined)) {
      added.push({ file: path, reason: REASON });
      said.push(`${path} was ${seed.digest(path) === undefined ? 'added' : 'deleted'}`);
    } else if (is) {
      const before = was?.view.root ?? element(is.view.root.name);
      const meaning = new Meaning(
        withFirstSaves(is.rules, before, [is.view.root], guard.exact as string[] | undefined),
      );
      const finder = new DamageFinder(before, meaning, new Allowances(before, own));
      const damage = finder.damageAmong(finder.changesIn(is.view.root), shown ? finder.changesIn(shown.view.root) : []);
      added.push(
        ...narrowly(damage, meaning, reach, own).map((one) => (path === guard.file ? one : { file: path, ...one })),
      );
      const freed = damage.filter((one) => isFreed(one, meaning, reach, own));
      if (damage.length > 0) said.push(`in ${path}, ${sayAllowed(damage, freed, meaning, sayDifferences)}`);
    }
  }
  return {
    check: { ...guard, except: mergeExceptions([...except, ...added]) },
    said: said.join('; '),
    entries: added.length,
  };
}

/** For `matches_demonstration` and `nothing_extra`: how the attempt differs from the demonstration. */
export async function comparisonAllowing(
  check: Check,
  attempt: Known,
  { baselines }: Evidence,
  reach: Reach,
): Promise<Allowed | undefined> {
  const contents = [baselines.seed, baselines.demonstration, attempt.documents].map((state) =>
    state.content(check.file),
  );
  const [was, shown, is] = (await Promise.all(contents)).map(wholeView);
  if (!shown || !is) return undefined;
  const leftOut = ((check.without ?? []) as string[]).flatMap((one) => locate(shown.view.root, one)?.place ?? []);
  const model = withoutPlaces(shown.view.root, leftOut);
  const rules = was
    ? withFirstSaves(is.rules, was.view.root, [shown.view.root, is.view.root], check.exact as string[] | undefined)
    : is.rules;
  const meaning = new Meaning(rules, check.any_spelling as boolean | undefined);
  const [wanted, found] = [model, is.view.root].map(
    (root) => locate(root, (check.pointer as string | undefined) ?? '/root')?.place,
  );
  if (!wanted || !found) return undefined;
  const changes = comparePlaces(wanted, found, meaning);
  if (check.kind === 'nothing_extra') {
    const more = [...new Set(changes.flatMap(extrasIn))].filter(
      (one) => !((check.allow ?? []) as string[]).includes(one),
    );
    const said = `a new ${(check.members as string[]).join(' or ')} has ${more.map((one) => one.replace('@', ' ')).join(', ')}`;
    return { check: { ...check, allow: [...((check.allow ?? []) as string[]), ...more] }, said, entries: more.length };
  }
  const except = (check.except ?? []) as Exception[];
  const differences = new DamageFinder(model, meaning, new Allowances(model, except)).damageAmong(changes, []);
  const isEdited = editedIn(was?.view.root ?? element(model.name), model, meaning);
  const otherwise = differences.filter((one) => one.kind === 'value' && isEdited(one.before, one.field));
  const allowing = (some: TreeDifference[]): Check => {
    const all = mergeExceptions([...except, ...narrowly(some, meaning, reach, except)]);
    return all.length > 0 ? { ...check, except: all } : check;
  };
  const freed = differences.filter((one) => !otherwise.includes(one) && isFreed(one, meaning, reach, except));
  return {
    check: allowing(differences.filter((one) => !otherwise.includes(one))),
    ...(otherwise.length > 0 && {
      instead: [allowing(differences), ...otherwise.flatMap((one) => pinned(check.file, one, meaning))],
    }),
    said: `beside the demonstration, ${sayAllowed(differences, freed, meaning, sayDepartures)}`,
    entries: differences.length,
  };
}

/** Says whether the demonstration's edit set a field. To free such a field would let any value pass. */
function editedIn(seed: Element, end: Element, meaning: Meaning): (place: Place, field: string) => boolean {
  const edits = new Set(
    comparePlaces(rootPlace(seed), rootPlace(end), meaning).flatMap((one) =>
      one.kind === 'value' ? `${keyOf(one.after)} ${one.field}` : one.kind === 'added' ? keyOf(one.member) : [],
    ),
  );
  return (place, field) =>
    edits.has(`${keyOf(place)} ${field}`) || trailOf(place).some((step) => edits.has(keyOf(step)));
}

function pinned(file: string, difference: TreeDifference, meaning: Meaning): Check[] {
  if (difference.kind !== 'value') return [];
  const { after, field, is: value } = difference;
  const [where, pointer] = [{ file, view: 'content' } as const, pointerTo(after, meaning)];
  if (field === TEXT) return [{ kind: 'text_equals', ...where, pointer, value: wholeText(after.element) }];
  const at = { ...where, pointer: pointerToField(pointer, field) };
  return [value === undefined ? { kind: 'value_absent', ...at } : { kind: 'value_equals', ...at, value }];
}

function extrasIn(difference: TreeDifference): string[] {
  if (difference.kind === 'value')
    return difference.was === undefined ? [`${difference.after.element.name}@${difference.field}`] : [];
  if (difference.kind !== 'added') return [];
  return placesUnder(rootPlace(difference.member.element)).flatMap(({ element: { name, attributes } }) => [
    name,
    ...Object.keys(attributes).map((field) => `${name}@${field}`),
  ]);
}

function narrowly(differences: TreeDifference[], meaning: Meaning, reach: Reach, known: Exception[]): Exception[] {
  return differences.flatMap((difference) => {
    if (difference.kind === 'order') return exceptionsFor(difference, meaning, REASON);
    const entry = { ...narrowRemedyFor(difference, meaning), reason: REASON };
    if (difference.kind !== 'value' || isFreed(difference, meaning, reach, known)) return entry;
    return { ...entry, to: [difference.is ?? null] };
  });
}

/**
 * One attempt mends a typo in a cell, and the next may spoil that cell, so content may become only what the attempt made it.
 * A value is freed if it is a look, if the format can't tell looks from content, or once right attempts give it two values.
 */
function isFreed(difference: TreeDifference, meaning: Meaning, reach: Reach, known: Exception[]): boolean {
  if (difference.kind !== 'value' || reach !== 'usual') return false;
  const tellsLooks = meaning.rules.some(({ rule }) => rule === 'appearance');
  const entry = narrowRemedyFor(difference, meaning);
  const varies = known.some(({ pointer, to }) => to && pointer === entry.pointer);
  return !tellsLooks || varies || isAppearance(difference, meaning);
}
