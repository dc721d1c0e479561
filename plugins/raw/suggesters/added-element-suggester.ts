// A new <ope wording="Vet" amount="-68.4" payee="9"/>, named by its wording, is checked by its payee and amount.
import type { Element, Step, Suggester, SuggestionContext, ValueChange } from '../../../src/kernel/index.js';
import { attribute, childElements } from '../../../src/toolkit/tree/elements.js';
import { isGeneratedId, rankedAttributes } from '../../../src/toolkit/tree/naming/index.js';
import { extendPointer } from '../../../src/toolkit/tree/pointers/index.js';
import { isWholeRecord } from './shared/records.js';
import { isReadByTextCheck } from './shared/text-checks.js';
import { valueCheck } from './shared/value-checks.js';

const MOST_ATTRIBUTES = 6;

export const addedElementSuggester: Suggester = {
  name: 'added-element',
  *suggest({ path }, context) {
    for (const change of context.changes) {
      const { kind, target, step } = change;
      if (kind !== 'added' || target !== 'element' || step.byPosition || !step.after) continue;
      if (!isWholeRecord(change) && isReadByTextCheck(step, context.earlier)) continue;
      const { name, attributes } = step.after;
      const keys = enteredAttributes(change, step.after, context);
      for (const key of keys)
        yield { check: valueCheck(path, extendPointer(step.pointer, 'attributes', key), attributes[key] ?? ''), step };
      if (keys.length === 0 && !context.earlier.some((suggestion) => suggestion.step === step))
        yield { check: valueCheck(path, `${step.pointer}/name`, name) };
    }
  },
};

/** None for an element that is in no list, or that only copies a like sibling's defaults. */
function enteredAttributes({ step, place }: ValueChange, added: Element, context: SuggestionContext): string[] {
  const siblings = likeElements(step, added);
  const keys = rankedAttributes(added.attributes).filter((key) => {
    const after = added.attributes[key] ?? '';
    const isNoise = isGeneratedId(key) || context.noiseAt({ ...place, attribute: key, after });
    return !step.namedBy?.includes(key) && !isNoise && context.accepts(after);
  });
  const copies = (sibling: Element): boolean => keys.every((key) => attribute(sibling, key) === added.attributes[key]);
  return siblings.length === 0 || (keys.length >= 2 && siblings.some(copies)) ? [] : keys.slice(0, MOST_ATTRIBUTES);
}

function likeElements({ parent }: Step, added: Element): Element[] {
  const ends = [parent?.before, parent?.after];
  return ends.flatMap((end) => (end ? childElements(end, added.name) : [])).filter((sibling) => sibling !== added);
}
