// A content view of preferences shows the recent files beside the undo limit. Only the second can be damaged.
import type { Recording } from '../capture/recording.js';
import { UnreadableError, type Documents } from '../kernel/index.js';
import { saySetting, Settings, storedSettings } from '../toolkit/settings/settings.js';

/** Says which preference a state has set as none of the recorded saves has, if it can be read and has one. */
export async function strayPreference(
  recording: Recording,
  file: string,
  state: Documents,
): Promise<string | undefined> {
  try {
    const settings = await Settings.of(file, recording);
    const changedIn = async (save: Documents): Promise<string[]> =>
      settings.changedIn((await storedSettings(save, file)).values);
    const saves = [recording.demonstration, ...recording.also, ...recording.resaved];
    const known = new Set((await Promise.all(saves.map(changedIn))).flat());
    const key = (await changedIn(state)).find((one) => !settings.isSession(one) && !known.has(one));
    return key && `${key} is no longer ${saySetting(settings.valueIn(settings.seed, key))}`;
  } catch (error) {
    if (error instanceof UnreadableError) return undefined;
    throw error;
  }
}
