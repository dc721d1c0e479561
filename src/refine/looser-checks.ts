import { withNested } from '../grade/compared-files.js';
import type { Check, Element, Json } from '../kernel/index.js';
import { resolveInFile } from '../toolkit/meaning/checks/checked-view.js';
import { isMatch, type Matching, type PartialElement } from '../toolkit/meaning/members/matching.js';
import { normalizeSpace, wholeText } from '../toolkit/tree/elements.js';
import { Settings, storedSettings } from '../toolkit/settings/settings.js';
import { allOf, bare, named, orElse } from './check-groups.js';
import { countedBy, membersFor, withoutOtherRequests } from './counted-members.js';
import { withEasedTerms, withFewerCells } from './looser-terms.js';
import { asIn } from './other-way.js';
import { every, isSameCheck, those, type Evidence, type Known } from './evidence.js';
import { fitMember, widened } from './fit-member.js';
import { comparisonAllowing, guardAllowing } from './more-exceptions.js';

const MEMBERS_TRIED = 3;
const ANCHORS_TRIED = 10;
const MOST_EXCEPTIONS = 300;
const MOST_TIMES_THE_TOLERANCE = 64;

/** What takes a check's place. */
export interface Looser {
  checks: Check[];
  /** What it lets through, where the new checks' own words would not say. */
  allows?: string;
  /** It admits the attempt's own value beside the old one, and no other. */
  isAlternative?: boolean;
}

export interface Trial {
  attempt: Known;
  evidence: Evidence;
  /** The task's other checks. */
  others: Check[];
}

/** Forms of a check that may let a right attempt pass, in sorts, the narrowest first. The caller tries each. */
export function looserChecks(check: Check, trial: Trial): AsyncIterable<Looser>[] {
  const fresh = redrafted(check, trial);
  const own = (isWanted: (looser: Looser) => boolean): AsyncIterable<Looser> => only(ofItsKind(check, trial), isWanted);
  // To match the demonstration whole is what a draft falls back on, and an alternative fits just the one attempt.
  // A draft that knows better comes before either.
  const isLiteral = ({ isAlternative }: Looser): boolean => !!isAlternative || check.kind === 'matches_demonstration';
  return [own((looser) => !isLiteral(looser)), fresh, own(isLiteral)];
}

async function* only(forms: AsyncIterable<Looser>, isWanted: (looser: Looser) => boolean): AsyncIterable<Looser> {
  for await (const looser of forms) if (isWanted(looser)) yield looser;
}

async function* ofItsKind(check: Check, trial: Trial): AsyncIterable<Looser> {
  const { attempt, evidence } = trial;
  if (['rest_unchanged', 'matches_demonstration', 'nothing_extra'].includes(check.kind))
    yield* withExceptions(check, trial);
  else if (check.kind === 'settings_unchanged') yield* withFreeKeys(check, trial);
  else if (check.kind === 'any_of' || check.kind === 'all_of') yield* withinGroup(check, trial);
  else if (check.kind === 'member_count') yield* otherMembers(check, trial);
  else if (['value_equals', 'value_within', 'text_equals', 'value_absent'].includes(check.kind))
    yield* otherValues(check, attempt);
  else {
    for (const ease of [withEasedTerms, withFewerCells]) {
      const eased = await ease(check, attempt, evidence);
      if (eased) yield { checks: [eased] };
    }
    if (typeof check.tolerance === 'number')
      for (let times = 2; times <= MOST_TIMES_THE_TOLERANCE; times *= 2)
        yield { checks: [{ ...check, tolerance: check.tolerance * times }] };
    // A guard is never dropped: beside what the demonstration has, it admits what this attempt has.
    const alike = check.guard && asIn(attempt, [check], evidence);
    if (alike) yield { checks: [orElse(check, alike)], isAlternative: true };
  }
}

