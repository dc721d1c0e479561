// A thumbnail in an archive is drawn anew on each save.
import type { Inference } from '../../src/kernel/index.js';
import { isPlain } from '../../src/toolkit/tree/naming/showing-setting.js';
import { entriesOf, entryPattern, nameOf } from './shared/entries.js';

const PREVIEW = /thumb|preview|merged/i;

export const previewsInference: Inference = {
  name: 'previews',
  infer(samples) {
    const names = samples.ends
      .flatMap(entriesOf)
      .map(nameOf)
      .filter((name) => PREVIEW.test(name) && isPlain(name));
    const at = [...new Set(names)].map(entryPattern);
    return at.length
      ? [{ rule: 'drop', at, reason: 'it is drawn anew on each save', evidence: 'its name says that it is a preview' }]
      : [];
  },
};
