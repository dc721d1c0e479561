// A drawing is exported as a file that rea can't look into: its kind and its size are checked.
import type { Drafter } from '../../src/kernel/index.js';
import { contentCheck } from '../../src/toolkit/drafting/drafting.js';
import { wholeView } from '../../src/toolkit/drafting/saved-trees.js';
import { pointerToField } from '../../src/toolkit/meaning/members/locate.js';

export const createdBinaryDrafter: Drafter = {
  name: 'created-binary',
  async draftFile(file, { source, demonstration, prompt }) {
    const content = source === undefined ? wholeView(await demonstration.content(file)) : undefined;
    if (content?.decoder !== 'binary') return undefined;
    const { sha256, ...shown } = content.view.root.attributes;
    const isSizeAsked = !prompt.isGiven || !['size', 'resolution', 'dpi', 'width'].some((word) => prompt.waives(word));
    const checks = Object.entries(shown)
      .filter(([field]) => field === 'media_type' || isSizeAsked)
      .map(([field, value]) =>
        contentCheck({ file }, field.replace('_', '-'), 'value_equals', {
          pointer: pointerToField('/root', field),
          value,
        }),
      );
    const message = `${file} is binary: its media type${shown.width ? ' and size are' : shown.pages ? ' and number of pages are' : ' is'} checked, and no more of it. If what it shows matters, have the task save a document too.`;
    return { checks, notes: [{ code: 'binary_file', file, message }] };
  },
};
