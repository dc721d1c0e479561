import fs from 'node:fs';
import { DEFAULT_LIMITS, Refusal, UnreadableError, type Json } from '../kernel/index.js';
import { decodeText } from '../toolkit/text/encodings.js';
import { parseJson } from '../toolkit/text/json-text.js';

/** Reads a JSON file that a person wrote, and refuses it under `code` with the line of its mistake. */
export function readJsonFile(file: string, code: string): Json {
  const text = decodeText(fs.readFileSync(file));
  if (text === undefined) throw new Refusal(code, `${file} is not text. Write it as JSON.`);
  try {
    return parseJson(text, DEFAULT_LIMITS);
  } catch (error) {
    if (!(error instanceof UnreadableError)) throw error;
    throw new Refusal(code, `${file} can't be read: ${error.message}.`);
  }
}

export function refuseMistakesIn(file: string, code: string, mistakes: readonly string[]): void {
  if (mistakes.length === 0) return;
  const list = mistakes.length === 1 ? ` ${mistakes[0]}` : mistakes.map((mistake) => `\n- ${mistake}`).join('');
  throw new Refusal(code, `${file} is refused:${list}`);
}
