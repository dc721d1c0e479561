import type { Content, Element, Grading, Verdict } from '../../../src/kernel/index.js';
import { wholeContent } from '../../../src/toolkit/meaning/checks/whole-content.js';
import type { TreeDifference } from '../../../src/toolkit/meaning/comparison/compare-trees.js';
import { editBetween } from '../../../src/toolkit/meaning/comparison/known-edits.js';
import { Meaning } from '../../../src/toolkit/meaning/comparison/meaning.js';
import { DIFFERENCES_SAID, sayDifferences } from '../../../src/toolkit/meaning/comparison/say-differences.js';
import { withFirstSaves } from '../../../src/toolkit/meaning/first-saves.js';
import { losesOnlyAppearance } from '../../../src/toolkit/meaning/guarding/forgiving.js';
import { element } from '../../../src/toolkit/tree/elements.js';
import type { Exception } from '../../../src/toolkit/meaning/members/exception.js';
import { failed, passed, undecided } from '../../../src/toolkit/meaning/verdicts.js';
import { Allowances } from '../../../src/toolkit/meaning/guarding/allowances.js';
import { DamageFinder } from '../../../src/toolkit/meaning/guarding/damage.js';
import { narrowRemedyFor } from '../../../src/toolkit/meaning/guarding/remedy.js';
import { withLinesAllowed } from '../../../src/toolkit/sheets/new-lines.js';

export interface Guarded {
  path: string;
  /** The seed's document that this one is compared with. */
  from: string;
  exceptions: Exception[];
  exact?: string[];
}

/** Undefined when the document holds no damage. A verdict that passes says what appearance it lost. */
export async function guardDocument(guarded: Guarded, grading: Grading): Promise<Verdict | undefined> {
  const { path, from, exceptions, exact } = guarded;
  const [now, was, shown] = [
    grading.attempt.digest(path),
    grading.seed.digest(path),
    grading.demonstration.digest(path),
  ];
  if (now === undefined) return was !== undefined && shown !== undefined ? failed(`${path} was deleted`) : undefined;
  if (was === undefined && shown === undefined) return failed(`${path} was added`);
  const isKnown = now !== '' && (now === was || now === shown);
  if (isKnown && exceptions.length === 0) return undefined;

  const seed = await seedTree(guarded, grading);
  if ('passed' in seed) return seed;
  const allowances = new Allowances(seed, exceptions);
  if (allowances.unresolved.length)
    return undecided(
      `its exception ${allowances.unresolved[0]} names no one element in the content view of the seed's ${from}`,
    );
  if (isKnown) return undefined;
  const content = wholeContent(await grading.attempt.content(path), path);
  if ('passed' in content) return content;

  const usual = await usualFormat(path, content.decoder, grading);
  if (usual !== content.decoder) {
    const isEmpty = (await grading.attempt.read(path))?.bytes.length === 0;
    return failed(isEmpty ? `${path} is empty` : `${path} was saved as ${content.decoder}, not as ${usual}`);
  }

  const meaning = new Meaning(withFirstSaves(content.rules, seed, [content.view.root], exact));
  const finder = new DamageFinder(seed, meaning, allowances);
  const changes = finder.changesIn(withLinesAllowed(seed, content.view.root, exceptions));
  let damage = finder.damageAmong(changes, []);
  let end = seed;
  if (damage.length && shown !== undefined) {
    const demonstration = await demonstrated(path, grading);
    if ('passed' in demonstration) return demonstration;
    end = demonstration.view.root;
    damage = finder.damageAmong(changes, finder.changesIn(end));
  }
  if (damage.length === 0) return undefined;
  const edit = (): readonly TreeDifference[] =>
    editBetween(seed, end, withFirstSaves(content.rules, seed, [end], exact));
  return grading.guard === 'content' && losesOnlyAppearance(damage, edit(), meaning)
    ? passed(`in ${path}, only appearance changed: ${sayDifferences(damage, meaning)}`)
    : damaged(path, damage, meaning);
}

/** Formats of one family share a content view, so the view alone would miss a document saved in the wrong one. */
async function usualFormat(path: string, found: string, { seed, demonstration }: Grading): Promise<string> {
  let usual = found;
  for (const state of [seed, demonstration]) {
    const content = await state.content(path);
    if (content && 'decoder' in content) usual = content.decoder;
    if (content && usual === found) break;
  }
  return usual;
}

async function demonstrated(path: string, { demonstration }: Grading): Promise<Content | Verdict> {
  return wholeContent(await demonstration.content(path), `the demonstration's ${path}`);
}

/** A document that the edit created from nothing is compared with an empty one. */
async function seedTree({ path, from }: Guarded, grading: Grading): Promise<Element | Verdict> {
  const isNew = from === path && grading.seed.digest(from) === undefined;
  const content = isNew
    ? await demonstrated(path, grading)
    : wholeContent(await grading.seed.content(from), `the seed's ${from}`);
  if ('passed' in content) return content;
  return isNew ? element(content.view.root.name) : content.view.root;
}

function damaged(path: string, damage: TreeDifference[], meaning: Meaning): Verdict {
  const remedies = damage
    .slice(0, DIFFERENCES_SAID)
    .map((difference) => JSON.stringify(narrowRemedyFor(difference, meaning)));
  const reason = `in ${path}, ${sayDifferences(damage, meaning)}`;
  return { ...failed(reason), detail: `${reason}. If that is allowed, add to except: ${remedies.join(', ')}` };
}
