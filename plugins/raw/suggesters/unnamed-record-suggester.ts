// A new <record><first_name>Ines</first_name></record> has no name, but the list's text now holds "Ines".
import type { Step, Suggester } from '../../../src/kernel/index.js';
import { wholeText } from '../../../src/toolkit/tree/elements.js';
import { remembered } from '../../../src/toolkit/remembering.js';
import { firstByPosition } from '../../../src/toolkit/tree/steps.js';
import { addedRecords, innermostFields, isEnteredField, MOST_FIELDS } from './shared/records.js';
import { comparedText } from './shared/text-checks.js';

const SHORTEST_FIELD = 3;

export const unnamedRecordSuggester: Suggester = {
  name: 'unnamed-record',
  *suggest({ path }, context) {
    const seedTexts = new Map<Step, string>();
    for (const { step, place } of addedRecords(context.changes)) {
      const list = firstByPosition(step)?.parent;
      if (!list) continue;
      const seedText = remembered(seedTexts, list, () => wholeText(list.before ?? ''));
      let room = MOST_FIELDS;
      for (const [field, record] of innermostFields(place)) {
        const text = wholeText(field);
        if (text.trim().length < SHORTEST_FIELD || seedText.includes(text) || !isEnteredField(field, record, context))
          continue;
        yield { check: { kind: 'text_contains', file: path, pointer: list.pointer, ...comparedText(field) } };
        if (--room === 0) break;
      }
    }
  },
};
