import type { Content, Document, Registry, Prompt } from '../../kernel/index.js';
import {
  comparePlaces,
  type TreeDifference,
  type DifferenceOf,
} from '../../toolkit/meaning/comparison/compare-trees.js';
import { Meaning } from '../../toolkit/meaning/comparison/meaning.js';
import { element } from '../../toolkit/tree/elements.js';
import { rootPlace } from '../../toolkit/tree/places.js';
import { namesKey } from './inference/vocabulary.js';
import type { Recording } from '../../capture/recording.js';
import { needsInference } from './resolve-rules.js';
import type { Edit } from './edit.js';

export interface EditSource {
  file: string;
  /** Undefined for a document created from nothing. */
  before: Content | undefined;
  after: Content;
  inferred: boolean;
}

/** A schema says what a database's rows are, but not which of them an unknown application keeps for itself. */
export function isInferred(registry: Registry, recording: Recording, document: Document): boolean {
  return (document.result.shape === 'tables' && !recording.profile) || needsInference(registry, recording, document);
}

export function readEdit(registry: Registry, { file, before, after, inferred }: EditSource, prompt: Prompt): Edit {
  const [seed, end] = [rootPlace(before?.view.root ?? element(after.view.root.name)), rootPlace(after.view.root)];
  const meaning = new Meaning(after.rules);
  const edit = {
    file,
    seed,
    end,
    meaning,
    prompt,
    inferred,
    fromNothing: !before,
    strategies: registry.all('selectorStrategy'),
  };
  const differences = comparePlaces(seed, end, meaning);
  return { ...edit, differences: inferred && before ? withDisputed(differences, edit) : differences };
}

/** Inference can't read the prompt. A value that it took for noise counts again if the prompt states it, or if nothing else changed. */
function withDisputed(
  differences: TreeDifference[],
  { seed, end, meaning, prompt }: Omit<Edit, 'differences'>,
): TreeDifference[] {
  const isDerived = (one: TreeDifference): one is DifferenceOf<'value'> =>
    one.kind === 'value' && meaning.isDerived(one.after, one.field);
  const isStated = ({ field, is = '' }: DifferenceOf<'value'>): boolean =>
    !namesKey(field) &&
    ((is.length > 2 && prompt.statesText(is)) ||
      (/^(?:true|false)$/i.test(is) && prompt.asksFor(field.replace(/ed$/, ''))));
  const all = comparePlaces(
    seed,
    end,
    new Meaning(meaning.rules.filter((rule) => rule.rule !== 'derived' || !rule.evidence)),
  );
  if (differences.length === 0) return all;
  return all.some((one) => isDerived(one) && isStated(one))
    ? all.filter((one) => !isDerived(one) || isStated(one))
    : differences;
}
