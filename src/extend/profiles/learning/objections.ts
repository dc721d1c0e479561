// One capture suggests that `zoom` is view state, but in another the edit is to set it.
import { isMachineMade } from '../../../toolkit/inferring/machine-made.js';
import type { ContentRule, Element } from '../../../kernel/index.js';
import { fieldOf, keyOf, placesUnder, rootPlace, type Place } from '../../../toolkit/tree/places.js';
import { applyRules } from '../../../toolkit/meaning/rules/apply-rules.js';
import { matchesPattern } from '../../../toolkit/meaning/rules/pattern.js';
import { topicOf, type Claim } from './claims.js';
import { changesIn, type Lesson } from './lessons.js';
import { isShown } from './other-saves.js';

const HIDING = new Set<ContentRule['rule']>(['drop', 'derived', 'unordered', 'numeric', 'default']);
/** A condition with a space or a number in its value names one of a user's things, such as `[@name=Layer 12]`. */
const NAMES_A_THING = /\[@(?!#text)[^\]=]*=[^\]]*(?: |[0-9]{2})/;
const NO_TARGET = new Set([undefined, '', '0', '-1']);

export const ONE_FILE = 'it fits only one file';

/** A lesson, with the claims that inference makes from it alone. */
export interface Studied {
  lesson: Lesson;
  own: Claim[];
}

/** Why a claim must be left out, for each that must. */
export function objectionsTo(claims: readonly Claim[], studied: readonly Studied[]): Map<Claim, string> {
  const objections = new Map<Claim, string>();
  for (const { lesson, own } of studied) {
    const hiding = lesson.holdsEdit ? hidingTheEdit(claims, lesson, own) : [];
    for (const claim of hiding) objections.set(claim, `it hides the edit in ${lesson.capture}`);
    for (const claim of misfits(claims, lesson, own))
      objections.set(claim, `it does not hold for ${lesson.file} in ${lesson.capture}`);
  }
  for (const claim of claims) {
    const makers = studied.filter(({ own }) => own.some((one) => topicOf(one) === topicOf(claim)));
    if (NAMES_A_THING.test(claim.at) && new Set(makers.map(({ lesson }) => lesson.file)).size === 1)
      objections.set(claim, ONE_FILE);
  }
  return objections;
}

/** The edit is what is left under the lesson's own claims and those that saves showed. Something must be left. */
function hidingTheEdit(claims: readonly Claim[], lesson: Lesson, own: Claim[]): Claim[] {
  const ownTopics = new Set(own.map(topicOf));
  const others = claims.filter((claim) => HIDING.has(claim.rule) && !ownTopics.has(topicOf(claim)));
  const trusted = [...own, ...others.filter(isShown)];
  const count = (rules: Claim[]): number => changesIn(lesson, rules).length;
  const left = count(trusted);
  if (left === 0) {
    const culprits = new Set(hidingAll(lesson, trusted, own).map(topicOf));
    return claims.filter((claim) => culprits.has(topicOf(claim)));
  }
  const hiding = (suspects: Claim[]): Claim[] => {
    if (suspects.length === 0 || count([...trusted, ...suspects]) >= left) return [];
    const half = Math.ceil(suspects.length / 2);
    return suspects.length === 1 ? suspects : [...hiding(suspects.slice(0, half)), ...hiding(suspects.slice(half))];
  };
  return hiding(others.filter((claim) => !isShown(claim)));
}

/** Of claims that together hide the whole edit, those that hide a value which a person could have entered. */
function hidingAll(lesson: Lesson, trusted: Claim[], own: Claim[]): Claim[] {
  const shows = (suspect: Claim): boolean =>
    changesIn(
      lesson,
      trusted.filter((claim) => topicOf(claim) !== topicOf(suspect)),
    ).some((change) => change.kind !== 'value' || !isMachineMade(change.is));
  const confirmed = new Set(own.filter(isShown).map(topicOf));
  const suspects = trusted.filter((claim) => HIDING.has(claim.rule) && shows(claim));
  const guessed = suspects.filter((claim) => !isShown(claim) && !confirmed.has(topicOf(claim)));
  return guessed.length > 0 ? guessed : suspects.filter((claim) => !confirmed.has(topicOf(claim)));
}

/** Names that repeat, and references that lead nowhere, in this lesson's document. */
function misfits(claims: readonly Claim[], lesson: Lesson, own: Claim[]): Claim[] {
  const ownTopics = new Set(own.map(topicOf));
  const placesUnderRules = (rules: Claim[]): Place[] => placesOf(applyRules(lesson.saves.end, rules));
  const [keyed, named] = [placesUnderRules(own.filter(({ rule }) => rule !== 'refers')), placesUnderRules(own)];
  return claims.filter((claim) => {
    if (claim.rule === 'identify') {
      const members = named.filter((place) => matchesPattern(claim.at, place));
      const names = members.map(({ parent, element }) =>
        JSON.stringify([parent && keyOf(parent), claim.by.map((field) => fieldOf(element, field))]),
      );
      return new Set(names).size < names.length;
    }
    if (claim.rule !== 'refers' || ownTopics.has(topicOf(claim))) return false;
    const valuesAt = (pattern: string | string[], field = ''): (string | undefined)[] =>
      keyed.filter((place) => matchesPattern(pattern, place)).map(({ element }) => fieldOf(element, field));
    const keys = new Set(valuesAt(claim.to, claim.key));
    return valuesAt(claim.at, claim.fields[0]).some((value) => !NO_TARGET.has(value) && !keys.has(value));
  });
}

function placesOf(tree: Element): Place[] {
  return [...placesUnder(rootPlace(tree))];
}
