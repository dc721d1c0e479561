// The same drawing, saved a moment later at another zoom.
import type { Mutator, NoiseNote } from '../../src/kernel/index.js';
import { editedValues, otherDigit, setTo } from '../../src/toolkit/tree/mutation/index.js';
import { looksLikeTime } from '../../src/toolkit/meaning/noise/index.js';

const KINDS: [NoiseNote, string][] = [
  ['view_state', 'it was saved with another cursor, zoom or window'],
  ['timestamp', 'it was saved at another time'],
  ['volatile', 'the values that differ on each save are others'],
];

export const viewStateMutator: Mutator = {
  name: 'view-state',
  title: 'Other view state and times',
  expect: 'accept',
  *mutate(specimen) {
    for (const [kind, what] of KINDS) {
      const patches = specimen.noise.flatMap(({ path, after, note }) =>
        note === kind && typeof after === 'string' && /[0-9]/.test(after) ? [setTo({ path }, otherDigit(after))] : [],
      );
      // Where nothing else changed, a view setting may be the task.
      if (patches.length > 0) yield { what, patches, evident: specimen.edits.length > 0 };
    }
    const stamps = editedValues(specimen).filter(
      ({ value }) => looksLikeTime(String(value)) && !specimen.states(value),
    );
    const patches = stamps.flatMap(({ value, copies }) => copies.map((copy) => setTo(copy, otherDigit(String(value)))));
    if (patches.length > 0) yield { what: 'the edit was made at another time', patches };
  },
};
