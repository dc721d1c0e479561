// A sheet names no paper, and its first save writes A4 on one machine and Letter on another. Neither is an edit.
import type { ContentRule, Element, Place, RuleOf } from '../../kernel/index.js';
import { remembered } from '../remembering.js';
import { parseDecimal } from '../text/numbers.js';
import { matchesAnyWildcard } from '../text/wildcards.js';
import { attribute } from '../tree/elements.js';
import { placesAt } from './rules/rewrite.js';

type FilledIn = RuleOf<'filled_in'>;
type Tally = Map<string | undefined, number>;

const found = new WeakMap<Element, Map<FilledIn, Place[]>>();

/** A field that the seed leaves unstated somewhere. */
export interface Silence {
  rule: FilledIn;
  field: string;
}

/** What the machine of one save wrote there. */
export interface Filling extends Silence {
  value: string;
}

export function silentFields(seed: Element, rules: readonly ContentRule[]): Silence[] {
  return rules.flatMap((rule) =>
    rule.rule === 'filled_in'
      ? rule.fields.filter((field) => tally(seed, rule, field).has(rule.unset)).map((field) => ({ rule, field }))
      : [],
  );
}

export function fillingsOf(seed: Element, saves: readonly Element[], rules: readonly ContentRule[]): Filling[] {
  return silentFields(seed, rules).flatMap(({ rule, field }) =>
    saves.flatMap((save) => {
      const value = machineValue(rule, tally(seed, rule, field), tally(save, rule, field));
      return value === undefined ? [] : { rule, field, value };
    }),
  );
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

/** The rules that compare these saves with the seed and with each other. What `exact` names, as `FIELD` or `FIELD=VALUE`, still counts. */
export function withFirstSaves(
  rules: readonly ContentRule[],
  seed: Element,
  saves: readonly Element[],
  exact: readonly string[] = [],
): ContentRule[] {
  const isFree = ({ field, value }: Filling): boolean => !exact.includes(field) && !exact.includes(`${field}=${value}`);
  return [...rules, ...rulesFreeing(fillingsOf(seed, saves, rules).filter(isFree))];
}

function tally(root: Element, rule: FilledIn, field: string): Tally {
  const byRule = remembered(found, root, () => new Map<FilledIn, Place[]>());
  const counts: Tally = new Map();
  for (const { element } of remembered(byRule, rule, () => placesAt(root, rule.at)))
    counts.set(attribute(element, field), (counts.get(attribute(element, field)) ?? 0) + 1);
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
