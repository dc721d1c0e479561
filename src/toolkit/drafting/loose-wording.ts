// What a new text may vary in: "a comment asking whether the fee is right" gives its gist, and not its words.
import type { Place, Prompt } from '../../kernel/index.js';
import type { PartialElement } from '../meaning/members/matching.js';
import { isWithin } from '../meaning/members/range.js';
import { tokensOf } from '../text/words.js';
import { attribute, wholeText } from '../tree/elements.js';
import { placesUnder, TEXT } from '../tree/places.js';
import { isRun } from '../tree/runs.js';
import type { RuledEdit } from './edit.js';
import { hasRole } from './roles.js';
import { pointsElsewhere } from './sources.js';

const FULL_STOPS = ['.', '。'];

/** `partial` is all that is required of the new member. */
export function withLooseWording(partial: PartialElement, member: Place, edit: RuledEdit): PartialElement {
  const { prompt, meaning } = edit;
  if (!prompt.isRead) return partial;
  const typed = meaning.rulesAt('role', member).flatMap(({ is, fields = [] }) => (is === 'worded' ? fields : []));
  const loose = { ...partial };
  for (const field of typed.filter((one) => one !== TEXT && partial.attributes?.[one] !== undefined)) {
    const mentions = keyWords(attribute(member.element, field) ?? '', edit);
    if (mentions) loose.attributes = { ...loose.attributes, [field]: { mentions } };
  }
  if (!typed.includes(TEXT)) return loose;
  const isRunning = hasRole(member, 'running_line', meaning) && !prompt.speaksOf('tab');
  if (partial.text === undefined) return (isRunning && withAnyLabel(loose, member, edit)) || loose;
  const caption = withEitherNumber(loose, edit);
  if (caption) return caption;
  const mentions = keyWords(partial.text, edit);
  if (mentions) return { ...loose, mentions };
  const besides = doubtfulStops(partial.text, prompt);
  return besides.length > 0 || isRunning ? { ...loose, besides } : loose;
}

/** The 1 of "Figure 1: The mill" may be typed, or be a counter, which has no text. */
function withEitherNumber(partial: PartialElement, { prompt, meaning }: RuledEdit): PartialElement | undefined {
  const rule = meaning.rules.find((one) => one.rule === 'role' && one.is === 'counter');
  const [, label = '', number, rest = ''] = /^(\p{L}+\.? ?)(\d+)?(.*)$/su.exec(partial.text ?? '') ?? [];
  const isCaption = prompt.wordsFor('caption label').includes(label.trim().toLowerCase());
  const typed = number ? partial.text : prompt.quotes.find((quote) => quote.replace(/\d+/, '') === partial.text);
  if (!rule || !isCaption || !typed || prompt.speaksOf('automatic numbering')) return undefined;
  const counter = { name: String(rule.at).replace(/\[.*/, '') };
  return { ...partial, text: typed, or: { ...partial, text: label + rest, children: [counter] } };
}

/** Outside quotes, a full stop may be the text's or the prompt's own. */
function doubtfulStops(text: string, prompt: Prompt): string[] {
  if (!prompt.holds(text) || prompt.quotes.some((quote) => quote.includes(text.trim()))) return [];
  return FULL_STOPS.filter((stop) => text.endsWith(stop) || prompt.text.includes(text + stop));
}

/** "Add page numbers" is met by "3", "Page 3" and "- 3 -". */
function withAnyLabel(partial: PartialElement, member: Place, { prompt }: RuledEdit): PartialElement | undefined {
  const parts = (partial.children ?? []).filter((part) => typeof part !== 'string');
  const [objects, besides] = [parts.filter((part) => !isRun(part)), [...prompt.wordsFor('page label'), '-', '–', '/']];
  const isPlain = parts.every((part) => !isRun(part) || Object.keys(part.attributes ?? {}).length === 0);
  const isWorded = prompt.quotes.length > 0 || prompt.speaksOf('wording given');
  if (objects.length !== 1 || !isPlain || isWorded) return undefined;
  const { name, attributes } = partial;
  return { name, ...(attributes && { attributes }), text: wholeText(member.element), besides, children: objects };
}

/** The words that any right text has, where the prompt leaves the others to the solver: its own, numbers, and the seed's names. */
function keyWords(text: string, edit: RuledEdit): string[] | undefined {
  const { prompt } = edit;
  const isFreelyChosen = prompt.speaksOf('own choice');
  if (text === '' || !(isFreelyChosen || prompt.speaksOf('own words')) || pointsElsewhere(edit)) return undefined;
  const isDictated = prompt.quotes.some((quote) => quote.includes(text)) || prompt.text.includes(`: ${text}`);
  if (
    isDictated ||
    isDenial(text, prompt) ||
    !isWithin(text, { mentions: [] }) ||
    (prompt.holds(text) && !prompt.speaksOf('own words'))
  )
    return undefined;
  const seeded = placesUnder(edit.seed)
    .flatMap(({ element }) => element.children.filter((child) => typeof child === 'string'))
    .join('\n');
  if (seeded.includes(text)) return undefined;
  const isName = (word: string): boolean =>
    /^\p{Lu}\p{L}{2}/u.test(word) && seeded.includes(` ${word}`) && !seeded.includes(word.toLowerCase());
  const facts = text.split(/[^\p{L}\p{N}]+/u).filter((word) => /\d/.test(word) || isName(word));
  const words = [...new Set([...prompt.wordsSharedWith(text), ...facts.flatMap(tokensOf)])];
  return words.length > 0 || isFreelyChosen ? withoutDenial(words, prompt) : undefined;
}

/** Key words can't tell such a sentence from its opposite. */
export function isDenial(text: string, prompt: Prompt): boolean {
  const denials = prompt.wordsFor('denial');
  return tokensOf(text).some((token) => denials.includes(token));
}

/** "There will be no tea" has the key words of its opposite. */
export function withoutDenial(words: string[], prompt: Prompt): string[] {
  return [...words, ...prompt.wordsFor('denial').map((word) => `!${word}`)];
}
