import { kindOf } from '../grade/evaluate-checks.js';
import type { Check, Element, Json } from '../kernel/index.js';
import { resolveInFile } from '../toolkit/meaning/checks/checked-view.js';
import type { PartialElement } from '../toolkit/meaning/members/matching.js';
import { childElements, isElement, wholeText } from '../toolkit/tree/elements.js';
import { every, isSameCheck, those, type Evidence, type Known } from './evidence.js';
import { fitMember, widened } from './fit-member.js';
import { comparisonAllowing, guardAllowing } from './more-exceptions.js';

const MEMBERS_TRIED = 3;
const MOST_EXCEPTIONS = 300;
const MOST_TIMES_THE_TOLERANCE = 64;

/** What takes a check's place. */
export interface Looser {
  checks: Check[];
  /** What it lets through, where the new checks' own words would not say. */
  allows?: string;
}

export interface Trial {
  attempt: Known;
  evidence: Evidence;
  /** The task's other checks. */
  others: Check[];
}

/** Forms of a check that may let a right attempt pass, in sorts, the narrowest first. The caller tries each. */
export function looserChecks(check: Check, trial: Trial): AsyncIterable<Looser>[] {
  const [own, fresh] = [ofItsKind(check, trial), redrafted(check, trial)];
  // To match the demonstration whole is what a draft falls back on, so a draft that knows better comes first.
  return [...(check.kind === 'matches_demonstration' ? [fresh, own] : [own, fresh]), theAttemptsWay(check, trial)];
}

async function* ofItsKind(check: Check, trial: Trial): AsyncIterable<Looser> {
  const { attempt, evidence } = trial;
  if (['rest_unchanged', 'matches_demonstration', 'nothing_extra'].includes(check.kind)) {
    const allowed = await (check.kind === 'rest_unchanged' ? guardAllowing : comparisonAllowing)(
      check,
      attempt,
      evidence,
    );
    if (!allowed || allowed.entries > MOST_EXCEPTIONS) return;
    const { check: freed, instead, said: allows } = allowed;
    const otherWay = instead && ({ kind: 'all_of', checks: instead.map(bare) } as unknown as Check);
    yield { checks: [otherWay ? orElse(freed, otherWay) : freed], allows };
  } else if (check.kind === 'any_of' || check.kind === 'all_of') yield* withinGroup(check, trial);
  else if (check.kind === 'member_count') yield* otherMembers(check, attempt);
  else if (['value_equals', 'value_within', 'text_equals', 'value_absent'].includes(check.kind))
    yield* otherValues(check, attempt);
  else if (typeof check.tolerance === 'number')
    for (let times = 2; times <= MOST_TIMES_THE_TOLERANCE; times *= 2)
      yield { checks: [{ ...check, tolerance: check.tolerance * times }] };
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
  };
}

async function* otherMembers(check: Check, { documents }: Known): AsyncIterable<Looser> {
  const { after, before, position, ...anywhere } = check;
  const placings = [
    check,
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
  const found = await resolveInFile({ ...check, pointer: check.pointer as string }, documents);
  if (found.status !== 'found' || typeof check.matching !== 'object') return;
  const members = Array.isArray(found.value)
    ? (found.value as Element[]).filter(isElement)
    : found.role === 'element'
      ? childElements(found.value as Element)
      : [];
  const fits = members
    .map((member) => fitMember(check.matching as PartialElement, member))
    .sort((a, b) => a.cost - b.cost);
  for (const { partial: matching, isAlternative } of fits.slice(0, MEMBERS_TRIED))
    for (const placed of placings)
      yield { checks: [isAlternative ? orElse(check, bare({ ...placed, matching })) : { ...placed, matching }] };
}

/** One alternative is widened, or else each of the checks that must all hold. */
async function* withinGroup(group: Check, trial: Trial): AsyncIterable<Looser> {
  const { attempt, evidence } = trial;
  let nested = group.checks as Check[];
  for (const one of await those(nested, async (check) => !(await evidence.passes(check, attempt))))
    for await (const { checks, allows } of ofItsKind(one, trial)) {
      if (!(await every(checks, (check) => evidence.passes(check, attempt)))) continue;
      const inner = checks.flatMap((check) => (check.kind === group.kind ? (check.checks as Check[]) : [check]));
      const next = nested.flatMap((check) => (check === one ? inner : [check]));
      yield { checks: [{ ...group, checks: next }], allows };
      if (group.kind === 'all_of') nested = next;
      if (group.kind === 'all_of') break;
    }
}

/** Today's draft may already know the freedom that an older one lacked. */
async function* redrafted(check: Check, { evidence, others }: Trial): AsyncIterable<Looser> {
  const fresh = (await evidence.drafted(undefined, undefined)).filter(
    (one) => one.file === check.file && !!one.guard === !!check.guard && (!check.guard || one.kind === check.kind),
  );
  if (fresh.length > 0 && !fresh.some((one) => isSameCheck(one, check)))
    yield { checks: fresh.filter((one) => !others.some((other) => isSameCheck(one, other))) };
}

/** What a draft of the attempt itself would ask for, as another way to do this part. */
async function* theAttemptsWay(check: Check, { attempt, evidence, others }: Trial): AsyncIterable<Looser> {
  if (check.guard) return;
  const own = (await evidence.drafted(undefined, attempt)).filter(
    (one) =>
      !one.guard &&
      !kindOf(evidence.environment.registry, one).baselineFiles &&
      !others.some((other) => isSameCheck(one, other)),
  );
  const checks = (await those(own, (one) => evidence.passes(one, attempt))).map(bare);
  if (checks.length > 0)
    yield {
      checks: [
        orElse(check, checks.length === 1 ? (checks[0] as Check) : ({ kind: 'all_of', checks } as unknown as Check)),
      ],
    };
}

function orElse(check: Check, other: Check): Check {
  const alternatives = check.kind === 'any_of' ? (check.checks as Check[]) : [bare(check)];
  return { ...named(check), kind: 'any_of', checks: [...alternatives, other] } as unknown as Check;
}

function named({ id, guard }: Check): Partial<Check> {
  return { ...(id !== undefined && { id }), ...(guard && { guard }) };
}

function bare({ id, guard, ...check }: Check): Check {
  return check;
}
