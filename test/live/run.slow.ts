import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { expect } from 'chai';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { loadDconf } from '../../src/desktop/dconf.js';
import { withDesktop } from '../../src/desktop/desktop.js';
import { appendAndSave, Bench, FOREVER, TEST_LIMIT_MS, VIRTUAL } from './bench.js';

const TODO = 'Documents/todo.txt';
const SOLVE = appendAndSave('buy milk');
const PROMPT = 'Add "buy milk"; it costs $2 `now`.';
const WRAP = '/org/xfce/mousepad/preferences/view/word-wrap';

describe('rea run', function () {
  this.timeout(TEST_LIMIT_MS);
  let bench: Bench;
  before(async () => {
    bench = new Bench();
    loadDconf(bench.make('seed', { [TODO]: 'a\n' }), { [WRAP]: 'true' });
    bench.make('seed/Documents/empty');
    const driver = `${SOLVE}; echo "$HOME" >~/Documents/where.txt`;
    const words = [
      '--app',
      'mousepad',
      '--argument',
      TODO,
      '--from',
      'seed',
      '--output',
      'capture',
      '--no-resave',
      '--driver',
      driver,
    ];
    await bench.rea(0, ['capture', ...words, ...VIRTUAL]);
    await exportTask('bundle', { id: 'milk', kind: 'lines_present', file: TODO, lines: ['buy milk'] });
  });
  after(() => bench.close());

  function exportTask(bundle: string, check: object) {
    bench.make('.', { 'task.json': JSON.stringify({ name: 'task', prompt: PROMPT, checks: [check] }) });
    return bench.rea(0, ['export', 'capture', bundle, '--task', 'task.json']);
  }
  const run = async (status: number, words: string[], env?: NodeJS.ProcessEnv) =>
    (await bench.json(status, ['run', 'bundle', ...words, ...VIRTUAL], { env })).normalized_result;
  const once = (command: string) => ['--runs', '1', '--agent-command', command];
  /** Variables under which `script` runs before the real Mousepad. */
  const beforeMousepad = (script: string) => ({
    PATH: `${bench.make('bin', { mousepad: `#!/bin/sh\n${script}\nexec /usr/bin/mousepad "$@"\n` })}:${process.env.PATH}`,
  });

  it('passes the oracle when the opened seed fails and the end state passes', async () => {
    const { runs, solved } = await run(0, ['--oracle']);
    expect(solved).to.equal(1);
    expect(runs[0].untouched.passed).to.equal(false);
  });

  it('fails the oracle when merely opening the seed passes', async () => {
    const env = beforeMousepad('echo buy milk >>"$1"');
    const { stdout } = await bench.rea(1, ['run', 'bundle', '--oracle', ...VIRTUAL], { env });
    expect(stdout).to.include('the untouched seed passes');
  });

  it('grades a person who presses Enter, on their own display', () =>
    withDesktop(async (theirs) => {
      await theirs.open({ virtualDisplay: true });
      const { DISPLAY } = theirs.variables;
      const words = ['run', 'bundle', '--interact', '--keep', 'person'];
      const { child, said, finished } = bench.start(words, { env: { DISPLAY } });
      await said(/press Enter/);
      execFileSync('sh', ['-c', SOLVE], { env: theirs.variables });
      child.stdin.write('\n');
      const { status, stderr } = await finished;
      expect(status).to.equal(0);
      expect(stderr).to.include(PROMPT).and.include(`mousepad ~/${TODO}`);
      expect(fs.existsSync(bench.path('person/run-1/screenshot.png'))).to.equal(true);
    }));

  it('gives the agent the seed and the prompt, and no path to the bundle', async () => {
    const agent = `env; pwd; dconf read ${WRAP}; ls -d ~/Documents/empty`;
    const folder = bench.path('bundle');
    const options = { cwd: folder, env: { OLDPWD: folder, TASK: `${folder}/rea/task.json` } };
    const { stderr } = await bench.rea(1, ['run', '.', ...once(agent), ...VIRTUAL], options);
    expect(stderr)
      .to.include(`REA_PROMPT=${PROMPT}\n`)
      .and.match(/^true\n.*Documents\/empty$/m);
    expect(stderr).not.to.include(folder);
  });

  it('counts three runs, each on its own display, and keeps them', async () => {
    // No agent goes on until two are running, and only the first to make the folder solves the task.
    const agent = `touch "displays/$DISPLAY"; until [ "$(ls displays | wc -l)" -ge 2 ]; do sleep 0.1; done; if mkdir first; then ${SOLVE}; fi`;
    bench.make('displays');
    const result = await run(1, ['--agent-command', agent, '--jobs', '2', '--keep', 'kept']);
    expect(result).to.deep.include({ solved: 1, counted: 3, failures: [{ id: 'milk', runs: 2 }] });
    for (const graded of result.runs) {
      const kept = bench.path(`kept/run-${graded.run}`);
      expect(fs.readFileSync(`${kept}/screenshot.png`, 'latin1').slice(1, 4)).to.equal('PNG');
      expect(JSON.parse(fs.readFileSync(`${kept}/results.json`, 'utf8'))).to.deep.equal(graded);
      const verified = await bench.json(graded.passed ? 0 : 1, ['verify', 'bundle', graded.home]);
      expect(graded).to.deep.include(verified.normalized_result.homes[0]);
    }
  });

  it('counts an agent that hangs, on the files that it left', async () => {
    const missed = await run(1, [...once(`trap '' TERM; setsid ${FOREVER} & ${FOREVER}`), '--timeout', '1']);
    expect(missed).to.deep.include({ solved: 0, counted: 1, failed_starts: [] });
    expect(missed.runs[0].agent.timed_out).to.equal(true);
    const solved = await run(0, [...once(`echo buy milk >>~/${TODO}; ${FOREVER}`), '--timeout', '5']);
    expect(solved.runs[0].agent.timed_out).to.equal(true);
  });

  const wrecks = {
    'closes the application': 'xdotool key ctrl+q',
    'kills the application': 'kill -KILL "$(xdotool getactivewindow getwindowpid)"',
    'removes the home': 'rm -r "$HOME"',
    'does not save': 'xdotool key ctrl+End type "buy milk"',
  };
  for (const [what, agent] of Object.entries(wrecks)) {
    it(`counts a miss for an agent that ${what}`, async () => {
      expect(await run(1, once(agent))).to.deep.include({ solved: 0, counted: 1, failed_starts: [] });
    });
  }

  it('passes an agent that saves and then closes the application', async () => {
    expect(await run(0, once(`${SOLVE} ctrl+q`))).to.include({ solved: 1 });
  });

  it("grades a file that names the run's home as the demonstration's", async () => {
    await exportTask('homeward', {
      kind: 'matches_demonstration',
      file: 'Documents/where.txt',
      view: 'content',
      pointer: '/root',
    });
    await bench.rea(0, ['run', 'homeward', ...once('echo "$HOME" >~/Documents/where.txt'), ...VIRTUAL]);
  });

  it('starts again after a failed start, and reports that apart', async () => {
    const result = await run(0, once(SOLVE), beforeMousepad(`mkdir ${bench.path('tried')} && exit 9`));
    expect(result).to.include({ solved: 1, counted: 1 });
    expect(result.failed_starts).to.have.length(1);
    expect(result.failed_starts[0].message).to.include('status 9');
  });

  it('gives up after three failed starts, without running the agent', async () => {
    const env = beforeMousepad(`echo >>${bench.path('tries')}; exit 9`);
    const { code } = await bench.json(3, ['run', 'bundle', '--agent-command', 'touch acted', ...VIRTUAL], { env });
    expect(code).to.equal('application_crashed');
    expect(fs.readFileSync(bench.path('tries'), 'utf8')).to.equal('\n\n\n');
    expect(fs.existsSync(bench.path('acted'))).to.equal(false);
  });

  it("takes a command that can't start for a failed start, and warns of a bundle under the agent's folder", async () => {
    const { code, message } = await bench.json(3, [
      'run',
      'bundle',
      ...once('./absent'),
      '--agent-dir',
      'seed',
      ...VIRTUAL,
    ]);
    expect(code).to.equal('agent_not_started');
    expect(message).to.include(bench.path('seed')).and.include('absent');
    const { normalized_result, limitations } = await bench.json(0, [
      'run',
      'bundle',
      ...once(`${SOLVE}; ./absent`),
      ...VIRTUAL,
    ]);
    expect(normalized_result.runs[0].agent.exit_status).to.equal(127);
    expect(limitations.join()).to.include('--agent-dir');
  });

  it('lets an agent that is already running attach', async () => {
    const { said, finished } = bench.start(['run', 'bundle', '--attach', ...VIRTUAL]);
    const client = new Client({ name: 'test', version: '1' });
    await client.connect(new StreamableHTTPClientTransport(new URL((await said(/http:\S+mcp/))[0])));
    const call = (name: string, input = {}) =>
      client.callTool({ name, arguments: input }, undefined, { timeout: TEST_LIMIT_MS });
    expect((await call('task')).content).to.deep.equal([{ type: 'text', text: PROMPT }]);
    await call('key', { keys: 'ctrl+End' });
    await call('type', { text: 'buy milk' });
    await call('key', { keys: 'ctrl+s' });
    await call('finish');
    expect((await finished).stdout)
      .to.include('3 steps')
      .and.include('Solved 1 of 1');
    await client.close();
  });

  it('stops every job on Ctrl+C', async () => {
    const words = ['run', 'bundle', '--agent-command', `echo acting; ${FOREVER}`, '--jobs', '2', ...VIRTUAL];
    const { child, said, finished } = bench.start(words);
    await said(/acting/);
    child.kill('SIGINT');
    expect(await finished)
      .to.include({ status: 3 })
      .and.property('stderr')
      .includes('Interrupted');
  });

  it('warns when another version is installed', async () => {
    fs.cpSync(bench.path('bundle'), bench.path('older'), { recursive: true });
    const manifest = JSON.parse(fs.readFileSync(bench.path('older/rea/bundle.json'), 'utf8'));
    manifest.application.version = '0.1-1';
    fs.writeFileSync(bench.path('older/rea/bundle.json'), JSON.stringify(manifest));
    const { limitations } = await bench.json(0, ['run', 'older', '--oracle', ...VIRTUAL]);
    expect(limitations.join()).to.include('recorded with Mousepad version 0.1-1');
  });

  it('refuses unless exactly one solver is named, and overwrites no kept runs', async () => {
    expect(await bench.json(2, ['run', 'bundle'])).to.include({ code: 'usage' });
    expect(await bench.json(2, ['run', 'bundle', '--oracle', '--interact'])).to.include({ code: 'usage' });
    expect(await bench.json(2, ['run', 'bundle', '--oracle', '--keep', 'seed'])).to.include({ code: 'output_exists' });
  });
});
