import path from 'node:path';
import { expect } from 'chai';
import { BUILT_IN_PROFILES } from '../../src/extend/profiles/built-in-profiles.js';
import { findCases, readCase } from '../../src/extend/profiles/cases.js';
import { environment } from '../helpers/workbench.js';
import { auditCase, scoresOf, type Trial } from './benchmark.js';

describe('the audit on recorded cases', () => {
  const trials: Trial[] = [];
  const folders = findCases(BUILT_IN_PROFILES);
  // `npm run bench:audit` takes them all.
  const firstOfEach = folders.filter(
    (folder, index) => path.dirname(folder) !== path.dirname(folders[index - 1] ?? ''),
  );

  before(async function () {
    this.timeout(900_000);
    for (const folder of firstOfEach) trials.push(...(await auditCase(environment, readCase(folder))));
  });

  it("meets the benchmark's goals on the first case of each application", () => {
    for (const { title, flagged, total, met } of scoresOf(trials)) {
      expect(total, title).to.be.above(5);
      expect(met, `${title}: ${flagged} of ${total} flagged`).to.equal(true);
    }
  });
});
