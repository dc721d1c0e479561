import { UNSPACED } from '../../toolkit/text/words.js';
import type { Language } from './language.js';

/** A language reads a prompt when its lexicon has this share of the prompt's words. */
const LEAST_SHARE = 1 / 3;
/** Fewer words than this tell no language, as in "Alphabetize tracklist". */
const TELLING_WORDS = 3;
const WEIGHT_OF_A_FOREIGN_WORD = 2;
const WORDS_READ = 200;
/** A shorter stem, such as "gir*", starts words of any language. */
const SHORTEST_STEM = 4;

const WORD = new RegExp(String.raw`${UNSPACED}{1,2}|(?:(?!${UNSPACED})[\p{L}\p{M}\d_])+`, 'gu');

/** The language of a prompt's instructions, if it is one of these. The first is taken where they are too short to tell. */
export function detectLanguage(instructions: string, languages: readonly Language[]): Language | undefined {
  const words = (instructions.match(WORD) ?? [])
    .slice(0, WORDS_READ)
    .filter((word, index) => !/[\d_]/.test(word) && (index === 0 || !/^\p{Lu}$/u.test(word)));
  const shares = languages.map((language) => (language.scripts.length ? byScript : byWords)(words, language));
  const best = Math.max(...shares);
  if (best >= LEAST_SHARE) return languages[shares.indexOf(best)];
  const isTerse = words.filter((word, index) => !isName(word, index)).length < TELLING_WORDS;
  return isTerse && words.every((word) => /^\w+$/.test(word)) ? languages[0] : undefined;
}

/** A name belongs to no language, but a German noun looks like one. */
const isName = (word: string, index: number): boolean => index > 0 && /\p{Lu}/u.test(word);

function byWords(words: string[], language: Language): number {
  const [known, foreign] = [language.vocabulary(), language.vocabulary('foreign')];
  const stems = [...known].flatMap((word) => (word.includes('*') ? word.replaceAll('*', '') : []));
  const isKnown = (word: string): boolean =>
    known.has(word) ||
    known.has(`${word}*`) ||
    stems.some((stem) => stem.length >= SHORTEST_STEM && word.startsWith(stem));
  const weights = words.flatMap((written, index) => {
    const word = language.fold(written);
    if (isName(written, index)) return isKnown(word) ? 1 : [];
    return foreign.has(word) ? -WEIGHT_OF_A_FOREIGN_WORD : Number(isKnown(word));
  });
  return weights.reduce((a, b) => a + b, 0) / Math.max(1, weights.length);
}

/** Languages that share a script are told apart by their words. */
function byScript(words: string[], language: Language): number {
  const script = new RegExp(`^[${language.scripts.map((name) => String.raw`\p{scx=${name}}`).join('')}]+$`, 'u');
  const own = words.filter((word) => script.test(word));
  if (own.length === 0) return 0;
  const text = language.fold(own.join(''));
  const count = (some: Set<string>): number => [...some].filter((word) => text.includes(word)).length;
  const known = count(language.vocabulary()) - WEIGHT_OF_A_FOREIGN_WORD * count(language.vocabulary('foreign'));
  const share = own.length / words.filter((word, index) => !isName(word, index)).length;
  return known > 0 ? share * (1 + known / text.length) : 0;
}
