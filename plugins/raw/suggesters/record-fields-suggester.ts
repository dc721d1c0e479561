// A new <entry id="13"><id>13</id><title>Salt Roads</title><cdate>…</cdate></entry> is checked by its title.
import type { Suggester } from '../../../src/kernel/index.js';
import { childElements } from '../../../src/toolkit/tree/elements.js';
import { bestSelector, SiblingIndex } from '../../../src/toolkit/tree/naming/index.js';
import { extendPointer, formatSelector } from '../../../src/toolkit/tree/pointers/index.js';
import { addedRecords, isEnteredField, MOST_FIELDS } from './shared/records.js';
import { comparedText, fieldCheck } from './shared/text-checks.js';

export const recordFieldsSuggester: Suggester = {
  name: 'record-fields',
  *suggest({ path }, context) {
    for (const { step, place } of addedRecords(context.changes)) {
      if (step.byPosition || !step.after) continue;
      const aloneIn = [new SiblingIndex(step.after.children)];
      const fields = childElements(step.after).filter((field) => isEnteredField(field, place, context));
      for (const field of fields.slice(0, MOST_FIELDS)) {
        const selector = bestSelector(context.strategies, field, { aloneIn });
        // Among repeated fields that nothing names, the record's text at least holds this one's.
        const check = selector
          ? fieldCheck(path, extendPointer(step.pointer, 'children', formatSelector(selector)), field)
          : { kind: 'text_contains', file: path, pointer: step.pointer, ...comparedText(field) };
        yield { check, step };
      }
    }
  },
};
