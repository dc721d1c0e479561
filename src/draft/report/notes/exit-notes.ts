import type { AppProfile, Check, Prompt } from '../../../kernel/index.js';
import { matchesAnyWildcard } from '../../../toolkit/text/wildcards.js';
import type { DraftNote } from '../../draft.js';

/** An attempt that leaves the application open has not yet written these files. */
export function exitNotes(profile: AppProfile | undefined, checks: readonly Check[], prompt: Prompt): DraftNote[] {
  if (!profile?.written_on_exit || asksToQuit(prompt, profile.title)) return [];
  const { title, written_on_exit } = profile;
  const files = new Set(checks.flatMap(filesOf).filter((file) => matchesAnyWildcard(written_on_exit, file)));
  return [...files].map((file) => ({
    code: 'written_on_exit',
    file,
    message: `${title} writes ${file} only when it quits, so the prompt must ask the user to quit ${title}.`,
  }));
}

/** `any_of` and `all_of` have no file of their own. */
function filesOf({ file, checks }: Check): string[] {
  return Array.isArray(checks) ? (checks as Check[]).flatMap(filesOf) : [file];
}

/** To close a ticket is not to close the application. */
function asksToQuit(prompt: Prompt, title: string): boolean {
  return prompt.asksFor('quitting') || prompt.saysTogether('close', title);
}
