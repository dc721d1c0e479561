import { UNSPACED } from '../../toolkit/text/words.js';
import type { Language } from './language.js';

/** A language reads a prompt when this share of the prompt's words is among its frequent ones. */
const LEAST_SHARE = 0.25;
/** Fewer words than this tell no language, as in "Bold A1:B2". */
const TELLING_WORDS = 3;
const WEIGHT_OF_A_FOREIGN_WORD = 2;

const WORD = new RegExp(String.raw`${UNSPACED}{1,2}|(?:(?!${UNSPACED})[\p{L}\p{M}\d_])+`, 'gu');

/** The language of a prompt's instructions, if it is one of these. The first is taken where they are too short to tell. */
export function detectLanguage(instructions: string, languages: readonly Language[]): Language | undefined {
  const words = instructions.match(WORD) ?? [];
  // Names and codes belong to no language.
  const plain = words.filter((word, index) => !/[\d_]/.test(word) && (index === 0 || !/\p{Lu}/u.test(word)));
  const shares = languages.map((language) => ownWords(instructions, words, language) / Math.max(1, plain.length));
  const best = Math.max(...shares);
  if (best >= LEAST_SHARE) return languages[shares.indexOf(best)];
  return plain.length < TELLING_WORDS && words.every((word) => /^\w+$/.test(word)) ? languages[0] : undefined;
}

function ownWords(instructions: string, words: string[], language: Language): number {
  const script = language.scripts.map((name) => String.raw`\p{scx=${name}}`).join('');
  const inScript = script ? words.filter((word) => new RegExp(`^[${script}]+$`, 'u').test(word)).length : 0;
  if (script && inScript === 0) return 0;
  const tokens = language.tokenise(instructions);
  const count = (key: 'common' | 'verbs' | 'foreign'): number => language.grammar(key).spansIn(tokens).length;
  const frequent = count('common') + count('verbs');
  return frequent === 0 ? 0 : frequent + inScript - WEIGHT_OF_A_FOREIGN_WORD * count('foreign');
}
