// "Add a sheet with the totals under two columns" says where the totals go, and nothing of where the sheet does.
import type { Subject } from '../../kernel/index.js';
import { QUOTE } from './instructions.js';
import type { Language } from './language.js';
import { CLAUSE_MARKS, type Span, type Tokens } from './phrases.js';

/** Whether the instructions use the concept of the subject's place, and not only of something inside the subject. */
export function isSaidOf(concept: string, subject: Subject | undefined, tokens: Tokens, language: Language): boolean {
  const spans = language.entry('concepts', concept).spansIn(tokens);
  return spans.some((span) => !subject || !isSaidOfAPart(span, subject, tokens, language));
}

/** In doubt it is said of the subject, since a place left free by mistake lets a wrong attempt pass. */
function isSaidOfAPart(span: Span, { kind, siblings = [] }: Subject, tokens: Tokens, language: Language): boolean {
  const [whole, parts] = [language.entry('concepts', kind), language.entry('concepts', `part of a ${kind}`)];
  // "The top five, best first" ranks what a sheet holds.
  const rankings = language.entry('concepts', `ranking in a ${kind}`).spansIn(tokens);
  if (rankings.some(({ start, end }) => start < span.end && span.start < end)) return true;
  const said = ` ${tokens.slice(span.start, span.end)}`;
  const beside = landmarkOf(span, tokens, language);
  const landmark = language.hasPostpositions ? beside + said.slice(1) : said + beside.slice(1);
  const isOnAPage = language.entry('concepts', 'place on a page').isIn(said);
  if (!isOnAPage) {
    // "After the chart slide", "after Costs": the landmark is a sibling, whatever else it is called.
    const namesSibling = siblings.some((label) => /\p{L}/u.test(label) && beside.includes(language.tokenise(label)));
    return parts.isIn(landmark) && !whole.isIn(landmark) && !beside.includes(QUOTE) && !namesSibling;
  }
  if (parts.isIn(landmark) || whole.isIn(landmark)) return parts.isIn(landmark);
  // "…and put the title at the top": it is said of what the sentence named last.
  const sentence = tokens.slice(0, span.start).replace(/^.* [.;!?](?= )/, '');
  return (parts.spansIn(sentence).at(-1)?.end ?? 0) > (whole.spansIn(sentence).at(-1)?.end ?? 0) && !isTitled(sentence);
}

/** "A slide with the title "Risks" at the top" may well mean the slide. */
function isTitled(sentence: Tokens): boolean {
  return sentence.endsWith(`${QUOTE} `);
}

/** The few words that a word of place refers to. */
function landmarkOf({ start, end }: Span, tokens: Tokens, language: Language): Tokens {
  const outward = language.hasPostpositions
    ? tokens.slice(0, start).trim().split(' ').reverse()
    : tokens.slice(end).trim().split(' ');
  const stop = outward.findIndex((token) => CLAUSE_MARKS.includes(token));
  const words = outward.slice(0, Math.min(language.gap + 1, stop < 0 ? Infinity : stop));
  const near = ` ${(language.hasPostpositions ? words.reverse() : words).join(' ')} `;
  // "At the end with a chart": what follows "with" or "and" is no landmark.
  const pieces = language.entry('concepts', 'end of a landmark').removeFrom(near, '| ').split(' |');
  return `${pieces.at(language.hasPostpositions ? -1 : 0)?.trimEnd()} `;
}
