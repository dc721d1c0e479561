import type { CaptureRecording } from '../capture/open-recording.js';
import type { Environment, Prompt } from '../kernel/index.js';
import { DCONF_DATABASE } from '../toolkit/settings/dconf/database.js';
import { draftContent, type ContentDraft } from './content/draft-content.js';
import { fileSystemChecks } from './file-system-checks.js';

/** The default draft: of the changed `files`, or else of the application's dconf keys; and of folders and permissions. */
export async function draftDefault(
  environment: Environment,
  recording: CaptureRecording,
  prompt: Prompt,
  files: string[],
): Promise<ContentDraft> {
  const { seed, demonstration, documents } = recording;
  const isInDconf = seed.digest(DCONF_DATABASE) !== demonstration.digest(DCONF_DATABASE);
  // While a document is edited, the keys only follow from using the application, as a search's words do.
  const isAboutDconf = isInDconf && (!files.some((file) => documents.includes(file)) || prompt.speaksOf('preference'));
  const content = await draftContent(environment, recording, {
    prompt: prompt.isGiven ? prompt.text : undefined,
    files: isAboutDconf ? [...new Set([...files, DCONF_DATABASE])] : files,
  });
  const paths = fileSystemChecks(recording, prompt, content.checks.length > 0);
  return {
    ...content,
    checks: [...content.checks, ...paths.checks],
    guards: [...content.guards, ...paths.guards],
    changes: [...content.changes, ...paths.changes],
  };
}
