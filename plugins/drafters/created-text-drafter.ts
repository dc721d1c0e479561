// A new note of three lines is checked as one text, not line by line.
import type { Drafter } from '../../src/kernel/index.js';
import { wholeView } from '../../src/toolkit/drafting/saved-trees.js';
import { isRefusedValue } from '../../src/toolkit/text/refused-values.js';
import { childElements, wholeText } from '../../src/toolkit/tree/elements.js';

const LONGEST_TEXT = 2000;

export const createdTextDrafter: Drafter = {
  name: 'created-text',
  async draftFile(file, { source, demonstration, prompt }) {
    const content = source === undefined ? wholeView(await demonstration.content(file)) : undefined;
    // `file_text` reads the file as it is, so it can't serve where a rule drops lines.
    if (content?.decoder !== 'text' || content.rules.some(({ rule }) => rule === 'drop')) return undefined;
    const text = childElements(content.view.root).map(wholeText).join('\n');
    if (text.length > LONGEST_TEXT || prompt.speaksOf('any order') || isRefusedValue(text, prompt)) return undefined;
    return { checks: [{ id: 'text', kind: 'file_text', file, equals: text }] };
  },
};
