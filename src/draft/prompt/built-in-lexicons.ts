import fs from 'node:fs';
import path from 'node:path';
import type { Lexicon } from '../../kernel/index.js';
import { PACKAGE_ROOT } from '../../package-root.js';

export const BUILT_IN_LEXICONS = path.join(PACKAGE_ROOT, 'lexicons');

let lexicons: Lexicon[] | undefined;

/** The tests validate these, so that no command pays for it at start. */
export function builtInLexicons(): Lexicon[] {
  return (lexicons ??= fs
    .readdirSync(BUILT_IN_LEXICONS)
    .sort()
    .map((name) => ({
      ...(JSON.parse(fs.readFileSync(path.join(BUILT_IN_LEXICONS, name), 'utf8')) as Lexicon),
      name,
    })));
}
