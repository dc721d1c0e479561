// A sheet names no paper, and its first save writes A4 on one machine and Letter on another. Neither is an edit.
import type { ContentRule, Element, RuleOf } from '../../kernel/index.js';
import { parseDecimal } from '../text/numbers.js';
import { matchesAnyWildcard } from '../text/wildcards.js';
import { attribute } from '../tree/elements.js';
import { placesAt } from './rules/rewrite.js';

type FilledIn = RuleOf<'filled_in'>;
type Tally = Map<string | undefined, number>;

/** What the machine of one save wrote into a field that the seed left unstated. */
export interface Filling {
  rule: FilledIn;
  field: string;
  value: string;
}

export function fillingsOf(seed: Element, saves: readonly Element[], rules: readonly ContentRule[]): Filling[] {
  return rules.flatMap((rule) => {
    if (rule.rule !== 'filled_in') return [];
    const elementsIn = (root: Element): Element[] => placesAt(root, rule.at).map(({ element }) => element);
    const seeded = elementsIn(seed);
    const unstated = rule.fields.filter((field) => seeded.some((one) => attribute(one, field) === rule.unset));
    return (unstated.length ? saves.map(elementsIn) : []).flatMap((saved) =>
      unstated.flatMap((field) => {
        const value = machineValue(rule, tally(seeded, field), tally(saved, field));
        return value === undefined ? [] : [{ rule, field, value }];
      }),
    );
  });
}

/** Rules under which each filled-in value equals the seed's silence, and so every other machine's. */
export function rulesFreeing(fillings: readonly Filling[]): ContentRule[] {
  return fillings.map(({ rule, field, value }) => {
    const conditions = [
      `[@${field}=${value}]`,
      rule.unset === undefined ? `[!@${field}]` : `[@${field}=${rule.unset}]`,
    ];
    const at = [rule.at].flat().flatMap((path) => conditions.map((condition) => path + condition));
    return { rule: 'derived', at, fields: [field], reason: rule.reason };
  });
}

/** The rules that compare these saves with the seed and with each other. The fields in `exact` stay as they are. */
export function withFirstSaves(
  rules: readonly ContentRule[],
  seed: Element,
  saves: readonly Element[],
  exact: readonly string[] = [],
): ContentRule[] {
  return [...rules, ...rulesFreeing(fillingsOf(seed, saves, rules).filter(({ field }) => !exact.includes(field)))];
}

function tally(elements: Element[], field: string): Tally {
  const counts: Tally = new Map();
  for (const one of elements) counts.set(attribute(one, field), (counts.get(attribute(one, field)) ?? 0) + 1);
  return counts;
}

/** The value that gained most places. A machine has one default and uses it throughout, as a user seldom does. */
function machineValue(rule: FilledIn, seeded: Tally, saved: Tally): string | undefined {
  if (rule.unset !== undefined && saved.has(rule.unset)) return undefined;
  const gains = [...saved].map(([value, count]) => ({ value, gain: count - (seeded.get(value) ?? 0) }));
  const [most] = gains.filter(({ value, gain }) => value !== undefined && gain > 0).sort((a, b) => b.gain - a.gain);
  return most?.value !== undefined && isOrdinary(rule, most.value) ? most.value : undefined;
}

function isOrdinary({ ordinary = [], between }: FilledIn, value: string): boolean {
  // These characters would change the meaning of the pattern that the value goes into.
  if (/[[\]*]/.test(value)) return false;
  const isBetween = (word: string): boolean => {
    const number = parseDecimal(word) ?? NaN;
    return between !== undefined && between[0] <= number && number <= between[1];
  };
  return matchesAnyWildcard(ordinary, value) || value.split(' ').every(isBetween);
}
