// Groups attempts by what they did, so that an author reads a dozen rows and not a thousand.
import { resolvedTaskOf, type Bundle } from '../bundle/open-bundle.js';
import { folderHome } from '../grade/documents/folder-home.js';
import { HomeDocuments } from '../grade/documents/home-documents.js';
import { gradeAttempt } from '../grade/grade-attempt.js';
import { allChecks } from '../grade/task-checks.js';
import type { CheckResult, Documents, Environment } from '../kernel/index.js';
import { remembered } from '../toolkit/remembering.js';
import { changesIn, differencesBetween, filesToCompare, sayOne, type Difference } from './differences.js';

/** Attempts that differ in the same places get a row each up to this many, and the rarer ones then share one. */
const MOST_ROWS_FOR_A_PLACE = 3;
const MOST_EXAMPLES = 3;
const CHANGES_SAID = 2;
const FIELDS_SAID = 2;
/** A failure with no more changes than this may be a right attempt. */
const NEAR_MISS = 2;

type Label = 'right' | 'wrong';

export interface Group {
  homes: string[];
  passed: boolean;
  /** What its attempts did, beside the demonstration. */
  summary: string;
  /** A pass that differs from the demonstration, or a failure that differs only a little, unless it is labelled. */
  worth_a_look: boolean;
  /** The label of an attempt that the bundle keeps, and that did the same. */
  labelled: Label | null;
  /** Those of `homes` that stand for it: one, or one for each of a few of its different values. */
  examples: string[];
  /** Of the first example. */
  differences: Omit<Difference, 'place' | 'change'>[];
  failures: CheckResult[];
}

/** Attempts with the same content and verdict. */
export interface Alike {
  homes: string[];
  failures: CheckResult[];
  differences: Difference[];
  isUnedited: boolean;
  labelled: Label | null;
}

export async function alikeAttempts(outer: Environment, bundle: Bundle, homes: readonly string[]): Promise<Alike[]> {
  const { limits, rules } = bundle.manifest;
  const environment = { ...outer, limits };
  const { task, baselines } = resolvedTaskOf(bundle);
  const { seed, demonstration } = baselines;
  const checks = allChecks(task);
  const modelFiles = filesToCompare(checks, bundle.recording.documents, [seed, demonstration]);
  const filesIn = (state: Documents): string[] => [...new Set([...modelFiles, ...filesToCompare(checks, [], [state])])];
  const isEdit = (await differencesBetween(demonstration, seed, modelFiles, seed)).length > 0;
  const kept = new Set<string>();
  for (const { attempt, documents } of bundle.recording.labelled ?? []) {
    const state = documents.withRules(rules);
    kept.add(JSON.stringify([attempt.right, await differencesBetween(demonstration, state, filesIn(state), seed)]));
  }
  const byBytes = new Map<string, Promise<Difference[]>>();
  const alike = new Map<string, Alike>();
  for (const [index, home] of homes.entries()) {
    if (index % 100 === 99) outer.progress(`Read ${index + 1} of ${homes.length} attempts`);
    const attempt = new HomeDocuments(environment, folderHome(home, limits), rules);
    const { results } = await gradeAttempt(environment, task, attempt, baselines);
    const failures = results.filter(({ passed }) => !passed);
    const files = filesIn(attempt);
    const bytes = JSON.stringify(files.map((file) => [file, attempt.digest(file)]));
    const differences = await remembered(byBytes, bytes, () => differencesBetween(demonstration, attempt, files, seed));
    const key = keyOf({ failures, differences });
    const label: Label = failures.length === 0 ? 'right' : 'wrong';
    const known = alike.get(key) ?? {
      ...{ homes: [], failures, differences },
      labelled: kept.has(JSON.stringify([label === 'right', differences])) ? label : null,
      isUnedited:
        isEdit && differences.length > 0 && (await differencesBetween(seed, attempt, files, seed)).length === 0,
    };
    alike.set(key, known).get(key)?.homes.push(home);
  }
  return [...alike.values()];
}

