// <p>Starts at <c>3:30</c>.</p> has the whole text "Starts at 3:30.", however the application split it into runs.
import type { CheckKind } from '../../src/kernel/index.js';
import { pointerCheckProblem } from '../../src/toolkit/meaning/checks/problems.js';
import { preview } from '../../src/toolkit/tree/json-values.js';
import { textFields, textVerdict, type TextCheck } from './shared/texts.js';

export const textEquals: CheckKind<TextCheck> = {
  name: 'text_equals',
  fields: textFields,
  problem: pointerCheckProblem,
  explain: ({ file, pointer, value }) => `in ${file}, the text at ${pointer} is ${preview(value)}`,
  evaluate: (check, { attempt }) =>
    textVerdict(check, attempt, `the text ${preview(check.value)}`, (text, value) => text === value),
};
