import type { Check, Edit, Place } from '../../kernel/index.js';
import { Meaning } from '../meaning/comparison/meaning.js';
import { remembered } from '../remembering.js';
import { tokensOf } from '../text/words.js';
import { carriedOver } from './carried-over.js';
import type { RuledEdit } from './edit.js';
import { Evidence } from './evidence.js';
import { Namer } from './namer.js';

/** An edit with the means to write checks for it. */
export interface Drafting extends RuledEdit {
  namer: Namer;
  evidence: Evidence;
  isCarriedOver(member: Place): boolean;
}

const draftings = new WeakMap<Edit, Drafting>();

/** It is made once for an edit, so that all drafters share what it works out. */
export function draftingOf(edit: Edit): Drafting {
  return remembered(draftings, edit, () => {
    const ruled = { ...edit, meaning: new Meaning(edit.rules) };
    return { ...ruled, namer: new Namer(ruled), evidence: new Evidence(ruled), isCarriedOver: carriedOver(ruled) };
  });
}

export function contentCheck(
  { file }: Pick<Edit, 'file'>,
  id: string,
  kind: string,
  fields: Record<string, unknown>,
): Check {
  return { id, kind, file, view: 'content', ...fields };
}

/** A check of a whole file, with an id such as `create-notes-txt`. */
export function fileCheck(kind: string, verb: string, file: string, fields: Record<string, unknown> = {}): Check {
  const words = tokensOf(file.slice(file.lastIndexOf('/') + 1)).filter((word) => /^[a-z0-9]+$/.test(word));
  return { id: [verb, ...words].join('-'), kind, file, ...fields };
}