/** Those that were found in several shares of the homes are joined first. */
export function groupsOf(found: Alike[]): Group[] {
  const alike = new Map<string, Alike>();
  for (const one of found) {
    const first = alike.get(keyOf(one));
    alike.set(keyOf(one), first ? { ...first, homes: [...first.homes, ...one.homes] } : one);
  }
  return rowsOf([...alike.values()])
    .sort(byInterest)
    .map(groupOf);
}

function keyOf({ failures, differences }: Pick<Alike, 'failures' | 'differences'>): string {
  return JSON.stringify([failures.map(({ id }) => id), differences]);
}

function rowsOf(all: Alike[]): Alike[][] {
  const byPlace = new Map<string, Alike[]>();
  for (const one of all.toSorted((a, b) => b.homes.length - a.homes.length)) {
    const key = JSON.stringify([
      one.failures.map(({ id }) => id),
      one.differences.map(({ place }) => place),
      one.isUnedited,
      one.labelled,
    ]);
    remembered(byPlace, key, () => []).push(one);
  }
  return [...byPlace.values()].flatMap((some) => {
    if (some.length <= MOST_ROWS_FOR_A_PLACE) return some.map((one) => [one]);
    const common = some.slice(0, MOST_ROWS_FOR_A_PLACE - 1).filter(({ homes }) => homes.length > 1);
    return [...common.map((one) => [one]), some.slice(common.length)];
  });
}

function isWorthALook({ failures, differences, isUnedited, labelled }: Alike): boolean {
  if (labelled) return false;
  return failures.length === 0 ? differences.length > 0 : !isUnedited && changesIn(differences).length <= NEAR_MISS;
}

/** Those worth a look come first. Then passes that differ most, failures that differ least, then the unedited, and last those like the demonstration. */
function byInterest(some: Alike[], others: Alike[]): number {
  const rank = (row: Alike[]): number[] => {
    const { failures, differences, isUnedited } = row[0] as Alike;
    const size = -row.reduce((sum, { homes }) => sum + homes.length, 0);
    const [later, changes] = [Number(!isWorthALook(row[0] as Alike)), changesIn(differences).length];
    if (failures.length > 0) return [later, isUnedited ? 2 : 1, changes, size];
    return [later, changes > 0 ? 0 : 3, -changes, size];
  };
  const [a, b] = [rank(some), rank(others)];
  return a.map((value, index) => value - (b[index] ?? 0)).find((gap) => gap !== 0) ?? 0;
}

function groupOf(row: Alike[]): Group {
  const first = row[0] as Alike;
  return {
    homes: row.flatMap(({ homes }) => homes),
    passed: first.failures.length === 0,
    summary: summaryOf(first) + (row.length > 1 ? ` (and ${row.length - 1} other values there)` : ''),
    worth_a_look: isWorthALook(first),
    labelled: first.labelled,
    examples: row.slice(0, MOST_EXAMPLES).flatMap(({ homes }) => homes.slice(0, 1)),
    differences: first.differences.map(({ place, change, ...difference }) => difference),
    failures: first.failures,
  };
}

function summaryOf({ differences, failures, isUnedited }: Alike): string {
  if (isUnedited) return 'No edit was saved';
  if (differences.length === 0)
    return failures[0] ? `Shows the demonstration's content, but ${failures[0].reason}` : 'As the demonstration';
  const changes = changesIn(differences);
  const more = changes.length - CHANGES_SAID;
  return [...changes.slice(0, CHANGES_SAID).map(sayChange), ...(more > 0 ? [`and ${more} more`] : [])].join('; ');
}

function sayChange(fields: Difference[]): string {
  if (fields.length <= FIELDS_SAID) return fields.map(sayOne).join('; ');
  return `${sayOne(fields[0] as Difference)}, with ${fields.length - 1} more of its fields`;
}
