// The new task is right, and has id="1" like the first one, so whatever refers to either refers to both.
import type { Mutator } from '../../src/kernel/index.js';
import { childElements } from '../../src/toolkit/tree/elements.js';
import { asElement, sayValue, setTo, valueAt } from '../../src/toolkit/tree/mutation/index.js';

export const sharedIdMutator: Mutator = {
  name: 'shared-id',
  title: "A new record with another's id",
  expect: 'reject',
  *mutate({ edits, end }) {
    for (const { path, before, after } of edits) {
      const [added, holder] = [asElement(after), asElement(valueAt(end, path.slice(0, -2)))];
      if (before || !added || !holder || path[0] !== 'root') continue;
      const ids = childElements(holder, added.name).map(({ attributes }) => attributes.id ?? '');
      const taken = ids.find((id) => id !== added.attributes.id);
      // Numbers that tell all of a list's members apart are its keys.
      if (!taken || new Set(ids).size < ids.length || !ids.every((id) => /^[0-9]+$/.test(id))) continue;
      const patches = [setTo({ path: [...path, 'attributes', 'id'] }, taken)];
      yield { what: `${sayValue(after)} has the id ${taken}, as another does`, patches, evident: true };
    }
  },
};
