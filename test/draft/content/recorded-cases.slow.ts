import path from 'node:path';
import { expect } from 'chai';
import { PACKAGE_ROOT } from '../../../src/package-root.js';
import { BUILT_IN_PROFILES } from '../../../src/extend/profiles/built-in-profiles.js';
import { findCases, layOutCase, readCase } from '../../../src/extend/profiles/cases.js';
import { exportBundle } from '../../../src/workflows/export.js';
import { faultsOfReason } from '../../helpers/plain-reason.js';
import { environment, gradedByBoth, imported, newPath } from '../../helpers/workbench.js';

const OTHER_CASES = path.join(PACKAGE_ROOT, 'test/fixtures/cases');

/** docs/accuracy.md says why each is missed. A state that comes to be graded well must leave this list. */
const KNOWN_MISSES: Record<string, string[]> = {
  'fontforge-copy-glyph': ['right-layer-assigned'],
  'fontforge-glyph-width': ['right-compacted'],
  'inkscape-duplicate-buoy': ['right-original-moved'],
  'pptx-arrow-between': ['right-2'],
};

describe('the unedited draft of each recorded case', () => {
  for (const recorded of [BUILT_IN_PROFILES, OTHER_CASES].flatMap(findCases).map(readCase)) {
    it(`${recorded.name} grades its states as labelled, in both evaluators, and says why in plain words`, async () => {
      const { name, app, prompt, documents, seed, end, states } = layOutCase(recorded, newPath());
      const capture = await imported(seed, end, { app, documents });
      const { bundle } = (await exportBundle(environment, { capture, bundle: newPath(), prompt, taskName: 'case' }))
        .result;
      const graded = await gradedByBoth(
        bundle,
        states.map(({ home }) => home),
      );
      const missed = states.filter((state, index) => graded[index]!.passed !== state.name.startsWith('right-'));
      expect(missed.map((state) => state.name)).to.deep.equal(KNOWN_MISSES[name] ?? []);
      const failures = graded.flatMap(({ results }) => results.filter(({ passed }) => !passed));
      expect(failures.flatMap(faultsOfReason)).to.deep.equal([]);
    });
  }
});
