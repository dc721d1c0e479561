// {"tags": ["red", "blue"]} gains "green". Nothing names a member, so the list is checked whole.
import type { Suggester } from '../../../src/kernel/index.js';
import { stringifyJson } from '../../../src/toolkit/text/json-text.js';
import { remembered } from '../../../src/toolkit/remembering.js';
import { LONGEST_TEXT, valueCheck } from './shared/value-checks.js';

export const jsonListSuggester: Suggester = {
  name: 'json-list',
  *suggest({ path, after: file }, context) {
    const isCheckedWhole = new Map<object, boolean>();
    for (const change of context.changes) {
      const { list, after, before, step } = change;
      if (!list) continue;
      const isFirst = !isCheckedWhole.has(list);
      const fits = (): boolean =>
        list.pointer !== '' && stringifyJson(list.after).length <= LONGEST_TEXT && context.accepts(list.after);
      if (remembered(isCheckedWhole, list, fits)) {
        if (isFirst) yield { check: valueCheck(path, list.pointer, list.after) };
      } else if (file?.shape === 'value' && change.target === 'value' && after !== undefined) {
        // A JSON file's own pointers may take a position, which is all that is left here.
        yield { check: valueCheck(path, step.pointer, after, before) };
      }
    }
  },
};
