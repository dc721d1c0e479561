import { expect } from 'chai';
import { describeCapture } from '../../../src/workflows/describe.js';
import { filesOf, type FileSpecs } from '../../conformance/vector.js';
import { environment, exported, gradedByBoth, homeWith, imported } from '../../helpers/workbench.js';

type State = string | FileSpecs;

export interface Scenario {
  /** The document that a state given as a string is the text of. */
  file?: string;
  prompt?: string;
  seed: State;
  end: State;
  also?: State[];
  resaved?: State[];
  right?: State[];
  wrong?: State[];
}

export async function drafted({ file = 'Documents/a.txt', prompt, seed, end, also = [], resaved = [] }: Scenario) {
  const home = (state: State) => homeWith(filesOf(typeof state === 'string' ? { [file]: state } : state));
  const documents = typeof seed === 'string' ? [file] : undefined;
  const capture = await imported(home(seed), home(end), {
    app: 'editor',
    documents,
    also: also.map(home),
    resaved: resaved.map(home),
  });
  return { capture, home, draft: (await describeCapture(environment, { capture, prompt })).result };
}

/** Drafts, exports unedited, and grades every state in both evaluators. */
export function testScenarios(scenarios: Record<string, Scenario>) {
  for (const [name, scenario] of Object.entries(scenarios)) {
    it(name, async () => {
      const { capture, home, draft } = await drafted(scenario);
      const checks = [...draft.task.checks, ...draft.guards];
      expect(draft.view).to.equal('content');
      const bundle = await exported(capture, { name: 'task', prompt: scenario.prompt ?? 'Make the edit.', checks });
      const { right = [], wrong = [] } = scenario;
      const graded = await gradedByBoth(bundle, [...right, ...wrong].map(home));
      graded.forEach(({ passed, results }, index) => {
        const state = JSON.stringify([...right, ...wrong][index]);
        expect(passed, `${state}\n${JSON.stringify(results)}\n${JSON.stringify(checks)}\n`).to.equal(
          index < right.length,
        );
      });
    });
  }
}
