import type { Check, CheckKind, Pointer } from '../../src/kernel/index.js';
import { wholeContent } from '../../src/toolkit/meaning/checks/whole-content.js';
import { comparePlaces } from '../../src/toolkit/meaning/comparison/compare-trees.js';
import { Meaning } from '../../src/toolkit/meaning/comparison/meaning.js';
import { sayDifferences } from '../../src/toolkit/meaning/comparison/wording.js';
import { withFirstSaves } from '../../src/toolkit/meaning/first-saves.js';
import { missesOnlyAppearance } from '../../src/toolkit/meaning/guarding/forgiving.js';
import { CHILDREN, locate } from '../../src/toolkit/meaning/members/locate.js';
import { pointerProblem } from '../../src/toolkit/tree/pointers/index.js';
import { rootPlace, TEXT } from '../../src/toolkit/tree/places.js';
import { failed, passed, undecided } from '../../src/toolkit/meaning/verdicts.js';

export interface MatchesDemonstration extends Check {
  pointer: Pointer;
  any_spelling?: boolean;
  /** The fields that count even where an application could have filled them in. */
  exact?: string[];
}

/** For an edit too large to list, such as a sort: this part of the content view is as the demonstration left it. */
export const matchesDemonstration: CheckKind<MatchesDemonstration> = {
  name: 'matches_demonstration',
  fields: (zod) => ({
    pointer: zod.string(),
    any_spelling: zod.boolean().optional(),
    exact: zod.array(zod.string()).optional(),
  }),
  problem: ({ pointer, view }) =>
    view === 'raw' ? 'it compares content views; leave out its view' : pointerProblem(pointer),
  baselineFiles: ({ file }) => [file],
  explain: ({ file, pointer }) =>
    `in ${file}, ${pointer === '/root' ? 'the content' : pointer} is as in the demonstration`,

  async evaluate({ file, pointer, any_spelling: anySpelling, exact }, { attempt, seed, demonstration, guard }) {
    const shown = wholeContent(await demonstration.content(file), `the demonstration's ${file}`);
    if ('passed' in shown) return shown;
    const wanted = locate(shown.view.root, pointer);
    if (!wanted) return undecided(`${pointer} names no one element in the content view of the demonstration's ${file}`);
    const result = await attempt.content(file);
    if (!result) return failed(`${file} does not exist`);
    const content = wholeContent(result, file);
    if ('passed' in content) return content;
    const found = locate(content.view.root, pointer);
    if (!found) return failed(`${pointer} names no one element in ${file}`);

    const needsSeed = content.rules.some(({ rule }) => rule === 'filled_in' || rule === 'appearance');
    const seeded = needsSeed ? await seed.content(file) : undefined;
    const before = seeded && 'view' in seeded ? seeded.view.root : undefined;
    const saves = [shown.view.root, content.view.root];
    const meaning = new Meaning(
      before ? withFirstSaves(content.rules, before, saves, exact) : content.rules,
      anySpelling,
    );
    const differences = comparePlaces(wanted.place, found.place, meaning).filter((difference) => {
      const own = difference.kind === 'value' && difference.before === wanted.place && difference.field !== TEXT;
      if (wanted.field === undefined) return true;
      return wanted.field === CHILDREN || wanted.field === TEXT ? !own : own && difference.field === wanted.field;
    });
    if (differences.length === 0) return passed(`${file} is as in the demonstration there`);
    const isForgiven =
      guard === 'content' &&
      before !== undefined &&
      missesOnlyAppearance(differences, comparePlaces(rootPlace(before), rootPlace(shown.view.root), meaning), meaning);
    const said = `compared with the demonstration's ${file}: ${sayDifferences(differences, meaning)}`;
    return isForgiven ? passed(`only appearance differs, ${said}`) : failed(said);
  },
};
