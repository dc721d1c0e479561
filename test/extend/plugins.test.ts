import { expect } from 'chai';
import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { createEnvironment } from '../../src/composition-root.js';
import { ReaError } from '../../src/kernel/index.js';
import { describeCapture } from '../../src/workflows/describe.js';
import { inspect } from '../../src/workflows/inspect.js';
import { BEFORE_MILK, homeWith, imported, REA, refusalOf, WITH_MILK } from '../helpers/workbench.js';

const moduleWith = (source: string) => path.join(homeWith({ 'mine.mjs': source }), 'mine.mjs');
const offering = (lists: string) => `export default { contracts: 1, ${lists} };`;
const reader = (read: string) => offering(`formatReader: [{ name: 'odd', accepts: () => true, ${read} }]`);

describe('outside plugins', () => {
  for (const [source, code, message] of [
    ['throw new Error("no licence")', 'plugin_failed', 'no licence'],
    ['export default {', 'plugin_failed', 'could not be loaded'],
    ['export default { contracts: 2, exporter: [] }', 'plugin_contracts', 'built for version 2'],
    ['export default { exporter: [] }', 'plugin_contracts', '"contracts: 1"'],
    [offering('formatReaders: []'), 'invalid_plugin', 'Did you mean "formatReader"?'],
    [reader(''), 'invalid_plugin', 'formatReader[0].read should be a function'],
  ] as const) {
    it(`refuses by name: ${message}`, async () => {
      const refusal = await refusalOf(() => createEnvironment({ plugins: [moduleWith(source)] }));
      expect(refusal.code).to.equal(code);
      expect(refusal.message).to.include('mine.mjs').and.include(message);
    });
  }

  for (const [how, source] of Object.entries({
    'at once': reader('read() { throw new Error("out of ink") }'),
    'in a promise': reader('async read() { throw new Error("out of ink") }'),
    'in a generator': offering('suggester: [new (class { name = "odd"; *suggest() { throw "out of ink" } })()]'),
  })) {
    it(`stops with the name of one that throws ${how}`, async () => {
      const environment = await createEnvironment({ plugins: [moduleWith(source)] });
      const capture = await imported(BEFORE_MILK, WITH_MILK);
      const error = await describeCapture(environment, { capture, view: 'raw' }).catch((thrown) => thrown);
      expect(error).to.be.instanceOf(ReaError).and.include({ code: 'plugin_failed', exitStatus: 3 });
      expect(error.message).to.match(/mine\.mjs" failed in \w+ of "odd": out of ink/);
    });
  }

  it('takes an UnreadableError from another copy of rea as a file with no view', async () => {
    const source = `class UnreadableError extends Error { code = 'malformed' }
      ${reader('read() { throw new UnreadableError("it is torn") }')}`;
    const environment = await createEnvironment({ plugins: [moduleWith(source)] });
    const outcome = await inspect(environment, { path: path.join(homeWith({ a: 'a' }), 'a') });
    expect(JSON.stringify(outcome)).to.include('it is torn');
  });

  describe('on the command line', () => {
    const says = (word: string) => `console.error('${word} ran'); ${offering('exporter: []')}`;
    const installed = (word: string) => ({
      'node_modules/mine/package.json': '{"exports": {".": {"import": "./entry.mjs"}}}',
      'node_modules/mine/entry.mjs': says(word),
    });
    const list = (cwd: string, HOME: string, ...words: string[]) =>
      spawnSync(process.execPath, [REA, 'profile', 'list', ...words], {
        cwd,
        env: { ...process.env, HOME },
        encoding: 'utf8',
      });

    it("loads the flag's package, and the user's own in place of the project's", () => {
      const project = homeWith({ ...installed('project'), '.rearc': 'plugins[] = ./b.mjs', 'b.mjs': says('rc') });
      const fromUser = list(project, homeWith({ ...installed('user'), '.rearc': 'plugins[] = mine' }));
      expect(fromUser.status).to.equal(0);
      expect(fromUser.stderr)
        .to.include('user ran')
        .and.include('never loads code')
        .and.not.match(/(project|rc) ran/);
      expect(list(project, homeWith({}), '--plugin', 'mine').stderr).to.include('project ran');
    });
  });
});
