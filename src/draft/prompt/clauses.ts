// "Make it bold, font and size don't matter" demands bold, and waives font and size.
import type { Language } from './language.js';
import { CLAUSE_MARKS, type Tokens } from './phrases.js';

export interface Clause {
  tokens: Tokens;
  /** It names what doesn't matter. */
  isWaived: boolean;
}

const ASIDE = /\( ([^()]*)\) /g;

export function clausesOf(tokens: Tokens, language: Language): Clause[] {
  const asides = [...tokens.matchAll(ASIDE)].map(([, aside]) => ` ${aside}`);
  return [tokens.replace(ASIDE, ', '), ...asides]
    .flatMap((text) =>
      language
        .grammar('then')
        .removeFrom(language.grammar('but').removeFrom(text, '; '), '; ')
        .split(/[.;!?]\s/),
    )
    .flatMap((sentence) => clausesOfSentence(` ${sentence.trimStart()}`, language));
}

function clausesOfSentence(sentence: Tokens, language: Language): Clause[] {
  const pieces = language
    .grammar('and')
    .removeFrom(sentence, ', ')
    .split(/(?<= )[,:] /)
    .map((piece) => ` ${piece.trimStart()}`)
    .filter((piece) => piece !== ' ');
  const [indifferent, verbs] = [language.grammar('indifferent'), language.grammar('verbs')];
  const waived = new Set<number>();
  for (const [index, piece] of pieces.entries()) {
    if (!indifferent.isIn(piece)) continue;
    waived.add(index);
    // The rest of a list goes with it, as far as the next instruction.
    for (const step of [-1, 1])
      for (let next = index + step; next in pieces && !waived.has(next) && !verbs.isIn(pieces[next]!); next += step)
        waived.add(next);
    // "Pin the numbers too or don't, I'm not fussed."
    if (isBare(piece, language)) waived.add(index - 1);
  }
  return pieces.map((tokens, index) => ({ tokens, isWaived: waived.has(index) }));
}

/** It says that something doesn't matter, and not what. */
function isBare(piece: Tokens, language: Language): boolean {
  const rest = language.grammar('common').removeFrom(language.grammar('indifferent').removeFrom(piece));
  return rest.split(' ').every((token) => CLAUSE_MARKS.includes(token));
}
