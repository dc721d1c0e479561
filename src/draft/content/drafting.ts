import type { Check } from '../../kernel/index.js';
import type { Place } from '../../toolkit/tree/places.js';
import { carriedOver } from './carried-over.js';
import type { Edit } from './edit.js';
import { Evidence } from './evidence.js';
import { Namer } from './namer.js';

/** An edit with the means to write checks for it. */
export interface Drafting extends Edit {
  namer: Namer;
  evidence: Evidence;
  isCarriedOver(member: Place): boolean;
}

export function beginDrafting(edit: Edit): Drafting {
  return { ...edit, namer: new Namer(edit), evidence: new Evidence(edit), isCarriedOver: carriedOver(edit) };
}

export function contentCheck({ file }: Edit, id: string, kind: string, fields: Record<string, unknown>): Check {
  return { id, kind, file, view: 'content', ...fields };
}
