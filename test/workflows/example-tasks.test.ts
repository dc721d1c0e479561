// Tasks written with raw pointers and no guards: each accepts the right states, and the wrong ones that it can't see.
import { expect } from 'chai';
import path from 'node:path';
import { PACKAGE_ROOT } from '../../src/package-root.js';
import { exported, gradedByBoth, imported, readJson } from '../helpers/workbench.js';

const FREECAD = '/entries/[name=Document.xml]/view/root/children';

const EXAMPLES = [
  {
    folder: 'mousepad/cases/mousepad-add-todo',
    checks: [{ kind: 'lines_present', lines: ['- buy printer ink'] }],
    failing: ['seed', 'wrong-resaved'],
  },
  {
    folder: 'freecad/cases/freecad-cut-hole',
    checks: [
      {
        kind: 'value_equals',
        pointer: `${FREECAD}/[name=Objects]/children/[name=Object][@type=Part::Cut]/attributes/type`,
        value: 'Part::Cut',
      },
      {
        kind: 'value_equals',
        pointer: `${FREECAD}/[name=ObjectData]/children/[name=Object][@name=Cylinder004]/children/[name=Properties]/children/[name=Property][@name=Radius]/children/[name=Float]/attributes/value`,
        value: 5,
        tolerance: 0.01,
      },
    ],
    // The one right state among these has another internal name for its cylinder, which a raw pointer can't allow for.
    failing: ['seed', 'wrong-resaved', 'wrong-radius-10', 'wrong-not-cut', 'right-second-cylinder'],
  },
  {
    folder: 'inkscape/cases/inkscape-headline',
    checks: [
      {
        kind: 'value_equals',
        pointer:
          '/root/children/[name=g][@inkscape:label=Text]/children/[name=text][@id=text2011]/children/[name=tspan]/children/0',
        value: 'Autumn Book Fair',
      },
    ],
    failing: ['seed', 'wrong-resaved', 'wrong-typo', 'wrong-subheading'],
  },
  {
    folder: 'abiword/cases/abiword-change-time',
    checks: [
      {
        kind: 'text_equals',
        pointer: '/root/children/[name=section]/children/[name=p][@xid=6]',
        value:
          'The cold water tanks will be drained and cleaned on Tuesday 12 January. The supply will be off from 9:00 until 15:45 in all three blocks, so please fill a kettle beforehand.',
      },
    ],
    failing: ['seed', 'wrong-resaved', 'wrong-time', 'wrong-thursday'],
  },
];

describe('a task with raw checks', () => {
  for (const { folder, checks, failing } of EXAMPLES) {
    it(`exports for ${path.basename(folder)}, and both evaluators give each state the same verdict`, async () => {
      const home = (state: string) => path.join(PACKAGE_ROOT, 'apps-profiles', folder, state);
      const { app, prompt, documents, states } = readJson(home('case.json'));
      const task = { name: 'example', prompt, checks: checks.map((check) => ({ ...check, file: documents[0] })) };
      const bundle = await exported(await imported(home('seed'), home('end'), { app, documents }), task);
      const graded = await gradedByBoth(bundle, Object.keys(states).map(home));
      expect(graded.filter(({ passed }) => !passed).map((one) => path.basename(one.home))).to.have.members(failing);
    });
  }
});
