import { expect } from 'chai';
import Database from 'better-sqlite3';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { readCapture, readContent } from '../../src/capture/read-capture.js';
import { appendAndSave, FOREVER, TEST_LIMIT_MS, untilFocused, useBench, VIRTUAL } from './bench.js';

const TODO = 'Documents/todo.txt';

describe('rea capture', function () {
  this.timeout(TEST_LIMIT_MS);
  const bench = useBench();
  beforeEach(() => void bench().make('seed', { [TODO]: 'a\n' }));
  const mousepad = (...more: string[]) => [
    ...['capture', '--executable', 'mousepad', '--argument', TODO, '--from', 'seed', '--output', 'capture'],
    ...VIRTUAL,
    '--no-resave',
    ...more,
  ];
  const stored = () => readCapture(bench().path('capture'));

  describe('records', () => {
    it("a driver's checkpoints, and the application's window, package and keys", async () => {
      const driver = `${appendAndSave('b')}; rea-checkpoint 'first step'; rea-checkpoint baseline || ${appendAndSave('c')}; xdotool key ctrl+m`;
      const { stderr } = await bench().rea(0, mousepad('--driver', driver));
      expect(stderr).to.include(`Saved ${TODO}`).and.include('"baseline" is taken');
      expect(bench().versions('capture', TODO)).to.deep.equal({ baseline: 'a\n', 'first step': 'a\nb', end: 'a\nbc' });
      const { application, checkpoints } = stored();
      expect(application.window).to.include({ class: 'Mousepad', instance: 'mousepad' });
      expect(application.version).to.equal(execFileSync('dpkg-query', ['-Wf', '${Version}', 'mousepad']).toString());
      expect(application.launch.arguments).to.deep.equal([`~/${TODO}`]);
      expect(checkpoints[2]?.dconf).to.include({ '/org/xfce/mousepad/preferences/window/menubar-visible': 'false' });
      expect(fs.readFileSync(bench().path(`seed/${TODO}`), 'utf8')).to.equal('a\n');
    });

    it("a person's checkpoints, and the end when Enter is pressed", async () => {
      const { child, said, finished } = bench().start(mousepad());
      const [, DISPLAY] = await said(/on display (:\d+)[^]*press Enter/);
      execFileSync('sh', ['-c', appendAndSave('b')], { env: { ...process.env, DISPLAY } });
      await said(/Saved Documents/);
      child.stdin.write('typed\n\n');
      expect((await finished).status).to.equal(0);
      expect(bench().versions('capture', TODO)).to.deep.equal({ baseline: 'a\n', typed: 'a\nb', end: 'a\nb' });
    });

    it('the end when the application quits, with a warning that nothing was saved', async () => {
      const { said, finished } = bench().start(mousepad());
      const [, DISPLAY] = await said(/on display (:\d+)[^]*press Enter/);
      execFileSync('xdotool', ['key', 'ctrl+q'], { env: { ...process.env, DISPLAY } });
      expect(await finished)
        .to.include({ status: 0 })
        .and.property('stdout')
        .includes('Nothing was saved');
      expect(bench().versions('capture', TODO)).to.have.all.keys('baseline', 'end');
    });

    it('a copy of a file in the real home, when the shell has expanded its tilde', async () => {
      bench().make('real', { [TODO]: 'mine\n' });
      const words = ['--app', 'mousepad', '--argument', `${bench().realHome}/${TODO}`, '--output', 'capture'];
      await bench().rea(0, ['capture', ...words, '--driver', appendAndSave('b'), ...VIRTUAL]);
      expect(bench().versions('capture', TODO)).to.deep.equal({ baseline: 'mine\n', end: 'mine\nb' });
      expect(stored().application.launch.arguments).to.deep.equal([`~/${TODO}`]);
    });

    it('a document that only a title names, and one that --state-path does', async () => {
      const saveAs = `xdotool key ctrl+shift+s; ${untilFocused('Save As')}; xdotool key ctrl+a type copy.txt; xdotool key Return`;
      const driver = `${saveAs}; ${untilFocused('copy.txt')}; cd; echo 1 >data.csv; echo 2 >other.csv`;
      const { normalized_result } = await bench().json(0, mousepad('--state-path', '~/data.csv', '--driver', driver));
      expect(normalized_result.changed).to.deep.include.members([
        { path: 'Documents/copy.txt', role: 'document' },
        { path: 'data.csv', role: 'document' },
        { path: 'other.csv', role: 'unrelated' },
      ]);
    });

    it('an application with no profile, behind a launcher that exits', async () => {
      const script =
        '#!/bin/sh\nmkdir -p .config/xev; echo 1 >.config/xev/rc; exec 3<>.journal; setsid xev -name Viewer >/dev/null &\n';
      const launcher = `${bench().make('bin', { xev: script.replace('setsid xev', 'setsid /usr/bin/xev') })}/xev`;
      const words = [
        '--executable',
        launcher,
        '--output',
        'capture',
        '--driver',
        'cd; echo 2 | tee .journal .config/xev/rc',
      ];
      const { normalized_result } = await bench().json(0, ['capture', ...words, ...VIRTUAL]);
      expect(normalized_result.application.window.title).to.equal('Viewer');
      expect(normalized_result.changed).to.deep.equal([
        { path: '.config/xev/rc', role: 'application_state' },
        { path: '.journal', role: 'application_state' },
      ]);
    });
  });

  describe('keeps a whole version of', () => {
    // The pauses here are the writer's own, and longer than files must stay quiet.
    it('a file that is still open and half written', async () => {
      const driver = `cd; { printf half; touch "$TMPDIR/begun"; sleep 3; printf whole; } >${TODO} & until [ -e "$TMPDIR/begun" ]; do sleep 0.1; done`;
      await bench().rea(0, mousepad('--driver', driver));
      expect(bench().versions('capture', TODO).end).to.equal('halfwhole');
    });

    it('a document that is closed between its halves', async () => {
      const driver = `cd; printf '<?xml version="1.0"?><a>' >plan.xml; { sleep 2; printf '</a>' >>plan.xml; } &`;
      await bench().rea(0, mousepad('--state-path', 'plan.xml', '--driver', driver));
      expect(bench().versions('capture', 'plan.xml').end).to.equal('<?xml version="1.0"?><a></a>');
    });

    it('a file that is replaced by a rename', async () => {
      await bench().rea(0, mousepad('--driver', `cd; echo new >part; mv part ${TODO}`));
      expect(bench().versions('capture', TODO).end).to.equal('new\n');
    });

    it('a database with a log that never stops being written', async () => {
      const program = `import sqlite3, time
db = sqlite3.connect('bank.db')
db.executescript('pragma journal_mode=wal; pragma wal_autocheckpoint=5; create table t(n); insert into t values (0), (0)')
open('.begun', 'w').close()
while True:
    db.executescript('begin; update t set n=n+1 where rowid=1; update t set n=n-1 where rowid=2; commit')
    time.sleep(0.01)`;
      const driver = `cd; python3 -c "${program}" & until [ -e .begun ]; do sleep 0.1; done`;
      await bench().rea(0, mousepad('--state-path', 'bank.db', '--driver', driver));
      const files = ['bank.db', 'bank.db-wal'].map((file) => [
        file,
        readContent(stored(), file, stored().checkpoints[1]!.files[file]!),
      ]);
      const database = new Database(`${bench().make('copy', Object.fromEntries(files))}/bank.db`);
      expect(database.prepare('select sum(n) as sum, max(n) > 0 as moved from t').get()).to.deep.equal({
        sum: 0,
        moved: 1,
      });
      database.close();
    });
  });

  it('follows no link out of the home', async () => {
    const outside = bench().make('outside', { 'secret.txt': 'secret' });
    fs.symlinkSync(outside, bench().path('seed/out'));
    fs.symlinkSync(bench().path('seed/Documents'), bench().path('seed/in'));
    const driver = `cd; echo x >out/written; echo y >in/todo.txt; ln -s ${outside}/secret.txt Documents/later.txt`;
    const { limitations } = await bench().json(0, mousepad('--driver', driver));
    expect(limitations.join('\n'))
      .to.include('The link out leads out')
      .and.include('Documents/later.txt was not recorded');
    expect(fs.readdirSync(outside)).to.deep.equal(['secret.txt']);
    expect(fs.readFileSync(bench().path(`seed/${TODO}`), 'utf8')).to.equal('a\n');
    expect(bench().versions('capture', TODO).end).to.equal('y\n');
    expect(bench().versions('capture', 'Documents/later.txt').end).to.equal(undefined);
  });

  describe('ends with a clear message', () => {
    it('on Ctrl+C, keeping the checkpoints and what was saved since', async () => {
      const driver = `setsid ${FOREVER} & rea-checkpoint one; ${appendAndSave('b')}; ${FOREVER}`;
      const { child, said, finished } = bench().start(mousepad('--driver', driver));
      await said(/Saved Documents/);
      child.kill('SIGINT');
      const { status, stderr } = await finished;
      expect(status).to.equal(3);
      expect(stderr).to.include('Interrupted').and.include('baseline, one, stopped');
      expect(bench().versions('capture', TODO)).to.deep.equal({ baseline: 'a\n', one: 'a\n', stopped: 'a\nb' });
    });

    it('when the application crashes', async () => {
      const driver = `rea-checkpoint one; kill -SEGV "$(xdotool getactivewindow getwindowpid)"; ${FOREVER}`;
      const { code, message } = await bench().json(3, mousepad('--driver', driver));
      expect(code).to.equal('application_crashed');
      expect(message).to.include('SIGSEGV');
      expect(bench().versions('capture', TODO)).to.deep.equal({ baseline: 'a\n', one: 'a\n' });
    });

    it('when the driver fails', async () => {
      expect(await bench().json(3, mousepad('--driver', 'exit 7'))).to.include({ code: 'driver_failed' });
      expect(bench().versions('capture', TODO)).to.have.all.keys('baseline', 'end');
    });

    const shell = (script: string) => [
      'capture',
      '--executable',
      'sh',
      '--argument=-c',
      '--argument',
      script,
      '--output',
      'capture',
    ];

    it('when the application fails at once', async () => {
      const { code, message } = await bench().json(3, [...shell('echo no licence >&2; exit 4'), ...VIRTUAL]);
      expect(code).to.equal('application_crashed');
      expect(message).to.include('status 4').and.include('no licence');
    });

    it('when no window appears', async () => {
      const words = [...shell(FOREVER), '--virtual-display', '--window-timeout', '1'];
      expect(await bench().json(3, words)).to.include({ code: 'no_window' });
      expect(fs.existsSync(bench().path('capture'))).to.equal(false);
    });

    it('when the disk is full', async () => {
      // The small disk lasts as long as its namespace, so what it holds is copied out.
      const script =
        'mount -t tmpfs -o size=256k none capture && { "$@"; status=$?; cp -r capture kept; exit $status; }';
      bench().make('capture');
      const driver = 'rea-checkpoint one; head -c 1000000 /dev/urandom >~/Documents/large.bin';
      const wrapper = ['unshare', '--map-root-user', '--mount', 'sh', '-c', script, 'sh'];
      const { code, message } = await bench().json(3, mousepad('--driver', driver), { wrapper });
      expect(code).to.equal('disk_full');
      expect(message).to.include('baseline, one');
      expect(bench().versions('kept', TODO)).to.deep.equal({ baseline: 'a\n', one: 'a\n' });
    });

    it('when a program is missing, naming its package', async () => {
      const env = { PATH: bench().make('bin') };
      expect((await bench().json(3, mousepad(), { env })).message).to.include('apt install mousepad');
      fs.symlinkSync('/usr/bin/mousepad', bench().path('bin/mousepad'));
      expect((await bench().json(3, mousepad(), { env })).message).to.include('dbus-daemon x11-utils xvfb openbox');
    });

    it('when there is no display', async () => {
      const { message } = await bench().json(2, ['capture', '--app', 'mousepad', '--output', 'capture']);
      expect(message).to.include('--virtual-display');
    });
  });
});
