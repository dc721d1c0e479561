import type { Check, Prompt } from '../kernel/index.js';
import { tellingWords } from '../toolkit/text/words.js';
import { parsePointer } from '../toolkit/tree/pointers/index.js';
import type { ContentDraft } from './content/draft-content.js';

const STRUCTURE = new Set(['entries', 'view', 'root', 'children', 'attributes', 'groups']);
const SEGMENTS_READ = 4;

type Checks = Pick<ContentDraft, 'checks' | 'guards'>;

/**
 * A raw draft in place of one from a content view that shows no edit. All that changed in a file with such a view is
 * noise, so a check of it would pass on a save with no edit. It stays only where the prompt speaks of it, as of a zoom.
 */
export function asFallback<Raw extends Checks>(raw: Raw, content: Checks, prompt: Prompt): Raw {
  if (!prompt.isGiven) return raw;
  const unchanged = new Set(content.guards.map(({ file }) => file));
  const checks = raw.checks.filter((check) => !unchanged.has(check.file) || isSpokenOf(check, prompt));
  return { ...raw, checks, guards: checks.length ? raw.guards : [] };
}

function isSpokenOf({ pointer, value }: Check, prompt: Prompt): boolean {
  if (typeof pointer !== 'string') return true;
  const segments = (parsePointer(pointer) ?? []).slice(-SEGMENTS_READ).filter((segment) => !STRUCTURE.has(segment));
  const isStated =
    (typeof value === 'string' || typeof value === 'number') && String(value).length > 1 && prompt.holds(String(value));
  return isStated || segments.flatMap(tellingWords).some((word) => prompt.asksFor(word));
}