async function* withExceptions(check: Check, { attempt, evidence }: Trial): AsyncIterable<Looser> {
  for (const reach of ['usual', 'exact'] as const) {
    const allowing = check.kind === 'rest_unchanged' ? guardAllowing : comparisonAllowing;
    const allowed = await allowing(check, attempt, evidence, reach);
    if (!allowed || allowed.entries > MOST_EXCEPTIONS) return;
    const { check: freed, instead, said: allows } = allowed;
    yield { checks: [instead ? orElse(freed, allOf(instead)) : freed], allows };
  }
}

async function* withFreeKeys(check: Check, { attempt, evidence }: Trial): AsyncIterable<Looser> {
  const known = (check.except_keys ?? []) as string[];
  const settings = await Settings.of(check.file, evidence.baselines).catch(() => undefined);
  const stored = await storedSettings(attempt.documents, check.file).catch(() => undefined);
  if (!settings || !stored) return;
  const changed = settings.changedIn(stored.values);
  const freeing = (keys: string[]): Check => ({ ...check, except_keys: [...known, ...keys] });
  const needed = await those(
    changed.filter((key) => !settings.isSession(key)),
    async (key) => !(await evidence.passes(freeing(changed.filter((one) => one !== key)), attempt)),
  );
  yield { checks: [freeing(needed)], allows: `in ${check.file}, any value of ${needed.join(', ')}` };
}

async function* otherValues(check: Check, { documents }: Known): AsyncIterable<Looser> {
  const found = await resolveInFile({ ...check, pointer: check.pointer as string }, documents);
  const { id, guard, kind, file, view, pointer, value, tolerance, ...terms } = check;
  const where = { file, ...(view && { view }), pointer };
  if (found.status !== 'found') return;
  const range =
    kind === 'text_equals'
      ? undefined
      : widened(kind === 'value_within' ? terms : { equals: value, tolerance }, found.value);
  if (range) yield { checks: [{ ...named(check), kind: 'value_within', ...where, ...range }] };
  const other: Json = kind === 'text_equals' ? wholeText(found.value as Element) : found.value;
  yield {
    checks: [
      orElse(check, {
        ...(kind === 'text_equals' && terms),
        kind: kind === 'text_equals' ? kind : 'value_equals',
        ...where,
        value: other,
      }),
    ],
    isAlternative: true,
  };
}

async function* otherMembers(check: Check, { attempt, evidence, others }: Trial): AsyncIterable<Looser> {
  const { after, before, position, ...anywhere } = check;
  const members = await membersFor(check, attempt);
  const placings = [
    check,
    ...stretched(check, members),
    ...(after && before
      ? [
          { ...anywhere, after },
          { ...anywhere, before },
        ]
      : []),
    { ...anywhere, ...(after ? { after } : {}), ...(before ? { before } : {}) },
    anywhere,
  ];
  for (const placed of placings.slice(1)) yield { checks: [placed] };
  if (typeof check.matching !== 'object') return;
  const partial = check.matching as PartialElement;
  // What another check counts is that one's request, unless it is also the likest.
  const taken = await countedBy(others, attempt, evidence);
  // All other texts are equally unlike a reworded one, so those that the seed lacks come first.
  const seeded = new Set(evidence.unedited[0] && (await membersFor(check, evidence.unedited[0])).map(wholeText));
  const nearest = members
    .map((member) => ({ member, cost: fitMember(partial, member).cost, isOld: seeded.has(wholeText(member)) }))
    .sort((a, b) => a.cost - b.cost || Number(a.isOld) - Number(b.isOld))
    .slice(0, MEMBERS_TRIED)
    .map(({ member }) => member)
    .filter((member, index) => index === 0 || !taken.includes(member));
  for (const member of nearest) {
    for (const prompt of [evidence.prompt, undefined]) {
      const { partial: matching, isAlternative } = fitMember(partial, member, prompt);
      if (prompt && isAlternative) continue;
      for (const placed of placings)
        yield {
          checks: [isAlternative ? orElse(check, bare({ ...placed, matching })) : { ...placed, matching }],
          isAlternative,
        };
    }
    if (!fitMember(partial, member, evidence.prompt).isAlternative) continue;
    // A title that is underlined in place of bold fits only "not bold", as the seed does. Its own draft says what it has.
    for (const own of await evidence.drafted(undefined, attempt))
      if (own.kind === check.kind && (await countedBy([own], attempt, evidence)).includes(member))
        yield { checks: [orElse(check, bare(own))], isAlternative: true };
  }
}

