import type { RuledEdit } from './edit.js';

const FILE_NAME = /[^\s"'“”‘’/]+\.[a-z][a-z0-9]{1,4}\b/gi;

/** Whether the prompt may give a value by saying where it is found: in another member, another file or a convention. */
export function pointsElsewhere({ prompt, file }: Pick<RuledEdit, 'prompt' | 'file'>): boolean {
  return (
    ['same look', 'given elsewhere'].some((concept) => prompt.speaksOf(concept)) ||
    (prompt.text.match(FILE_NAME) ?? []).some((name) => !file.endsWith(name))
  );
}
