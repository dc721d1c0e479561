import type { z } from 'zod';
import { zod } from '../bundle/tasks/task-schema.js';
import type { Grammar } from '../kernel/index.js';
import { SHADE_NAMES } from '../toolkit/text/colours.js';

const GRAMMAR: (keyof Grammar)[] = [
  ...(['common', 'foreign', 'verbs', 'and', 'but', 'then', 'indifferent', 'any', 'negation'] as const),
  ...(['number_joiners', 'parts_of', 'dates', 'days', 'hours', 'times', 'am', 'pm', 'noon'] as const),
];
/** More gaps than this in a phrase would make a search slow. */
const MOST_GAPS = 3;

function isScript(name: string): boolean {
  try {
    return /^\w+$/.test(name) && new RegExp(String.raw`\p{scx=${name}}`, 'u').unicode;
  } catch {
    return false;
  }
}

export function lexiconSchema(): z.ZodType {
  const z = zod();
  const phrases = z
    .string()
    .min(1)
    .refine(
      (text) => text.split(',').every((phrase) => phrase.split('…').length <= MOST_GAPS + 1),
      `should have at most ${MOST_GAPS} gaps in a phrase`,
    );
  const some = (keys: readonly string[]): z.ZodType =>
    z.strictObject(Object.fromEntries(keys.map((key) => [key, phrases.optional()])));
  return z.strictObject({
    $schema: z.string().optional(),
    language: z.string().min(1).describe('Its code, such as "de". Lexicons of the same language add up.'),
    decimal_mark: z.enum(['.', ',']).optional(),
    scripts: z
      .array(z.string().refine(isScript, 'should be a Unicode script, such as "Han"'))
      .optional()
      .describe('For a language written without spaces.'),
    postpositions: z.boolean().optional().describe('A word of place follows the thing that it refers to.'),
    variants: z.string().optional().describe('Pairs of characters, of which the first is read as the second.'),
    grammar: some(GRAMMAR).optional(),
    numbers: z
      .record(z.string(), phrases)
      .refine(
        (words) => Object.keys(words).every((key) => /^\d+(?:\/[1-9]\d*)?$/.test(key)),
        'should have keys such as "12" and "1/2"',
      )
      .optional(),
    units: z.record(z.string(), phrases).optional().describe("By the unit's English name or symbol."),
    months: z.array(phrases).length(12).optional().describe('From January.'),
    weekdays: z.array(phrases).length(7).optional().describe('From Sunday.'),
    colours: some(SHADE_NAMES).optional(),
    concepts: z.record(z.string(), phrases).optional().describe("By the concept's English name."),
  });
}
