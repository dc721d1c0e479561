import type { Check, CheckKind, Pointer } from '../../src/kernel/index.js';
import { wholeContent } from '../../src/toolkit/meaning/checks/whole-content.js';
import { comparePlaces } from '../../src/toolkit/meaning/comparison/compare-trees.js';
import { Meaning } from '../../src/toolkit/meaning/comparison/meaning.js';
import { sayDifference } from '../../src/toolkit/meaning/comparison/wording.js';
import { CHILDREN, locate } from '../../src/toolkit/meaning/members/locate.js';
import { pointerProblem } from '../../src/toolkit/tree/pointers/index.js';
import { TEXT } from '../../src/toolkit/tree/places.js';
import { failed, passed, undecided } from '../../src/toolkit/meaning/verdicts.js';

const MAX_SHOWN = 3;

export interface MatchesDemonstration extends Check {
  pointer: Pointer;
  any_spelling?: boolean;
}

/** For an edit too large to list, such as a sort: this part of the content view is as the demonstration left it. */
export const matchesDemonstration: CheckKind<MatchesDemonstration> = {
  name: 'matches_demonstration',
  fields: (zod) => ({ pointer: zod.string(), any_spelling: zod.boolean().optional() }),
  problem: ({ pointer, view }) =>
    view === 'raw' ? 'it compares content views; leave out its view' : pointerProblem(pointer),
  baselineFiles: ({ file }) => [file],
  explain: ({ file, pointer }) =>
    `in ${file}, ${pointer === '/root' ? 'the content' : pointer} is as in the demonstration`,

  async evaluate({ file, pointer, any_spelling: anySpelling }, { attempt, demonstration }) {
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

    const meaning = new Meaning(content.rules, anySpelling);
    const differences = comparePlaces(wanted.place, found.place, meaning).filter((difference) => {
      const own = difference.kind === 'value' && difference.before === wanted.place && difference.field !== TEXT;
      if (wanted.field === undefined) return true;
      return wanted.field === CHILDREN || wanted.field === TEXT ? !own : own && difference.field === wanted.field;
    });
    if (differences.length === 0) return passed(`${file} is as in the demonstration there`);
    const more = differences.length > MAX_SHOWN ? `; and ${differences.length - MAX_SHOWN} more` : '';
    const first = differences.slice(0, MAX_SHOWN).map((difference) => sayDifference(difference, meaning));
    return failed(`compared with the demonstration's ${file}: ${first.join('; ')}${more}`);
  },
};
