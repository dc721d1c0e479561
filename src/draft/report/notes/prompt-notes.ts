import type { Registry } from '../../../kernel/index.js';
import type { DraftNote } from '../../draft.js';

export function promptNotRead(registry: Registry): DraftNote {
  const languages = [...new Set(registry.all('lexicon').map(({ language }) => language))].sort().join(', ');
  return {
    code: 'prompt_not_read',
    message: `The prompt is in none of the languages that rea reads (${languages}), so the draft requires the demonstration's names, places and looks, and may reject other right solutions. Add the language with --lexicon, or draft from a translation and then put the prompt in the task file.`,
  };
}
