import { expect } from 'chai';
import { BUILT_IN_PROFILES } from '../../src/extend/profiles/built-in-profiles.js';
import { findCases, readCase } from '../../src/extend/profiles/cases.js';
import { describeCapture } from '../../src/workflows/describe.js';
import { environment, exported, imported } from '../helpers/workbench.js';

/** A step by position, other than to an element's only text. */
const BY_POSITION = /\/children\/(?!0$)[0-9]+/;

describe('the raw draft of each recorded case', () => {
  for (const { name, app, prompt, documents, seed, end } of findCases(BUILT_IN_PROFILES).map(readCase)) {
    it(`${name} exports unedited, or says why it has no check`, async () => {
      const capture = await imported(seed, end, { app, documents });
      const { task, guards, notes } = (await describeCapture(environment, { capture, view: 'raw' })).result;
      const checks = [...task.checks, ...guards];
      for (const { pointer = '' } of checks) expect(pointer).not.to.match(BY_POSITION);
      if (checks.length > 0) await exported(capture, { name: 'case', prompt, checks });
      else expect(notes.map(({ code }) => code)).to.include.oneOf(['by_position', 'long_text', 'unreadable_view']);
    });
  }
});
