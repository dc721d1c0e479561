import fs from 'node:fs';
import { schemaMistakes } from '../bundle/tasks/schema-mistakes.js';
import { Refusal, type Lexicon } from '../kernel/index.js';
import { readJsonFile, refuseMistakesIn } from '../storage/json-file.js';
import { lexiconSchema } from './lexicon-schema.js';
import { locate, type Reference } from './locate.js';

/** Reads a lexicon's file, and refuses it with every mistake that it holds. */
export function loadLexicon(reference: Reference): Lexicon {
  const file = locate('lexicon', reference);
  if (!fs.statSync(file).isFile())
    throw new Refusal(
      'invalid_lexicon',
      `${reference.namedBy} names ${file}, which is no file. Name a lexicon's JSON file.`,
    );
  const given = readJsonFile(file, 'invalid_lexicon');
  refuseMistakesIn(file, 'invalid_lexicon', schemaMistakes(lexiconSchema(), given));
  return { ...(given as Omit<Lexicon, 'name'>), name: file };
}
