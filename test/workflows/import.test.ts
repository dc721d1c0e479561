import { expect } from 'chai';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { openRecording } from '../../src/capture/open-recording.js';
import { readCapture } from '../../src/capture/read-capture.js';
import { loadDconf } from '../../src/desktop/dconf.js';
import { PACKAGE_ROOT } from '../../src/package-root.js';
import { importCapture } from '../../src/workflows/import.js';
import {
  BEFORE_MILK,
  environment,
  filesIn,
  homeWith,
  imported,
  newPath,
  refusalOf,
  TODO,
  WITH_MILK,
} from '../helpers/workbench.js';

const BOOKING = path.join(PACKAGE_ROOT, 'apps-profiles/sqlite/cases/sqlite-delete-booking-wal');

describe('import', () => {
  it('records files by hash, with their modes and the empty folders, in a private folder', async () => {
    const seed = homeWith({ ...BEFORE_MILK, 'Documents/run.sh': 'true\n' });
    fs.chmodSync(path.join(seed, 'Documents/run.sh'), 0o755);
    fs.mkdirSync(path.join(seed, 'Documents/archive'));
    const { folder, checkpoints, application } = readCapture(await imported(seed, WITH_MILK, { documents: [TODO] }));
    expect(checkpoints.map(({ name }) => name)).to.deep.equal(['baseline', 'end']);
    expect(checkpoints[0]!.files['Documents/run.sh']!.mode).to.equal(0o755);
    expect(checkpoints[0]!.empty_folders).to.deep.equal(['Documents/archive']);
    expect(fs.readFileSync(path.join(folder, 'content', checkpoints[1]!.files[TODO]!.sha256), 'utf8')).to.equal(
      WITH_MILK[TODO],
    );
    expect(application.launch.arguments.at(-1)).to.equal(`~/${TODO}`);
    expect(fs.statSync(folder).mode & 0o777).to.equal(0o700);
  });

  it('takes the original of an exported file as a document, or says that it may be missing', async () => {
    const seed = { 'Pictures/logo.svg': '<svg/>', 'Music/list.m3u': 'a' };
    const exporting = (file: string) =>
      importCapture(environment, {
        capture: newPath(),
        seed: homeWith(seed),
        end: homeWith({ ...seed, [file]: 'new' }),
        app: 'mousepad',
      });
    const [named, renamed] = [await exporting('Desktop/logo.png'), await exporting('Desktop/other.png')];
    expect([named.result.documents, named.limitations]).to.deep.equal([['Desktop/logo.png', 'Pictures/logo.svg'], []]);
    expect(renamed.result.documents).to.deep.equal(['Desktop/other.png']);
    expect(renamed.limitations.join()).to.include('Every document is new');
  });

  it('takes the visible files that changed as documents, without backups, caches or settings', async () => {
    const clutter = {
      [`${TODO}~`]: 'a',
      '.cache/x': 'a',
      '.config/Mousepad/accels.scm': 'a',
      'Documents/.~lock.todo.txt#': 'a',
    };
    const other = { 'Music/list.m3u': 'a' };
    const recording = openRecording(
      environment,
      await imported({ ...BEFORE_MILK, ...other }, { ...WITH_MILK, ...other, ...clutter }),
    );
    expect(recording.documents).to.deep.equal([TODO]);
    expect(recording.ownedPaths).to.deep.equal(['.config/Mousepad', 'Documents']);
  });

  it('owns a document by itself where its folder is the home or a shared one', async () => {
    const documents = ['notes.txt', '.config/tool.ini'];
    const capture = await imported(
      { 'notes.txt': 'a', '.config/tool.ini': 'a' },
      { 'notes.txt': 'b' },
      { documents, app: 'ed' },
    );
    expect(openRecording(environment, capture).ownedPaths).to.deep.equal(['.config/tool.ini', 'notes.txt']);
  });

  it('owns the log of a database that lies in the home, though no state has one', async () => {
    const database = { 'studio.db': fs.readFileSync(path.join(BOOKING, 'seed/Documents/studio.db')) };
    const capture = await imported(database, database, { app: 'ed' });
    expect(openRecording(environment, capture).ownedPaths).to.include.members(['studio.db', 'studio.db-wal']);
  });

  it('takes a named log as its database, and changes neither', async () => {
    const before = filesIn(BOOKING);
    const capture = await imported(`${BOOKING}/seed`, `${BOOKING}/end`, {
      app: 'sqlite',
      documents: ['Documents/studio.db-wal'],
    });
    const recording = openRecording(environment, capture);
    await recording.demonstration.read('Documents/studio.db');
    expect(recording.documents).to.deep.equal(['Documents/studio.db']);
    expect(recording.capture.application.launch.arguments).to.deep.equal(['~/Documents/studio.db']);
    expect(filesIn(BOOKING)).to.deep.equal(before);
  });

  it('takes documents that only one end holds, and opens only those of the seed', async () => {
    const documents = ['./Documents/old.txt', '~/Pictures/new.txt'];
    const capture = await imported({ 'Documents/old.txt': 'a' }, { 'Pictures/new.txt': 'a' }, { documents, app: 'ed' });
    expect(openRecording(environment, capture).documents).to.deep.equal(['Documents/old.txt', 'Pictures/new.txt']);
    expect(readCapture(capture).application.launch.arguments).to.deep.equal(['~/Documents/old.txt']);
  });

  it('finds the own folders of an application with no profile by its name, and says that it has none', async () => {
    const [seed, end] = [
      homeWith({ '.config/gedit/a': '1', '.config/other/a': '1' }),
      homeWith({ '.config/gedit/a': '2' }),
    ];
    const { result, limitations } = await importCapture(environment, { capture: newPath(), seed, end, app: 'gedit' });
    expect(result.owned_paths).to.deep.equal(['.config/gedit']);
    expect(limitations.join()).to.include('No profile is named "gedit"');
  });

  it("records the application's dconf keys and no others", async () => {
    const seed = homeWith(BEFORE_MILK);
    const own = { '/org/xfce/mousepad/preferences/view/word-wrap': 'true' };
    loadDconf(seed, { ...own, '/org/other/key': '1' });
    expect(readCapture(await imported(seed, WITH_MILK)).checkpoints[0]!.dconf).to.deep.equal(own);
  });

  it('follows no link out of the home, opens no pipe, and says so', async () => {
    const end = homeWith(WITH_MILK);
    fs.symlinkSync(path.join(homeWith({ secret: 'secret' }), 'secret'), path.join(end, 'Documents/link'));
    execFileSync('mkfifo', [path.join(end, 'Documents/pipe')]);
    const options = { capture: newPath(), seed: homeWith(BEFORE_MILK), end, app: 'mousepad' };
    const { limitations } = await importCapture(environment, options);
    expect(Object.keys(readCapture(options.capture).checkpoints[1]!.files)).to.deep.equal([TODO]);
    expect(limitations.join()).to.include('leads out of the home').and.include('Documents/pipe');
  });

  for (const [code, options, hint] of [
    ['unknown_document', { documents: ['todo.txt'] }, `Did you mean ${TODO}?`],
    ['bad_document_path', { documents: ['../todo.txt'] }, 'not under the home'],
    ['not_a_home', { also: ['no-such-folder'] }, 'no-such-folder does not exist'],
  ] as const) {
    it(`refuses with ${code}, and leaves nothing`, async () => {
      const capture = newPath();
      const refusal = await refusalOf(() => imported(BEFORE_MILK, WITH_MILK, { capture, ...(options as object) }));
      expect(refusal.code).to.equal(code);
      expect(refusal.message).to.include(hint);
      expect(fs.readdirSync(path.dirname(capture))).to.deep.equal([]);
    });
  }

  it('refuses to write into one of its homes', async () => {
    const seed = homeWith(BEFORE_MILK);
    const refusal = await refusalOf(() => imported(seed, WITH_MILK, { capture: path.join(seed, 'capture') }));
    expect(refusal.code).to.equal('output_inside_input');
  });
});
