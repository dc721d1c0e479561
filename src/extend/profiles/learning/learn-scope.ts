import { isDeepStrictEqual } from 'node:util';
import { inferRules } from '../../../draft/content/infer-rules.js';
import { SurveyedSamples } from '../../../toolkit/inferring/samples.js';
import type { ContentRule } from '../../../kernel/index.js';
import { fieldOf, type Place } from '../../../toolkit/tree/places.js';
import { matchesPattern, matchesTag } from '../../../toolkit/meaning/rules/pattern.js';
import { claimsOf, rulesOf, topicOf, type Claim } from './claims.js';
import type { Lesson } from './lessons.js';
import { objectionsTo, ONE_FILE, type Studied } from './objections.js';
import { isShown, shownRules } from './other-saves.js';

export interface Omission {
  rule: ContentRule;
  why: string;
}

export interface LearnedScope {
  /** All of the scope's rules, as they now stand. */
  rules: ContentRule[];
  added: ContentRule[];
  /** What an earlier run wrote, nobody has edited, and these lessons refute. */
  withdrawn: Omission[];
  leftOut: Omission[];
  /** Every rule that learning has written or refuted here. */
  written: ContentRule[];
}

/**
 * Adds what the lessons show to the `current` rules. A claim that was `written` once is never made again, so what a
 * person deleted stays deleted, and a rule that differs from what was written is theirs and stays as it is.
 */
export function learnScope(lessons: Lesson[], current: ContentRule[], written: ContentRule[]): LearnedScope {
  const studied = lessons.map(study);
  const settled = new Set([...current, ...written].flatMap(claimsOf).map(topicOf));
  const proposed = merged(studied).filter((claim) => !settled.has(topicOf(claim)));
  const untouched = new Map(
    current.filter((rule) => written.some((one) => isDeepStrictEqual(one, rule))).map((rule) => [rule, claimsOf(rule)]),
  );
  const earlier = [...untouched.values()].flat();
  const objections = objectionsTo([...earlier, ...proposed], studied);
  const upheld = (claims: Claim[]): ContentRule[] => rulesOf(claims.filter((claim) => !objections.has(claim)));
  const omitted = (claims: Claim[]): Omission[] =>
    claims.flatMap((rule) => (objections.has(rule) ? [{ rule, why: objections.get(rule) ?? '' }] : []));

  const kept = current.flatMap((rule) => {
    const claims = untouched.get(rule) ?? [];
    return claims.some((claim) => objections.has(claim)) ? upheld(claims) : [rule];
  });
  const added = upheld(proposed);
  const leftOut = omitted(proposed);
  // Remembered too, since a later run may lack the capture that refuted them.
  const refuted = leftOut.filter(({ why }) => why !== ONE_FILE).map(({ rule }) => rule);
  return {
    rules: [...kept, ...added],
    added,
    withdrawn: omitted(earlier),
    leftOut,
    written: [...written, ...kept.filter((rule) => !current.includes(rule)), ...added, ...refuted],
  };
}

function study(lesson: Lesson): Studied {
  const inferred = lesson.isUnknown
    ? inferRules(lesson.inferences, { ...lesson.saves, also: [], resaved: [] }, lesson.known)
    : [];
  const samples = new SurveyedSamples(lesson.saves, lesson.known).under(inferred);
  const guesses = inferred.flatMap(claimsOf).filter((claim) => !opensNothing(claim, samples));
  const claims = [...guesses, ...shownRules(lesson, inferred).flatMap(claimsOf)];
  // A claim keeps its first place, and takes its last evidence.
  return { lesson, own: [...new Map(claims.map((claim) => [topicOf(claim), claim])).values()] };
}

/** Inference opens every place where a chosen value might be kept. A reviewer need see only those in use. */
function opensNothing(claim: Claim, samples: SurveyedSamples): boolean {
  if (claim.rule !== 'open' || !claim.fields) return false;
  const { fields } = claim;
  const holdsIt = (place: Place): boolean =>
    matchesPattern(claim.at, place) && fields.some((field) => field.includes('*') || fieldOf(place.element, field));
  return !samples.tags.some((tag) => matchesTag(claim.at, tag) !== false && samples.placesOf(tag).some(holdsIt));
}

/** One claim for each topic, with its evidence. Rewrites depend on their order, so each follows what it followed. */
function merged(studied: Studied[]): Claim[] {
  const topics: string[] = [];
  const best = new Map<string, { claim: Claim; capture: string }>();
  for (const { lesson, own } of studied) {
    let next = 0;
    for (const claim of own) {
      const topic = topicOf(claim);
      const held = best.get(topic);
      if (!held) topics.splice(next, 0, topic);
      if (!held || (isShown(claim) && !isShown(held.claim))) best.set(topic, { claim, capture: lesson.capture });
      next = Math.max(next, topics.indexOf(topic) + 1);
    }
  }
  return topics
    .flatMap((topic) => best.get(topic) ?? [])
    .map(({ claim, capture }) => ({ ...claim, evidence: `${claim.evidence ?? 'it was inferred'} (${capture})` }));
}
