import type { ContentRule, RuleOf } from '../../../kernel/index.js';
import { attribute } from '../../tree/elements.js';
import { TEXT, type Place } from '../../tree/places.js';
import { matcherAmong, matchesPattern, matchesTag } from '../rules/pattern.js';
import { matchesAnyWildcard } from '../../text/wildcards.js';
import { sameNumbers, withoutCharacters } from './same-value.js';
import { sameText } from '../../text/accents.js';

type RuleName = ContentRule['rule'];

interface Candidates {
  rules: ContentRule[];
  /** The tag alone decides that they all hold. */
  certain: boolean;
  /** For each of them. */
  matchers: ((place: Place) => boolean)[];
  /** Those of them that name a field, as far as that was asked. */
  byField: Map<string, ContentRule[]>;
}

export function namesField(fields: readonly string[] | undefined, field: string): boolean {
  return fields !== undefined && (field === TEXT ? fields.includes(TEXT) : matchesAnyWildcard(fields, field));
}

/** A generated field is open too, and the later of the two rules wins, so they are asked for together. */
function inOneSpelling(rule: ContentRule): ContentRule {
  if (rule.rule === 'generated') return { ...rule, rule: 'open', generated: true };
  return rule.rule === 'open' && !rule.fields ? { ...rule, rule: 'optional' } : rule;
}

function identityBy(fields: readonly string[] | undefined, { element }: Place): string | undefined {
  return fields?.reduce((identity, field) => {
    const value = attribute(element, field);
    return value === undefined ? `${identity} -` : `${identity} ${value.length} ${value}`;
  }, element.name);
}

/** Answers what a document's rules say about a place. */
export class Meaning {
  readonly rules: readonly ContentRule[];
  private readonly candidates = new Map<RuleName, Map<string, Candidates>>();

  /** With `anySpelling`, values compare without the characters that `spelling` rules ignore. */
  constructor(
    rules: readonly ContentRule[],
    private readonly anySpelling = false,
  ) {
    this.rules = rules.map(inOneSpelling);
  }

  rulesAt<Name extends RuleName>(name: Name, place: Place): RuleOf<Name>[] {
    const { rules, certain, matchers } = this.candidatesFor(name, place.element.name);
    return (certain ? rules : rules.filter((_, index) => matchers[index]!(place))) as RuleOf<Name>[];
  }

  fieldRule<Name extends 'derived' | 'numeric' | 'open' | 'spelling' | 'unit'>(
    name: Name,
    place: Place,
    field: string,
  ): RuleOf<Name> | undefined {
    const { rules, certain, byField } = this.candidatesFor(name, place.element.name);
    let naming = byField.get(field);
    if (!naming)
      byField.set(field, (naming = rules.filter((rule) => namesField((rule as { fields?: string[] }).fields, field))));
    return (certain ? naming.at(-1) : naming.findLast(({ at }) => matchesPattern(at, place))) as
      RuleOf<Name> | undefined;
  }

  isDerived(place: Place, field: string): boolean {
    return this.fieldRule('derived', place, field) !== undefined;
  }

  isUnordered(place: Place): boolean {
    return this.rulesAt('unordered', place).length > 0 && this.rulesAt('ranked', place).length === 0;
  }

  /** The last rule wins, so that a profile overrides a format. */
  identityRule(place: Place): RuleOf<'identify'> | undefined {
    return this.rulesAt('identify', place).findLast(
      ({ by }) => by.length === 0 || by.some((field) => attribute(place.element, field) !== undefined),
    );
  }

  identity(place: Place): string | undefined {
    return identityBy(this.identityRule(place)?.by, place);
  }

  /** An identity that the user chose. A generated one may pass to a copy, so equal content says more. */
  chosenIdentity(place: Place): string | undefined {
    const by = this.identityRule(place)?.by;
    return by?.some((field) => this.isDerived(place, field)) ? undefined : identityBy(by, place);
  }

  sameValue(place: Place, field: string, a: string | undefined, b: string | undefined): boolean {
    if (a === b) return true;
    if (a === undefined || b === undefined) return false;
    if (sameText(a, b)) return true;
    const ignored = this.anySpelling ? this.fieldRule('spelling', place, field)?.ignore : undefined;
    if (ignored && withoutCharacters(a, ignored) === withoutCharacters(b, ignored)) return true;
    const numeric = this.fieldRule('numeric', place, field);
    return numeric !== undefined && sameNumbers(a, b, numeric.tolerance ?? 0);
  }

  private candidatesFor(name: RuleName, tag: string): Candidates {
    let byTag = this.candidates.get(name);
    if (!byTag) this.candidates.set(name, (byTag = new Map<string, Candidates>()));
    let found = byTag.get(tag);
    if (!found) {
      const rules = this.rules.filter((rule) => rule.rule === name && matchesTag(rule.at, tag) !== false);
      const [certain, matchers] = [
        rules.every(({ at }) => matchesTag(at, tag)),
        rules.map(({ at }) => matcherAmong(at, tag)),
      ];
      byTag.set(tag, (found = { rules, certain, matchers, byField: new Map() }));
    }
    return found;
  }
}
