// <task id="2" name="Paint"/> becomes <task id="3" name="Paint"/> once a task is inserted before it.
import type { NoiseClassifier } from '../../../src/kernel/index.js';

export const positionNumberNoise: NoiseClassifier = {
  name: 'position-number',
  note: 'renumbered',
  reason: 'the application numbers these members by their position',
  matches: ({ numberedByPosition }) => numberedByPosition === true,
};
