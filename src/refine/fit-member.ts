// The least change to a partly given member by which it also describes what a right attempt made.
import type { Element, Prompt } from '../kernel/index.js';
import { firstUnmet, meetsValue, type PartialElement, type Wanted } from '../toolkit/meaning/members/matching.js';
import { isDenial, withoutDenial } from '../toolkit/drafting/loose-wording.js';
import { wantedWords, isWithin, type Range } from '../toolkit/meaning/members/range.js';
import { colourNames, isShadeOf } from '../toolkit/text/colours.js';
import { parseDecimal } from '../toolkit/text/numbers.js';
import { tokensOf } from '../toolkit/text/words.js';
import { attribute, childElements, wholeText } from '../toolkit/tree/elements.js';
import { isRun } from '../toolkit/tree/runs.js';

/** They say what a member is or where, so another value is another way to do the task, and no freedom. */
const TELLING = /^(value|formula|name|title|address|href|source)$/;

export interface Fit {
  partial: PartialElement;
  /** How many things differ. */
  cost: number;
  /** It no longer describes the demonstration's member, so both are needed. */
  isAlternative: boolean;
}

/** With a `prompt`, another wording is met by key words, where there are any. */
export function fitMember(partial: PartialElement, member: Element, prompt?: Prompt): Fit {
  const fit: Fit = { partial: { ...partial }, cost: 0, isAlternative: false };
  if (firstUnmet(member, partial) === undefined) return fit;
  const differs = (isAlternative: boolean, cost = 1): void => {
    fit.cost += cost;
    fit.isAlternative ||= isAlternative;
  };
  const fails = (part: PartialElement): boolean => firstUnmet(member, part) !== undefined;
  if (fails({ name: partial.name })) {
    fit.partial.name = member.name;
    differs(true, 3);
  }
  if (fails({ text: partial.text, besides: partial.besides, mentions: partial.mentions })) {
    const mentions = prompt && sharedKeyWords(partial, wholeText(member), prompt);
    delete fit.partial.mentions;
    Object.assign(fit.partial, mentions ? { mentions } : { text: wholeText(member) });
    differs(!mentions, 3);
  }
  if (partial.attributes)
    fit.partial.attributes = Object.fromEntries(
      Object.entries(partial.attributes).flatMap(([key, wanted]): [string, Wanted][] => {
        const found = attribute(member, key);
        if (meetsValue(found, wanted)) return [[key, wanted]];
        const range = TELLING.test(key) && key !== 'value' ? undefined : widened(wanted, found);
        differs(!range, TELLING.test(key) ? 3 : 1);
        return [[key, range ?? found ?? null]];
      }),
    );
  if (fails({ child_count: partial.child_count })) {
    delete fit.partial.child_count;
    differs(false);
  }
  if (partial.children && fails({ children: partial.children, in_order: partial.in_order })) {
    const left = [...childElements(member)];
    fit.partial.children = partial.children.flatMap((child): (PartialElement | string)[] => {
      if (typeof child === 'string') return member.children.includes(child) ? [child] : (differs(true), []);
      const [best] = left
        .filter(({ name }) => name === (child.name ?? name))
        .map((one) => ({ one, ...fitMember(child, one, prompt) }))
        .sort((a, b) => a.cost - b.cost);
      differs(best?.isAlternative ?? false, best?.cost ?? 2);
      if (best) left.splice(left.indexOf(best.one), 1);
      return best ? [best.partial] : [];
    });
    if (fails({ children: fit.partial.children, in_order: partial.in_order })) delete fit.partial.in_order;
  }
  return fit;
}

/** The prompt's words and the numbers that the wanted text has, as far as `found` has them too. Undefined if too few are left. */
function sharedKeyWords(partial: PartialElement, found: string, prompt: Prompt): string[] | undefined {
  const { text = '', mentions } = partial;
  // A text that the prompt dictates is not the solver's to word.
  if (!prompt.isRead || isRun(partial) || isDenial(`${text} ${found}`, prompt) || (!mentions && prompt.holds(text)))
    return undefined;
  const wanted = (mentions && wantedWords(mentions)) ?? [
    ...new Set([...prompt.wordsSharedWith(text), ...tokensOf(text).filter((one) => /\d/.test(one))]),
  ];
  const shared = wanted.filter((word) => isWithin(found, { mentions: [word] }));
  return shared.length > 0 && shared.length * 2 >= wanted.length ? withoutDenial(shared, prompt) : undefined;
}

/** The name of the colour that both are shades of. */
function sharedShade(one: unknown, other: unknown): string | undefined {
  if (typeof one !== 'string' || typeof other !== 'string') return undefined;
  return colourNames(one).find((name) => isShadeOf(other, name));
}

/** The range from what is wanted to what was found, where both are numbers or shades of one colour. */
export function widened(wanted: unknown, found: unknown): Range | undefined {
  const numberIn = (value: unknown): number | undefined =>
    typeof value === 'number' ? value : typeof value === 'string' ? parseDecimal(value) : undefined;
  const terms = (typeof wanted === 'object' && wanted ? wanted : { equals: wanted }) as Record<string, unknown>;
  const shade = sharedShade(terms.equals, found);
  if (shade) return { shade_of: shade };
  const [number, middle, tolerance = 0] = [numberIn(found), numberIn(terms.equals), numberIn(terms.tolerance)];
  const [least, most] =
    middle === undefined
      ? [numberIn(terms.at_least), numberIn(terms.at_most)]
      : [middle - tolerance, middle + tolerance];
  if (number === undefined || (least ?? most) === undefined) return undefined;
  const tidy = (bound: number): number => (bound === number ? bound : Number(bound.toPrecision(12)));
  return {
    ...(least !== undefined && { at_least: tidy(Math.min(least, number)) }),
    ...(most !== undefined && { at_most: tidy(Math.max(most, number)) }),
  };
}
