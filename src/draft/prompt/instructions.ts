// What a prompt quotes, and the files that it names, are data: "Before dawn" and first.txt say nothing of a place.
import { UNSPACED } from '../../toolkit/text/words.js';

/** Stands for a quote among the instructions. */
export const QUOTE = '“';

const WORDY = String.raw`(?:(?!${UNSPACED})[\p{L}\p{N}])`;
const QUOTED = new RegExp(
  [
    String.raw`(?<!\d)"[^"]*"|(?<=\d)"[^\s"][^"]*"`,
    '„[^“”"]*[“”"]|“[^”]*”|«[^»]*»|»[^«]*«|‹[^›]*›|「[^」]*」|『[^』]*』|《[^》]*》|`[^`]*`|‚[^‘’]*[‘’]',
    `(?<!${WORDY})['‘][^'’]+['’](?!${WORDY})`,
  ].join('|'),
  'gu',
);
const FILE_NAME = new RegExp(String.raw`(?:${WORDY}|[_~/-])+\.[A-Za-z][A-Za-z0-9]{1,8}\b`, 'gu');
const NEXT_SENTENCE = /(?<=\. (?!\p{Ll})|[;!?] |[。；！？\n])/gu;

export function quotesIn(text: string): string[] {
  // French sets a space inside its quotation marks.
  return (text.match(QUOTED) ?? []).map((quote) =>
    quote.startsWith('«') ? quote.slice(1, -1).trim() : quote.slice(1, -1),
  );
}

export function instructionsIn(text: string): string {
  return text.replace(QUOTED, ` ${QUOTE} `).replace(FILE_NAME, ' ');
}

/** The text, cut after each sentence and before each of these words, but never inside a quote. */
export function stepsIn(text: string, words: string[]): string[] {
  const then = words.map((word) => word.trim().replace(/[^\p{L} ]/gu, '') || '(?!)').join('|');
  const nextStep = new RegExp(`(?<!${WORDY})(?=(?:${then})(?!${WORDY}))`, 'giu');
  const masked = text.replace(QUOTED, (quote) => '_'.repeat(quote.length));
  const starts = [
    0,
    ...[...masked.matchAll(NEXT_SENTENCE), ...masked.matchAll(nextStep)].map(({ index }) => index),
  ].sort((a, b) => a - b);
  return starts.map((start, index) => text.slice(start, starts[index + 1])).filter((step) => step.trim() !== '');
}
