// {"kind": "nothing_extra", "file": "minutes.odt", "members": ["paragraph"], "guard": true}
import type { CheckKind, Documents, Grading } from '../../src/kernel/index.js';
import { comparedFiles, threeTrees, type ComparingGuard } from '../../src/toolkit/meaning/checks/three-trees.js';
import { editBetween } from '../../src/toolkit/meaning/comparison/known-edits.js';
import { Meaning } from '../../src/toolkit/meaning/comparison/meaning.js';
import { sayMember, sayPlace } from '../../src/toolkit/meaning/comparison/wording.js';
import { extrasIn, type Extra } from '../../src/toolkit/meaning/members/extras.js';
import { sharedKeys } from '../../src/toolkit/meaning/members/shared-keys.js';
import { failed, passed } from '../../src/toolkit/meaning/verdicts.js';
import { attribute, element } from '../../src/toolkit/tree/elements.js';
import { preview } from '../../src/toolkit/tree/json-values.js';

const MAX_SHOWN = 3;

export interface NothingExtra extends ComparingGuard {
  /** The tags of the new members that it is about. */
  members: string[];
  /** Parts that they may have all the same, as `TAG`, and fields, as `TAG@FIELD`. */
  allow?: string[];
}

/** A new member has no field and no part that the demonstration's lacks, but for those that a rule leaves open. Nor has it another's key. */
export const nothingExtra: CheckKind<NothingExtra> = {
  name: 'nothing_extra',
  fields: (zod) => ({
    members: zod.array(zod.string()).min(1),
    from: zod.string().optional(),
    allow: zod.array(zod.string()).optional(),
  }),
  problem: ({ view }) => (view === 'raw' ? 'it compares content views; leave out its view' : undefined),
  baselineFiles: comparedFiles,
  explain: ({ file, members }) =>
    `in ${file}, a new ${members.join(' or ')} carries nothing that the demonstration's lacks`,

  async evaluate(check, grading) {
    const trees = await threeTrees(check, grading);
    if ('passed' in trees) return trees;
    const { attempt, demonstration, meaning } = trees;
    const seed = trees.seed ?? element(demonstration.name);
    const shared = await newlySharedKey(check, grading, meaning);
    if (shared) return failed(`${check.file} has more than one ${shared}`);
    const [made, shown] = [editBetween(seed, attempt, meaning.rules), editBetween(seed, demonstration, meaning.rules)];
    const extras = extrasIn(made, shown, check.members, meaning).filter(({ name }) => !check.allow?.includes(name));
    if (extras.length === 0) return passed(`what is new in ${check.file} carries nothing extra`);
    const said = extras.slice(0, MAX_SHOWN).map((extra) => sayExtra(extra, meaning));
    return failed(`in ${check.file}, ${said.join('; ')}, which the task does not ask for`);
  },
};

/** Rules may drop keys, so this reads the files' own trees. What the demonstration shares, the application does not mind. */
async function newlySharedKey(
  { file }: NothingExtra,
  grading: Grading,
  { rules }: Meaning,
): Promise<string | undefined> {
  const keysIn = async (state: Documents): Promise<Map<string, string>> => {
    const result = (await state.read(file))?.result;
    return result?.shape === 'tree' ? sharedKeys(result.view.root, rules) : new Map();
  };
  const found = await keysIn(grading.attempt);
  const usual = found.size > 0 ? await keysIn(grading.demonstration) : found;
  return [...found].find(([kind]) => !usual.has(kind))?.[1];
}

function sayExtra({ place, field }: Extra, meaning: Meaning): string {
  if (field === undefined) return `${sayMember(place, meaning)} was added`;
  return `${sayPlace(place, meaning)} has the ${field} ${preview(attribute(place.element, field) ?? '')}`;
}
