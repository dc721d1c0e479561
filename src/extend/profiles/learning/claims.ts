// A rule about two tags and three fields makes six claims. Learning weighs, remembers and withdraws them one by one.
import type { ContentRule } from '../../../kernel/index.js';
import { remembered } from '../../../toolkit/remembering.js';

/** A rule about one pattern and at most one field. */
export type Claim = ContentRule & { at: string };

export function claimsOf(rule: ContentRule): Claim[] {
  return [rule.at].flat().flatMap((at): Claim[] => {
    if (rule.rule === 'default')
      return Object.entries(rule.values).map(([field, value]) => ({ ...rule, at, values: { [field]: value } }));
    return 'fields' in rule && rule.fields
      ? rule.fields.map((field) => ({ ...rule, at, fields: [field] }))
      : [{ ...rule, at }];
  });
}

/** What a claim is about, whatever it says of it. */
export function topicOf(claim: Claim): string {
  return [claim.rule, claim.at, ...fieldsOf(claim)].join(' ');
}

/** The fewest rules that make these claims, each standing where its first claim did. */
export function rulesOf(claims: readonly Claim[]): ContentRule[] {
  const byPattern = joined<ContentRule>(claims, ['fields', 'values'], (first, next) => ({
    ...first,
    ...('fields' in first && first.fields && { fields: [...first.fields, ...fieldsOf(next)] }),
    ...('values' in first && 'values' in next && { values: { ...first.values, ...next.values } }),
  }));
  return joined(byPattern, ['at'], (first, next) => ({ ...first, at: [first.at, next.at].flat() }));
}

function fieldsOf(rule: ContentRule): string[] {
  if (rule.rule === 'default') return Object.keys(rule.values);
  return ('fields' in rule && rule.fields) || [];
}

/** Joins the rules that are equal but for the values of `keys`. */
function joined<Rule extends object>(rules: readonly Rule[], keys: string[], join: (a: Rule, b: Rule) => Rule): Rule[] {
  const groups = new Map<string, Rule[]>();
  for (const rule of rules) {
    const rest = Object.entries(rule).map(([key, value]: [string, unknown]) =>
      keys.includes(key) ? key : [key, value],
    );
    remembered(groups, JSON.stringify(rest), (): Rule[] => []).push(rule);
  }
  return [...groups.values()].map((group) => group.reduce(join));
}
