// Chinese, Japanese and Korean have a font of their own in a run, and so do Arabic, Hebrew, Thai and the scripts of India.
import type { Attributes } from '../office/attributes.js';

const ASIAN = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/u;
const COMPLEX = /[\u0590-\u0eff\u1780-\u17ff\ufb1d-\ufdff\ufe70-\ufefc]/;

export const SCRIPT_FIELDS = ['asian', 'complex'].flatMap((script) =>
  ['font', 'font_size', 'bold', 'italic'].map((field) => `${field}_${script}`),
);

const plain = new WeakMap<Attributes, Attributes>();

/** The format without what it says of scripts that the text is not written in. */
export function forScriptsOf(text: string, format: Attributes): Attributes {
  const [isAsian, isComplex] = [ASIAN.test(text), COMPLEX.test(text)];
  const known = isAsian || isComplex ? undefined : plain.get(format);
  if (known) return known;
  const isUsed = (name: string): boolean => (name.endsWith('_asian') ? isAsian : isComplex);
  const kept = Object.fromEntries(
    Object.entries(format).filter(([name]) => !SCRIPT_FIELDS.includes(name) || isUsed(name)),
  );
  if (isAsian) kept.font_asian ??= 'default';
  if (isComplex) kept.font_complex ??= 'default';
  if (!isAsian && !isComplex) plain.set(format, kept);
  return kept;
}
