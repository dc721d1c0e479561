import type { Recording } from '../capture/recording.js';
import { claimOf, draftContext } from '../draft/content/draft-file.js';
import { madeBySaving } from '../draft/content/other-saves.js';
import { readEdit } from '../draft/content/read-edit.js';
import { setAside } from '../draft/content/set-aside.js';
import { readPrompt } from '../draft/prompt/prompt.js';
import { MAX_CHECKS, type Documents, type Environment } from '../kernel/index.js';
import { draftingOf, type Drafting } from '../toolkit/drafting/drafting.js';
import { isTooLarge, newMember } from '../toolkit/drafting/partial.js';
import { treesOf, wholeView } from '../toolkit/drafting/saved-trees.js';
import { comparePlaces } from '../toolkit/meaning/comparison/compare-trees.js';
import { sayDifference } from '../toolkit/meaning/comparison/wording.js';
import { keyOf, rootPlace } from '../toolkit/tree/places.js';
import { CertainFaults, whereIs } from './certain-faults.js';
import { strayPreference } from './settings-witness.js';

const MEMBERS_READ = 50;
const MOST_SAID = 2;

/**
 * `blind`: the view shows no difference from the end, but it shows no edit either. `unsure`: the state differs only in
 * what the prompt may leave open, or has no content view.
 */
export type Assessment = { says: 'same' | 'blind' | 'unsure' } | { says: 'wrong'; how?: string };

/** Says what the content view makes of one file in a mutant. It knows the prompt and the saves, but not the task. */
export class Witness {
  private constructor(
    private readonly file: string,
    private readonly edit?: Drafting,
    /** Undefined where the file is taken whole. */
    private readonly faults?: CertainFaults,
    /** Given where the file holds settings. */
    private readonly ofSettings?: Recording,
  ) {}

  /** The recording's states must be read under its rules. */
  static async of(environment: Environment, recording: Recording, file: string, prompt: string): Promise<Witness> {
    const context = await draftContext(environment, recording, {
      file,
      prompt: readPrompt(prompt, environment.registry.all('lexicon')),
      room: MAX_CHECKS,
    });
    // In a picture or in settings much is free that the content view shows, so it can't vouch for a wrong state.
    const isTakenWhole = (await claimOf(file, context))?.free?.length;
    const read = await readEdit(file, recording, context);
    if (!read) return new Witness(file);
    const edit = draftingOf(read);

    if (Object.hasOwn(recording.demonstration.rules?.settings ?? {}, file))
      return new Witness(file, edit, undefined, recording);
    if (isTakenWhole) return new Witness(file, edit);
    const aside = [...(await setAside(read, context)), ...madeBySaving(edit, await treesOf(recording.resaved, file))];
    const free = new Set(aside.map(({ difference }) => whereIs(difference, difference.after)));
    for (const tree of await treesOf(recording.also, file))
      for (const varying of comparePlaces(edit.end, rootPlace(tree), edit.meaning))
        free.add(whereIs(varying, varying.before));
    for (const one of edit.differences.slice(0, MEMBERS_READ))
      if (one.kind === 'added' && !isTooLarge(one.member))
        newMember(one.member, edit, (place, field) => free.add(`${keyOf(place)} ${field}`));
    return new Witness(file, edit, new CertainFaults(edit, free));
  }

  async on(state: Documents, isSeed: boolean): Promise<Assessment> {
    const { edit, file } = this;
    if (state.digest(file) === undefined || (!edit && isSeed)) return { says: 'wrong' };
    const stray = this.ofSettings && (await strayPreference(this.ofSettings, file, state));
    if (stray) return { says: 'wrong', how: stray };
    const root = wholeView(await state.content(file))?.view.root;
    if (!edit || !root) return { says: 'unsure' };
    const differences = comparePlaces(edit.end, rootPlace(root), edit.meaning);
    if (differences.length === 0) return { says: edit.differences.length > 0 ? 'same' : 'blind' };
    if (!this.faults) return { says: isSeed ? 'wrong' : 'unsure' };
    const faults = new Set(this.faults.among(differences));
    const certain = differences.filter((one) => (isSeed && one.kind === 'order') || faults.has(one));
    if (certain.length === 0) return { says: 'unsure' };
    const said = certain.slice(0, MOST_SAID).map((one) => sayDifference(one, edit.meaning));
    const more = certain.length > MOST_SAID ? [`and ${certain.length - MOST_SAID} more`] : [];
    return { says: 'wrong', how: [...said, ...more].join('; ') };
  }
}
