import { expect } from 'chai';
import fs from 'node:fs';
import path from 'node:path';
import { createEnvironment } from '../../../src/composition-root.js';
import { DEFAULT_LIMITS, type CheckKind } from '../../../src/kernel/index.js';
import { PLACEHOLDER_PROMPT } from '../../../src/draft/placeholder-prompt.js';
import { failed, passed } from '../../../src/toolkit/meaning/verdicts.js';
import { exportBundle } from '../../../src/workflows/export.js';
import {
  ADD_MILK,
  BEFORE_MILK,
  editJson,
  environment,
  exported,
  homeWith,
  imported,
  MILK_CHECK,
  newPath,
  refusalOf,
  TODO,
  WITH_MILK,
} from '../../helpers/workbench.js';

const SETTINGS = 'Documents/settings.json';
const LOG = 'Documents/log.txt';
const STAMP = '2026-11-05T09:20:00';

describe('validation', () => {
  let capture: string;
  before(async () => {
    capture = await imported(
      { ...BEFORE_MILK, [SETTINGS]: '{}', [LOG]: `${STAMP} started\n`, 'Music/a.txt': 'a' },
      { ...WITH_MILK, [SETTINGS]: `{"at": "${STAMP}"}`, [LOG]: '', 'Music/a.txt': 'a' },
    );
    editJson(
      path.join(capture, 'capture.json'),
      (json) => (json.host = { name: 'kestrel', user: 'ada', home: '/home/ada' }),
    );
  });
  const taskWith = (...checks: object[]) => ({ ...ADD_MILK, checks });
  const absent = (line: string) => ({ id: 'bad', kind: 'lines_absent', file: TODO, lines: [line] });
  const stamped = { id: 'bad', kind: 'value_equals', file: SETTINGS, pointer: '/at', value: STAMP };

  const badChecks: [string, object, string][] = [
    ['unowned_file', { ...absent('a'), file: 'Music/a.txt' }, 'outside the owned paths'],
    ['unowned_file', { ...absent('a'), file: 'todo.txt' }, `Did you mean ${TODO}?`],
    ...[`/${TODO}`, `./${TODO}`, `Documents/../${TODO}`, `~/${TODO}`].map((file): [string, object, string] => [
      'bad_file_path',
      { ...absent('a'), file },
      file,
    ]),
    ['pointer_into_text', { id: 'bad', kind: 'value_absent', file: TODO, pointer: '/lines/9' }, 'plain text'],
    ['names_host', absent('see /home/ada/notes'), 'the captured home'],
    ['names_host', absent('ada@kestrel'), 'user@host'],
    ['names_host', { ...stamped, value: { on: ['kestrel'] } }, "the capture host's name"],
    [
      'names_host',
      { id: 'bad', kind: 'value_absent', file: SETTINGS, pointer: '/[path=~1home~1ada]' },
      'the captured home',
    ],
    ['timestamp_value', stamped, STAMP],
    ['timestamp_value', absent('Saved Thu Nov  5 09:20:31 2026'), 'date and time'],
  ];
  for (const [code, check, cause] of badChecks) {
    it(`refuses with ${code} (${cause}), inside any_of too`, async () => {
      for (const bad of [check, { id: 'bad', kind: 'any_of', checks: [MILK_CHECK, check] }]) {
        const refusal = await refusalOf(() => exported(capture, taskWith(MILK_CHECK, bad)));
        expect(refusal.code).to.equal(code);
        expect(refusal.message).to.include('check "bad"').and.include(cause);
      }
    });
  }

  const badTasks: [string, object, string][] = [
    ['placeholder_prompt', { ...ADD_MILK, prompt: PLACEHOLDER_PROMPT }, 'placeholder'],
    ['fails_on_end', taskWith(MILK_CHECK, absent('eggs')), 'check "bad" fails on the end state'],
    ['passes_on_seed', taskWith(absent('cheese')), 'every check passes on the seed'],
    ['passes_on_seed', taskWith(absent('cheese'), { ...MILK_CHECK, guard: true }), 'every check passes on the seed'],
    ['passes_on_seed', taskWith({ ...MILK_CHECK, guard: true }), 'every check is a guard'],
  ];
  for (const [code, task, cause] of badTasks) {
    it(`refuses with ${code} (${cause}), and writes nothing`, async () => {
      const bundle = newPath();
      const refusal = await refusalOf(() => exported(capture, task, { bundle }));
      expect(refusal.code).to.equal(code);
      expect(refusal.message).to.include(cause);
      expect(fs.readdirSync(path.dirname(bundle))).to.deep.equal([]);
    });
  }

  it('allows a time that the prompt states, or that a line of the seed holds', async () => {
    const logged = { id: 'log', kind: 'lines_absent', file: LOG, lines: [`${STAMP} started`] };
    const failing = async (task: typeof ADD_MILK | object) =>
      (await exportBundle(environment, { capture, bundle: newPath(), task: task as never })).result.task!
        .failing_on_seed;
    expect(await failing({ ...taskWith(stamped), prompt: 'Set it to 5 November 2026, 9:20.' })).to.deep.equal(['bad']);
    expect(await failing(taskWith(absent('cheese'), logged))).to.deep.equal(['log']);
  });

  it('does not count a failure on the seed that its view could not decide', async () => {
    const short = await createEnvironment({ limits: { ...DEFAULT_LIMITS, lines: 1 } });
    const options = {
      capture: await imported(BEFORE_MILK, { [TODO]: 'buy milk\n' }),
      bundle: newPath(),
      task: ADD_MILK,
    };
    const refusal = await refusalOf(() => exportBundle(short, options));
    expect(refusal.code).to.equal('undecided_on_seed');
    expect(refusal.message).to.include('check "milk"').and.include('truncated');
  });

  it('wants each other solution to pass, and each plain resave to fail', async () => {
    const further = async (also: object, resaved: object) =>
      exported(
        await imported(BEFORE_MILK, WITH_MILK, { also: [homeWith({ ...also })], resaved: [homeWith({ ...resaved })] }),
        ADD_MILK,
      );
    await further({ [TODO]: 'buy milk\neggs\nbread\n' }, BEFORE_MILK);
    expect((await refusalOf(() => further(BEFORE_MILK, BEFORE_MILK))).code).to.equal('fails_on_also');
    expect((await refusalOf(() => further(WITH_MILK, WITH_MILK))).code).to.equal('passes_on_resaved');
  });

  it('refuses a plugin with no Python module only when the task needs it', async () => {
    const long: CheckKind = {
      name: 'long',
      fields: () => ({}),
      explain: () => 'it is long',
      evaluate: async ({ file }, { attempt }) =>
        (((await attempt.read(file))?.bytes.length ?? 0) > 12 ? passed : failed)('its length'),
    };
    const extended = await createEnvironment({ plugins: [{ checkKind: [long] }] });
    await exportBundle(extended, { capture, bundle: newPath(), task: ADD_MILK });
    const task = { ...ADD_MILK, checks: [{ kind: 'long', file: TODO }] };
    const refusal = await refusalOf(() => exportBundle(extended, { capture, bundle: newPath(), task }));
    expect(refusal.code).to.equal('plugin_python_missing');
    expect(refusal.message).to.include('"long", which was handed over as an object');
  });
});
