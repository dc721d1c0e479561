import type { Check, Environment, Prompt } from '../../kernel/index.js';
import { previewList } from '../../toolkit/tree/json-values.js';
import { isRefusedValue } from '../../toolkit/text/refused-values.js';
import { tokensOf } from '../../toolkit/text/words.js';
import type { Recording } from '../../capture/recording.js';
import { seedDocuments, sourceOf, treesOf, wholeView } from './saved-trees.js';
import { createdFileChecks } from './created-file.js';
import { draftEdit, type ContentChange } from './draft-edit.js';
import type { Freedom } from './edit.js';
import { isInferred, readEdit } from './read-edit.js';

/** A recording whose states are read under its rules. */
export type States = Recording;

export interface ContentNote {
  code: string;
  message: string;
  file?: string;
}

export interface FileDraft {
  checks: Check[];
  guards: Check[];
  notes: ContentNote[];
  free: Freedom[];
  changes: ContentChange[];
}

const NOTHING: FileDraft = { checks: [], guards: [], notes: [], free: [], changes: [] };

export function fileCheck(kind: string, verb: string, file: string, fields: Record<string, unknown> = {}): Check {
  const words = tokensOf(file.slice(file.lastIndexOf('/') + 1)).filter((word) => /^[a-z0-9]+$/.test(word));
  return { id: [verb, ...words].join('-'), kind, file, ...fields };
}

export async function draftFile(
  { registry }: Environment,
  states: States,
  file: string,
  prompt: Prompt,
  limit: number,
): Promise<FileDraft> {
  const { seed, demonstration } = states;
  const document = await demonstration.read(file);
  if (!document)
    return {
      ...NOTHING,
      checks: [fileCheck('file_absent', 'delete', file)],
      changes: [{ file, what: 'the file was deleted', before: null, after: null }],
    };
  const isCreated = seed.digest(file) === undefined;
  const present = isCreated ? [fileCheck('file_present', 'create', file)] : [];
  const after = wholeView(await demonstration.content(file));
  const from = isCreated ? after && (await sourceOf(after, states)) : file;
  const before = from === undefined ? undefined : wholeView(await seed.content(from));
  if (!after || (!isCreated && !before)) return { ...NOTHING, checks: present, notes: [noContentView(file)] };

  if (!before) {
    const created = createdFileChecks(document, after, prompt);
    if (created && !isRefusedValue(created.checks, prompt.text))
      return { ...NOTHING, ...created, checks: [...present, ...created.checks] };
  }
  const inferred = isInferred(registry, states, document);
  const edit = readEdit(registry, { file, before, after, inferred }, prompt);
  const others = { also: await treesOf(states.also, file), resaved: await treesOf(states.resaved, file) };
  const { checks, exceptions, free, changes, unstated } = draftEdit(edit, Math.max(1, limit - present.length), others);
  const guard = {
    kind: 'rest_unchanged',
    file,
    guard: true,
    ...(from && from !== file && { from }),
    ...(exceptions.length && { except: exceptions }),
  };
  return {
    checks: [...present, ...checks],
    guards: [guard],
    free,
    changes,
    notes: unstated.length && (before || seedDocuments(states).length === 0) ? [unstatedNote(file, unstated)] : [],
  };
}

function noContentView(file: string): ContentNote {
  const message = `${file} has no whole content view at both ends, so nothing checks or guards what it holds. Run rea inspect on it with --view content to see why.`;
  return { code: 'no_content_view', file, message };
}

function unstatedNote(file: string, values: string[]): ContentNote {
  const message = `The edit entered ${previewList(values)}, which the prompt gives no way to know. State it in the prompt, or delete its check to leave it free.`;
  return { code: 'unstated_value', file, message };
}
