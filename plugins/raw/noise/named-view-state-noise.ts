// <config:config-item config:name="CursorPositionX">3</config:config-item> says in a value what it stands for.
// A part named "Window", or "Window frame", is the user's: only one token of several words counts.
import type { Element, NoiseClassifier } from '../../../src/kernel/index.js';
import { isNameLike, localName, namesViewState, wordsOf } from '../../../src/toolkit/tree/naming/index.js';

function isViewStateToken(value: string): boolean {
  return value.length < 100 && !/\s/.test(value) && namesViewState(value) && wordsOf(value).filter(isWord).length > 1;
}

function isWord(word: string): boolean {
  return !/^[0-9]/.test(word);
}

function isNamedAsViewState({ attributes }: Element): boolean {
  for (const key in attributes)
    if ((isNameLike(key) || localName(key) === 'key') && isViewStateToken(attributes[key] ?? '')) return true;
  return false;
}

export const namedViewStateNoise: NoiseClassifier = {
  name: 'named-view-state',
  note: 'view_state',
  reason: 'it is a setting of the view',
  matches: ({ trail }) => trail.some(isNamedAsViewState),
};
