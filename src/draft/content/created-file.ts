import type { Check, Content, Document, Prompt } from '../../kernel/index.js';
import { childElements, wholeText } from '../../toolkit/tree/elements.js';
import { pointerToField } from '../../toolkit/meaning/members/locate.js';
import type { FileDraft } from './draft-file.js';

const LONGEST_TEXT = 2000;

/** A new picture or short text is checked as a whole. Undefined for a document whose members are drafted one by one. */
export function createdFileChecks(
  { path: file }: Document,
  { decoder, view, rules }: Content,
  prompt: Prompt,
): Pick<FileDraft, 'checks' | 'notes' | 'changes'> | undefined {
  const changes = [{ file, what: 'the file was created', before: null, after: null }];
  if (decoder === 'binary') {
    const { sha256, ...shown } = view.root.attributes;
    const isSizeAsked = !prompt.isGiven || !['size', 'resolution', 'dpi', 'width'].some((word) => prompt.waives(word));
    const checks = Object.entries(shown)
      .filter(([field]) => field === 'media_type' || isSizeAsked)
      .map(([field, value]): Check => ({
        id: field.replace('_', '-'),
        kind: 'value_equals',
        file,
        view: 'content',
        pointer: pointerToField('/root', field),
        value,
      }));
    const message = `${file} is binary: its media type${shown.width ? ' and size are' : shown.pages ? ' and number of pages are' : ' is'} checked, and no more of it. If what it shows matters, have the task save a document too.`;
    return { checks, changes, notes: [{ code: 'binary_file', file, message }] };
  }
  const text = childElements(view.root).map(wholeText).join('\n');
  // `file_text` reads the file as it is, so it can't serve where a rule drops lines.
  if (
    decoder !== 'text' ||
    rules.some(({ rule }) => rule === 'drop') ||
    text.length > LONGEST_TEXT ||
    prompt.speaksOf('any order')
  )
    return undefined;
  return { checks: [{ id: 'text', kind: 'file_text', file, equals: text }], changes, notes: [] };
}
