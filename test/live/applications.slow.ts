import { expect } from 'chai';
import fs from 'node:fs';
import path from 'node:path';
import { PACKAGE_ROOT } from '../../src/package-root.js';
import { appendAndSave, TEST_LIMIT_MS, untilFocused, useBench, VIRTUAL } from './bench.js';

const recorded = (file: string) => fs.readFileSync(path.join(PACKAGE_ROOT, 'apps-profiles', file));

const renameTask = (row: number, name: string) =>
  [
    `xdotool mousemove --window "$(xdotool getactivewindow)" 230 140 click 1 key Home ${'Down '.repeat(row)} ctrl+shift+e`,
    untilFocused('Edit task properties'),
    `xdotool key alt+n ctrl+a && xdotool type '${name}' && xdotool key Tab Escape`,
    untilFocused(' - Planner'),
    'xdotool key ctrl+s',
  ].join(' && ');

const SHAPES = `<svg xmlns="http://www.w3.org/2000/svg" width="200" height="100" viewBox="0 0 200 100">
  <rect id="field" x="10" y="10" width="50" height="50" fill="#008000"/>
  <rect id="barn" x="70" y="10" width="50" height="50" fill="#aa0000"/>
  <circle id="sun" cx="160" cy="35" r="25" fill="#ffcc00"/>
</svg>
`;

const APPLICATIONS = [
  {
    title: 'Mousepad',
    start: ['--executable', 'mousepad'],
    file: 'Documents/todo.txt',
    seed: 'water the plants\n',
    prompt: 'Add the line "buy milk" to my list, and save.',
    right: appendAndSave('buy milk'),
    wrong: appendAndSave('buy silk'),
    reason: /buy milk/,
  },
  {
    title: 'Planner',
    start: ['--desktop-entry', 'app.drey.Planner'],
    file: 'Documents/conference.planner',
    seed: recorded('planner/cases/planner-rename-task/seed/Documents/conference.planner'),
    prompt: 'Rename the task "Review abstracts" to "Read submissions", and save.',
    right: renameTask(2, 'Read submissions'),
    wrong: renameTask(3, 'Read submissions'),
    reason: /Review abstracts|Notify speakers/,
  },
  {
    title: 'Inkscape',
    start: ['--executable', 'inkscape'],
    file: 'Pictures/farm.svg',
    seed: SHAPES,
    prompt: 'Delete the green field, and save.',
    right: 'xdotool mousemove 100 400 click 1 key Tab Delete ctrl+s',
    wrong: 'xdotool mousemove 100 400 click 1 key Tab Tab Delete ctrl+s',
    reason: /field/,
  },
  {
    title: 'LibreOffice',
    start: ['--desktop-entry', 'libreoffice-writer'],
    file: 'Documents/letter.odt',
    seed: recorded('libreoffice/cases/writer-change-words/seed/Documents/move-out-letter.odt'),
    prompt: 'Add ", north office" after "Property Manager" at the end of the letter, and save.',
    right: appendAndSave(', north office'),
    wrong: appendAndSave(', south office'),
    reason: /north office/,
  },
];

describe('from a live capture to a solve rate', function () {
  this.timeout(TEST_LIMIT_MS);
  const bench = useBench();

  for (const { title, start, file, seed, prompt, right, wrong, reason } of APPLICATIONS) {
    it(`${title}: the replayed edit passes, and a wrong one fails with the reason`, async () => {
      const from = bench().make('seed', { [file]: seed });
      const recording = [...start, '--argument', file, '--from', from, '--driver', right, '--output', 'capture'];
      const captured = await bench().json(0, ['capture', ...recording, ...VIRTUAL]);
      expect(captured.limitations).to.deep.equal([]);
      expect(captured.normalized_result.resaved).to.equal(1);
      expect(captured.normalized_result.application.title).to.equal(title);
      expect(captured.normalized_result.changed).to.deep.include({ path: file, role: 'document' });

      await bench().rea(0, ['describe', 'capture', '--prompt', prompt, '--write-task', 'task.json']);
      await bench().rea(0, ['export', 'capture', 'bundle', '--task', 'task.json']);

      const run = (status: number, agent: string) =>
        bench().json(status, [
          'run',
          'bundle',
          '--agent-command',
          agent,
          '--agent-dir',
          from,
          '--runs',
          '1',
          ...VIRTUAL,
        ]);
      const solved = await bench().json(0, ['run', 'bundle', '--replay']);
      expect(solved.normalized_result).to.include({ solved: 1, counted: 1 });
      expect(solved.limitations).to.deep.equal([]);
      const missed = (await run(1, wrong)).normalized_result;
      expect(missed).to.include({ solved: 0, counted: 1 });
      expect(missed.runs[0].agent).to.deep.equal({ exit_status: 0, timed_out: false });
      const failed = missed.runs[0].results.filter(({ passed }: { passed: boolean }) => !passed);
      expect(JSON.stringify(failed)).to.match(reason);
    });
  }

  it("a preference set in Mousepad's own dialog goes from a capture to a passing and a failing run", async () => {
    const tick = (...heights: number[]) =>
      [
        'xdotool key --delay 700 alt+e Up Return',
        untilFocused('Preferences'),
        ...heights.map((y) => `xdotool sleep 1 mousemove --window "$(xdotool getactivewindow)" 90 ${y} click 1`),
        'until [ "$(dconf read /org/xfce/mousepad/preferences/view/show-line-numbers)" = true ]; do sleep 0.1; done',
      ].join(' && ');
    const [LINE_NUMBERS, WHITESPACE] = [78, 102];
    const from = bench().make('seed', { 'todo.txt': 'water the plants\n' });
    const recording = ['--executable', 'mousepad', '--argument', 'todo.txt', '--from', from, '--output', 'capture'];
    await bench().rea(0, ['capture', ...recording, '--driver', tick(LINE_NUMBERS), ...VIRTUAL]);
    await bench().rea(0, ['export', 'capture', 'bundle', '--prompt', 'Show line numbers.', '--task-name', 'numbers']);
    const run = (status: number, agent: string) =>
      bench().rea(status, ['run', 'bundle', '--agent-command', agent, '--agent-dir', from, '--runs', '1', ...VIRTUAL]);
    await run(0, tick(LINE_NUMBERS));
    expect((await run(1, tick(WHITESPACE, LINE_NUMBERS))).stdout).to.include('show-whitespace was false, is true');
  });
});
