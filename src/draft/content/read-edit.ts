import type { Recording } from '../../capture/recording.js';
import type { DifferenceOf, Document, DraftContext, Edit, Registry, TreeDifference } from '../../kernel/index.js';
import { wholeView } from '../../toolkit/drafting/saved-trees.js';
import { comparePlaces } from '../../toolkit/meaning/comparison/compare-trees.js';
import { Meaning } from '../../toolkit/meaning/comparison/meaning.js';
import { element } from '../../toolkit/tree/elements.js';
import { namesKey } from '../../toolkit/tree/naming/vocabulary.js';
import { rootPlace } from '../../toolkit/tree/places.js';
import { firstSaveOf, type FirstSave } from './first-saves.js';
import { needsInference } from './resolve-rules.js';

/** A schema says what a database's rows are, but not which of them an unknown application keeps for itself. */
function isInferred(registry: Registry, recording: Recording, document: Document): boolean {
  return (document.result.shape === 'tables' && !recording.profile) || needsInference(registry, recording, document);
}

/** Undefined for a file that has no whole content view at both ends. */
export async function readEdit(
  file: string,
  recording: Recording,
  { registry, prompt, source }: DraftContext,
): Promise<(Edit & { firstSave: FirstSave }) | undefined> {
  const { demonstration } = recording;
  const [document, after] = [await demonstration.read(file), wholeView(await demonstration.content(file))];
  const before = source === undefined ? undefined : wholeView(await recording.seed.content(source));
  if (!document || !after || (source === file && !before)) return undefined;
  const [seed, end] = [rootPlace(before?.view.root ?? element(after.view.root.name)), rootPlace(after.view.root)];
  const inferred = isInferred(registry, recording, document);
  const firstSave = firstSaveOf(seed, end, after.rules, prompt);
  const edit = { registry, file, seed, end, rules: firstSave.rules, prompt, inferred, fromNothing: !before };
  const found = firstSave.differences ?? comparePlaces(seed, end, new Meaning(edit.rules));
  const differences = inferred && before ? withNoiseThatCounts(found, edit) : found;
  return { ...edit, differences, firstSave };
}

/** Inference can't read the prompt. A value that it took for noise counts again if the prompt states it, or if nothing else changed. */
function withNoiseThatCounts(
  differences: TreeDifference[],
  { seed, end, rules, prompt }: Omit<Edit, 'differences'>,
): TreeDifference[] {
  const meaning = new Meaning(rules);
  const isDerived = (one: TreeDifference): one is DifferenceOf<'value'> =>
    one.kind === 'value' && meaning.isDerived(one.after, one.field);
  const isStated = ({ field, is = '' }: DifferenceOf<'value'>): boolean =>
    !namesKey(field) &&
    ((is.length > 2 && prompt.statesText(is)) ||
      (/^(?:true|false)$/i.test(is) && prompt.asksFor(field.replace(/ed$/, ''))));
  const all = comparePlaces(
    seed,
    end,
    new Meaning(rules.filter((rule) => rule.rule !== 'derived' || !(rule.guessed ?? rule.evidence))),
  );
  if (differences.length === 0) return all;
  return all.some((one) => isDerived(one) && isStated(one))
    ? all.filter((one) => !isDerived(one) || isStated(one))
    : differences;
}
