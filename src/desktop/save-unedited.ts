import { ReaError, type Resave } from '../kernel/index.js';
import type { Desktop } from './desktop.js';
import { changedFiles, scanHome, type HomeScan } from './home-scan.js';
import { DEFAULT_WINDOW_TIMEOUT_SECONDS, type LiveOptions } from './live-options.js';
import { waitPatiently } from './patience.js';
import { describeEnding } from './process-family.js';
import { RunningApplication, startProgram, type Launchable } from './running-application.js';
import { settle } from './settling.js';

/** Starts the application, has it save `document` as its profile says, and stops it. Says whether it wrote anything. */
export async function saveUnedited(
  desktop: Desktop,
  application: Launchable,
  { command, ...keys }: Resave,
  document: string,
  options: LiveOptions,
): Promise<boolean> {
  const before = scanHome(desktop.home);
  await desktop.open({ ...options, virtualDisplay: true });
  const words = command?.map((word) => word.replaceAll('{file}', () => `${desktop.home}/${document}`));
  const dialogs = await (words
    ? byCommand(desktop, application, words, options)
    : byKeys(desktop, application, keys, options));
  await desktop.stopPrograms();
  const wrote = hasWritten(before, desktop, document);
  if (wrote || dialogs.length === 0) return wrote;
  throw new ReaError(
    'resave_failed',
    `${application.title} did not save ${document}, and showed the dialog "${dialogs.at(-1)}". Give the keys that answer it as "answers" under "resave" in its profile.`,
  );
}

function hasWritten(before: HomeScan, { home }: Desktop, document: string): boolean {
  return changedFiles(before, scanHome(home)).some((file) => file === document || file.startsWith(`${document}/`));
}

/** Returns the titles of the dialogs left open. */
async function byKeys(
  desktop: Desktop,
  application: Launchable,
  { keys = 'ctrl+s', answers = [] }: Resave,
  options: LiveOptions,
): Promise<string[]> {
  const running = await RunningApplication.start(desktop, application, options);
  const screen = await desktop.screen(options.signal);
  const press = async (some: string): Promise<string[]> => {
    await screen.perform({ action: 'key', keys: some });
    await settle(desktop, options.signal);
    return (await running.windows()).filter(({ kind }) => kind === 'dialog').map(({ title }) => title);
  };
  let dialogs = await press(keys);
  for (const answer of answers) if (dialogs.length > 0) dialogs = await press(answer);
  const failure = running.failure();
  if (!failure) return dialogs;
  throw new ReaError('resave_failed', `${application.title} ${failure} as it saved.${running.lastWords()}`);
}

async function byCommand(
  desktop: Desktop,
  application: Launchable,
  [executable = '', ...words]: string[],
  { windowTimeoutSeconds = DEFAULT_WINDOW_TIMEOUT_SECONDS, signal }: LiveOptions,
): Promise<string[]> {
  const family = startProgram(desktop, { ...application.launch, executable, arguments: words });
  await waitPatiently(desktop, () => family.ending !== undefined, windowTimeoutSeconds * 1000, signal);
  if (family.ending?.status === 0) return [];
  const cause = family.ending ? describeEnding(family.ending) : `took more than ${windowTimeoutSeconds} seconds`;
  throw new ReaError(
    'resave_failed',
    `${executable} ${cause}. Check "resave" in the profile of ${application.title}.${family.lastWords()}`,
  );
}
