import { likeSave } from '../../../plugins/checks/like-save.js';
import { expect } from 'chai';
import { HomeDocuments } from '../../../src/grade/documents/home-documents.js';
import { memoryHome } from '../../../src/grade/documents/memory-home.js';
import { evaluateChecks } from '../../../src/grade/evaluate-checks.js';
import { environment } from '../../helpers/workbench.js';

describe('plugins/checks/like-save', () => {
  const home = (text: string) => new HomeDocuments(environment, memoryHome({ 'a.txt': text }));
  const baselines = { seed: home('seed'), demonstration: home('first'), also: [home('second')] };
  const verdictOn = async (text: string, save = 1) => {
    const checks = [{ kind: 'matches_demonstration', file: 'a.txt', pointer: '/root' }];
    return (
      await evaluateChecks(
        environment.registry,
        [{ kind: likeSave.name, file: 'a.txt', save, checks }],
        home(text),
        baselines,
      )
    )[0];
  };

  it('compares with that save, not with the demonstration', async () => {
    expect(await verdictOn('second')).to.include({ passed: true });
    expect(await verdictOn('first')).to.include({ passed: false, decided: true });
  });

  it('is undecided for a save that the capture lacks', async () => {
    expect(await verdictOn('second', 2)).to.include({ passed: false, decided: false });
  });
});
