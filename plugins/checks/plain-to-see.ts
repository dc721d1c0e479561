// {"kind": "plain_to_see", "file": "minutes.odt", "guard": true}
import type { CheckKind } from '../../src/kernel/index.js';
import { comparedFiles, threeTrees, type ComparingGuard } from '../../src/toolkit/meaning/checks/three-trees.js';
import { sayPlace } from '../../src/toolkit/meaning/comparison/wording.js';
import { failed, passed } from '../../src/toolkit/meaning/verdicts.js';
import { newObstacles } from '../../src/toolkit/meaning/visibility/new-obstacles.js';

const MAX_SHOWN = 3;

export interface PlainToSee extends ComparingGuard {
  /** The causes that don't count: a field, or `colour`, `page`, `covered`, `overprinted` or `overflow`. */
  allow?: string[];
}

/** What a task leaves free may not be used to hide anything: all is as plain to see as in the seed or the demonstration. */
export const plainToSee: CheckKind<PlainToSee> = {
  name: 'plain_to_see',
  fields: (zod) => ({ from: zod.string().optional(), allow: zod.array(zod.string()).optional() }),
  problem: ({ view }) => (view === 'raw' ? 'it compares content views; leave out its view' : undefined),
  baselineFiles: comparedFiles,
  explain: ({ file }) => `nothing in ${file} is harder to see than in the demonstration`,

  async evaluate(check, grading) {
    const trees = await threeTrees(check, grading);
    if ('passed' in trees) return trees;
    const { attempt, seed, demonstration, meaning } = trees;
    const obstacles = newObstacles(attempt, seed, demonstration, meaning).filter(
      ({ cause }) => !check.allow?.includes(cause),
    );
    if (obstacles.length === 0) return passed(`nothing in ${check.file} is harder to see than in the demonstration`);
    const said = obstacles.slice(0, MAX_SHOWN).map(({ place, says }) => `${sayPlace(place, meaning)} ${says}`);
    const more = obstacles.length > MAX_SHOWN ? `; and ${obstacles.length - MAX_SHOWN} more` : '';
    return failed(`in ${check.file}, something is hard to see: ${said.join('; ')}${more}`);
  },
};
