import { COLOUR_NAMES, isShadeOf, SHADE_NAMES } from '../../toolkit/text/colours.js';
import type { Language } from './language.js';
import type { Tokens } from './phrases.js';

const TONES = ['light', 'dark'];

/** The colours that the instructions name, each as one of `SHADE_NAMES`. */
export function coloursIn(tokens: Tokens, language: Language): string[] {
  // A tone may be part of the word, as in "hellblau".
  const named = SHADE_NAMES.filter((name) => name.includes(' ') && language.entry('colours', name).isIn(tokens));
  for (const name of COLOUR_NAMES.filter((one) => language.entry('colours', one).isIn(tokens))) {
    const words = language.entry('colours', name);
    let plain = tokens;
    for (const tone of SHADE_NAMES.includes(`dark ${name}`) ? TONES : []) {
      const toned = language.entry('concepts', `${tone} colour`, { it: words.source });
      if (toned.isIn(plain)) named.push(`${tone} ${name}`);
      plain = toned.removeFrom(plain);
    }
    if (words.isIn(plain)) named.push(name);
  }
  return named;
}

/** Of the colours named, one that `#rrggbb` is a shade of. */
export function shadeAmong(names: readonly string[], colour: string): string | undefined {
  return names.find((name) => isShadeOf(colour, name));
}

/** A code, three channels or a palette's name, such as "Dark Red 2", gives a colour exactly. */
export function givesExactly(colour: string, text: string, quotes: readonly string[], language: Language): boolean {
  const hex = colour.slice(1, 7).toLowerCase();
  const channels = [0, 2, 4].map((start) => parseInt(hex.slice(start, start + 2), 16));
  const short = /^(.)\1(.)\2(.)\3$/.exec(hex)?.slice(1).join('');
  const codes = [hex, ...(short ? [`#${short}\\b`] : []), String.raw`\b${channels.join(String.raw`\D{1,12}`)}\b`];
  if (new RegExp(codes.join('|')).test(language.fold(text))) return true;
  const tokens = language.tokenise(text);
  return SHADE_NAMES.filter((name) => isShadeOf(colour, name)).some((name) => {
    const words = language.entry('colours', name);
    return (
      language.entry('concepts', 'exact colour', { it: words.source }).isIn(tokens) ||
      quotes.some((quote) => words.isAllOf(language.tokenise(quote)))
    );
  });
}
