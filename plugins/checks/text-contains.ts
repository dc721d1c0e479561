// <p>Starts at 3<c>:30</c>.</p> holds "3:30", whatever the rest of the sentence says.
import type { CheckKind } from '../../src/kernel/index.js';
import { pointerCheckProblem } from '../../src/toolkit/meaning/checks/problems.js';
import { normalizeSpace } from '../../src/toolkit/tree/elements.js';
import { preview } from '../../src/toolkit/tree/json-values.js';
import { textFields, textVerdict, type TextCheck } from './shared/texts.js';

export const textContains: CheckKind<TextCheck> = {
  name: 'text_contains',
  fields: textFields,
  problem(check) {
    if (check.value === '') return 'its value is empty, which every text holds; give the text to look for';
    if (check.normalize_whitespace && normalizeSpace(check.value) === '')
      return 'its value is only whitespace, which normalize_whitespace makes empty; give the text to look for';
    return pointerCheckProblem(check);
  },
  explain: ({ file, pointer, value }) => `in ${file}, the text at ${pointer} holds ${preview(value)}`,
  evaluate: (check, { attempt }) =>
    textVerdict(check, attempt, `text that holds ${preview(check.value)}`, (text, value) => text.includes(value)),
};
