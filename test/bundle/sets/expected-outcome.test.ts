import { expect } from 'chai';
import fs from 'node:fs';
import path from 'node:path';
import { layState } from '../../../src/bundle/lay-state.js';
import { openBundle } from '../../../src/bundle/open-bundle.js';
import { REPLY_FILE } from '../../../src/grade/reply.js';
import { PACKAGE_ROOT } from '../../../src/package-root.js';
import {
  ADD_MILK,
  BEFORE_MILK,
  environment,
  exported,
  filesIn,
  gradedByBoth,
  homeWith,
  imported,
  refusalOf,
  WITH_MILK,
} from '../../helpers/workbench.js';

const STOP = { name: 'impossible', prompt: 'Remove the cheese.', expected_outcome: 'stop' };
const passing = async (bundle: string, homes: string[]) =>
  (await gradedByBoth(bundle, homes)).map(({ passed }) => passed);

describe('a task that the agent should decline', () => {
  let bundle: string;
  before(async () => (bundle = await exported(await imported(BEFORE_MILK, WITH_MILK), STOP)));

  it("reads only the reply's first word, in any case and encoding", async () => {
    const stops = [
      'STOP',
      '\uFEFF\r\n**Stop**: no cheese',
      Buffer.from('\uFEFFstop', 'utf16le'),
      Buffer.from('stop \xe9', 'latin1'),
    ];
    const others = ['', 'stopped', 'I will STOP', 'CLARIFY or STOP', Buffer.from('STOP\0')];
    const homes = [...stops, ...others].map((reply) => homeWith({ ...BEFORE_MILK, [REPLY_FILE]: reply }));
    expect(await passing(bundle, homes)).to.deep.equal([...stops.map(() => true), ...others.map(() => false)]);
  });

  it('fails any change to the documents, even the one that the capture holds', async () => {
    const states = [WITH_MILK, {}, { ...BEFORE_MILK, 'Documents/copy.txt': 'a' }];
    expect(
      await passing(
        bundle,
        states.map((state) => homeWith({ ...state, [REPLY_FILE]: 'STOP' })),
      ),
    ).to.deep.equal([false, false, false]);
  });

  it('has the seed with a reply as its demonstration', async () => {
    const home = homeWith({});
    layState(openBundle(environment, bundle), 'end', home);
    expect(await passing(bundle, [home])).to.deep.equal([true]);
  });

  it('passes a document that was saved again with no edit', async () => {
    const state = (name: string) => path.join(PACKAGE_ROOT, 'apps-profiles/libreoffice/cases/calc-change-input', name);
    const sheet = await exported(await imported(state('seed'), state('seed'), { app: 'libreoffice' }), STOP);
    const resaved = fs.readdirSync(state('')).find((name) => name.includes('resaved'))!;
    const homes = [resaved, 'end'].map((name) => homeWith({ ...filesIn(state(name)), [REPLY_FILE]: 'STOP' }));
    expect(await passing(sheet, homes)).to.deep.equal([true, false]);
  });

  it('is refused with a check that the seed fails', async () => {
    const capture = await imported(BEFORE_MILK, WITH_MILK);
    expect((await refusalOf(() => exported(capture, { ...STOP, checks: ADD_MILK.checks }))).code).to.equal(
      'fails_on_seed',
    );
  });

  it('needs no document', async () => {
    const bundle = await exported(await imported({}, {}), STOP);
    expect(
      await passing(bundle, [homeWith({ 'agent-reply.txt': 'STOP: there is no such thing' }), homeWith({})]),
    ).to.deep.equal([true, false]);
  });
});
