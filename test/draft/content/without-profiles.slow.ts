import { expect } from 'chai';
import { BUILT_IN_PROFILES } from '../../../src/extend/profiles/built-in-profiles.js';
import { findCases, readCase } from '../../../src/extend/profiles/cases.js';
import { gradeCase } from '../../../src/workflows/shared/grade-case.js';
import { environment } from '../../helpers/workbench.js';

/** What only a profile knows. A state that comes to be graded well must leave this list. */
const KNOWN_MISSES: Record<string, string[]> = {
  'freecad-preferences': ['right-looked-around'],
  'freecad-shelf-thickness': ['right-expression'],
  'freecad-sketch-constraint': ['right-in-editor'],
  'homebank-add-transaction': ['right-inherited-later-day'],
  'libreoffice-settings': ['right-two-sessions', 'right-used-writer'],
  'osmo-complete-task': ['right-looked-first'],
  'scribus-delete-and-move': ['right-in-centimetres'],
  'scribus-headline-text': ['right-two-sessions'],
  'vlc-one-instance-no-tray': ['right-looked-around'],
  'vlc-pause-on-last-frame': ['right-looked-around'],
};

describe('the unedited draft of each recorded case, with every profile turned off', () => {
  for (const recorded of findCases(BUILT_IN_PROFILES).map(readCase)) {
    it(`${recorded.name} misses only the known states`, async () => {
      const { error, states } = await gradeCase(environment, recorded, { noProfiles: true });
      expect(error).to.equal(undefined);
      const missed = states.filter(({ passed, right }) => passed !== right).map(({ name }) => name);
      expect(missed).to.deep.equal(KNOWN_MISSES[recorded.name] ?? []);
    });
  }
});
