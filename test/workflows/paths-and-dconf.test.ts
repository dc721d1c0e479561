import fs from 'node:fs';
import path from 'node:path';
import { expect } from 'chai';
import { loadDconf } from '../../src/desktop/dconf.js';
import { exportBundle } from '../../src/workflows/export.js';
import { environment, gradedByBoth, homeWith, imported, newPath } from '../helpers/workbench.js';

async function verdicts(prompt: string, seed: string, end: string, ...attempts: string[]) {
  const options = { capture: await imported(seed, end), bundle: newPath(), prompt, taskName: 'task' };
  const { bundle } = (await exportBundle(environment, options)).result;
  return (await gradedByBoth(bundle, [seed, end, ...attempts])).map(({ passed }) => passed);
}

describe('edits that no document holds', () => {
  const files = { 'Documents/run.sh': 'date\n', 'Documents/notes.txt': 'notes\n' };

  it('an empty folder that is renamed', async () => {
    const home = (...folders: string[]) => {
      const made = homeWith(files);
      for (const folder of folders) fs.mkdirSync(path.join(made, 'Documents', folder));
      return made;
    };
    const attempts = [home('Bills', 'Kept', 'New'), home('bills', 'Kept'), home('Bills')];
    const graded = await verdicts('Rename New to Bills.', home('New', 'Kept'), home('Bills', 'Kept'), ...attempts);
    expect(graded).to.deep.equal([false, true, false, false, false]);
  });

  it('a file that is made executable', async () => {
    const home = (script: number, notes = 0o644) => {
      const made = homeWith(files);
      fs.chmodSync(path.join(made, 'Documents/run.sh'), script);
      fs.chmodSync(path.join(made, 'Documents/notes.txt'), notes);
      return made;
    };
    const attempts = [home(0o744), home(0o777), home(0o755, 0o755)];
    const graded = await verdicts('Make run.sh executable.', home(0o644), home(0o755), ...attempts);
    expect(graded).to.deep.equal([false, true, true, false, false]);
  });

  it("a dconf key, beside session state, a default that is written out and another application's keys", async () => {
    const home = (keys: Record<string, string>) => {
      const made = homeWith(files);
      const own = Object.entries(keys).map(([key, value]) => [`/org/xfce/mousepad/${key}`, value]);
      loadDconf(made, { ...Object.fromEntries(own), '/org/example/count': String(own.length) });
      return made;
    };
    const wanted = { 'preferences/view/tab-width': 'uint32 4' };
    const attempts = [
      home({ ...wanted, 'state/search/match-case': 'true', 'preferences/view/word-wrap': 'false' }),
      home({ ...wanted, 'preferences/view/word-wrap': 'true' }),
      home({ 'preferences/view/tab-width': 'uint32 2' }),
    ];
    const graded = await verdicts('Set the tab width to 4.', home({}), home(wanted), ...attempts);
    expect(graded).to.deep.equal([false, true, true, false, false]);
  });
});