/** The stretch between the anchors, grown just enough to take in where the attempt put its member. */
function stretched({ position, ...check }: Check, members: Element[]): Check[] {
  const { matching } = check;
  const matches = members.flatMap((one, at) => (matching && isMatch(one, matching as Matching, true) ? at : []));
  // Among several alike, an old one might be taken for the attempt's.
  const [index, ...more] = matches;
  if (index === undefined || more.length > 0) return [];
  const anchorIn = (some: Element[]): Matching | undefined =>
    some
      .map((one) => ({
        name: one.name,
        ...(one.attributes.name ? { attributes: { name: one.attributes.name } } : { text: wholeText(one) }),
      }))
      .find(
        (anchor) =>
          !('text' in anchor && normalizeSpace(anchor.text) === '') &&
          members.filter((one) => isMatch(one, anchor, true)).length === 1,
      );
  const near = (some: Element[]): Element[] => some.slice(0, ANCHORS_TRIED);
  const [after, before] = [anchorIn(near(members.slice(0, index).reverse())), anchorIn(near(members.slice(index + 1)))];
  return [
    ...(check.before && before ? [{ ...check, before }] : []),
    ...(check.after && after ? [{ ...check, after }] : []),
  ];
}

/** One alternative is widened, or else each of the checks that must all hold. */
async function* withinGroup(group: Check, trial: Trial): AsyncIterable<Looser> {
  const { attempt, evidence } = trial;
  let nested = group.checks as Check[];
  for (const one of await those(nested, async (check) => !(await evidence.passes(check, attempt))))
    for await (const { checks, ...about } of ofItsKind(one, trial)) {
      if (!(await every(checks, (check) => evidence.passes(check, attempt)))) continue;
      const inner = checks.flatMap((check) => (check.kind === group.kind ? (check.checks as Check[]) : [check]));
      const next = nested.flatMap((check) => (check === one ? inner : [check]));
      yield { checks: [{ ...group, checks: next }], ...about };
      if (group.kind === 'all_of') nested = next;
      if (group.kind === 'all_of') break;
    }
}

/** Today's draft may already know the freedom that an older one lacked. */
async function* redrafted(check: Check, { evidence, others }: Trial): AsyncIterable<Looser> {
  // A group has no file of its own.
  const filesOf = (one: Check): string[] =>
    withNested(evidence.environment.registry, one).flatMap(({ file }) => file ?? []);
  const isOnSameFile = (one: Check): boolean => filesOf(one).some((file) => filesOf(check).includes(file));
  const fresh = (await evidence.drafted(undefined, undefined)).filter(
    (one) => isOnSameFile(one) && !!one.guard === !!check.guard && (!check.guard || one.kind === check.kind),
  );
  const [shown] = evidence.right;
  if (!shown || fresh.length === 0 || fresh.some((one) => isSameCheck(one, check))) return;
  const near = fresh.filter((one) => isAboutSamePlace(one, check) && !others.some((other) => isSameCheck(one, other)));
  yield { checks: await withoutOtherRequests(near, { own: [check], others }, shown, evidence) };
}

/** A check that the author deleted must not come back with one for another place. */
function isAboutSamePlace({ pointer: one }: Check, { pointer: other }: Check): boolean {
  if (typeof one !== 'string' || typeof other !== 'string') return true;
  return `${one}/`.startsWith(`${other}/`) || `${other}/`.startsWith(`${one}/`);
}
