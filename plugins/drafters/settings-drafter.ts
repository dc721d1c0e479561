// One preference is set, and the application writes forty keys: that one is checked, and the other preferences are guarded.
import {
  UnreadableError,
  type DraftContext,
  type Drafter,
  type FileClaim,
  type Json,
  type Prompt,
} from '../../src/kernel/index.js';
import { saySetting, Settings, storedSettings, type Values } from '../../src/toolkit/settings/settings.js';
import { tokensOf } from '../../src/toolkit/text/words.js';

export const settingsDrafter: Drafter = {
  name: 'settings',
  async draftFile(file, context) {
    const { demonstration } = context;
    if (!Object.hasOwn(demonstration.rules?.settings ?? {}, file)) return undefined;
    try {
      return await claimOf(file, await Settings.of(file, context), context);
    } catch (error) {
      // The task may be to mend the file.
      if (error instanceof UnreadableError) return undefined;
      throw error;
    }
  },
};

async function claimOf(file: string, settings: Settings, context: DraftContext): Promise<FileClaim> {
  const { prompt, room } = context;
  const valuesOf = (states: DraftContext['also']): Promise<Values[]> =>
    Promise.all(states.map(async (state) => (await storedSettings(state, file)).values));
  const [also, resaved] = [await valuesOf(context.also), await valuesOf(context.resaved)];
  const shown = (key: string): Json => settings.valueIn(settings.shown, key);
  const bySaving = new Set(resaved.flatMap((values) => settings.changedIn(values)));
  const changed = settings.changedIn(settings.shown);
  const required = changed.filter((key) =>
    settings.isSession(key) || bySaving.has(key)
      ? isAskedFor(key, prompt)
      : also.every((values) => values.has(key) || shown(key) === null || settings.holds(values, key, shown(key))),
  );
  const checks = required.map((key) => {
    const ways = [
      shown(key),
      ...also.flatMap((values) => (settings.holds(values, key, shown(key)) ? [] : [settings.valueIn(values, key)])),
    ];
    const each = ways.map((value) => ({ kind: 'setting_equals', file, key, value }));
    return { id: idOf(key), ...(each.length > 1 ? { kind: 'any_of', file, checks: each } : each[0]!) };
  });
  const varied = [...bySaving, ...also.flatMap((values) => settings.changedIn(values))];
  const freed = [...new Set([...required, ...varied.filter((key) => !settings.isSession(key))])];
  const isOnlySession = settings.isSession('');
  return {
    mayBeAbsent: true,
    checks: checks.length > room ? [{ id: 'settings', kind: 'all_of', file, checks }] : checks,
    guards: isOnlySession
      ? []
      : [{ kind: 'settings_unchanged', file, guard: true, ...(freed.length && { except_keys: freed }) }],
    changes: required.map((key) => ({
      file,
      what: key,
      before: saySetting(settings.valueIn(settings.seed, key)),
      after: saySetting(shown(key)),
    })),
    free: changed.some((key) => settings.isSession(key))
      ? [{ file, pointer: '', what: 'windows, recent files and other session state', reason: 'it only records use' }]
      : [],
  };
}

/** The words of a key's last part: `ShowTipOfTheDay` has show, tip, of, the and day. */
function wordsOf(key: string): string[] {
  return tokensOf(key.slice(key.lastIndexOf('/') + 1).replace(/([a-z0-9])([A-Z])/g, '$1 $2'));
}

function idOf(key: string): string {
  return ['set', ...wordsOf(key).filter((word) => /^[a-z0-9]+$/.test(word))].join('-');
}

/** A task may be about session state too, such as the tip of the day. The prompt then has most of the key's words. */
function isAskedFor(key: string, prompt: Prompt): boolean {
  const words = wordsOf(key).filter((word) => word.length > 2 && word !== 'the');
  const used = words.filter((word) => prompt.asksFor(word));
  return used.length >= 2 && used.length > 0.6 * words.length;
}
