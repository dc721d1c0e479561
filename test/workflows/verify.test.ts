import { expect } from 'chai';
import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { verifyHomes } from '../../src/workflows/verify.js';
import { zipOf } from '../formats/make-files.js';
import {
  ADD_MILK,
  BEFORE_MILK,
  editJson,
  environment,
  exported,
  gradedByBoth,
  homeWith,
  imported,
  newPath,
  REA,
  rea,
  refusalOf,
  TODO,
  WITH_MILK,
} from '../helpers/workbench.js';

const milkBundle = async () => exported(await imported(BEFORE_MILK, WITH_MILK), ADD_MILK);

function homeWhereDocument(make: (file: string) => void): string {
  const home = homeWith({ 'Documents/other.txt': 'a' });
  make(path.join(home, TODO));
  return home;
}

describe('verify', () => {
  it('fails a bad home with the cause, and grades the others', async () => {
    const right = homeWith(WITH_MILK);
    const bad: [string, string][] = [
      [homeWith({}), 'does not exist'],
      [homeWith({ [TODO]: '' }), 'buy milk'],
      [homeWith({ [TODO]: Buffer.from([0, 1, 2]) }), 'no format'],
      [homeWith({ [TODO]: '{"buy milk": 1}' }), 'json'],
      [homeWhereDocument(fs.mkdirSync), 'a folder'],
      [homeWhereDocument((file) => execFileSync('mkfifo', [file])), 'a pipe'],
      [homeWhereDocument((file) => fs.symlinkSync(path.join(right, TODO), file)), 'out of the home'],
      [homeWhereDocument((file) => fs.symlinkSync(file, file)), 'symbolic links'],
    ];
    const graded = await gradedByBoth(await milkBundle(), [...bad.map(([home]) => home), right]);
    expect(graded.map(({ passed }) => passed)).to.deep.equal([...bad.map(() => false), true]);
    bad.forEach(([, cause], index) => expect(graded[index]!.results[0]!.reason).to.include(cause));
  });

  it('grades with an edited task, and says that it is not validated', async () => {
    const bundle = await milkBundle();
    editJson(path.join(bundle, 'rea/task.json'), (task) => (task.checks[0].lines = ['eggs']));
    const { result, limitations } = await verifyHomes(environment, { bundle, homes: [homeWith(BEFORE_MILK)] });
    expect(result.homes[0]!.passed).to.equal(true);
    expect(limitations.join()).to.include('rea rebuild');
  });

  it('gives the same verdicts, order and refusals in several jobs', async () => {
    const words = ['verify', await milkBundle(), ...[WITH_MILK, BEFORE_MILK, WITH_MILK].map(homeWith)];
    const [alone, shared] = [rea(...words), rea(...words, '--jobs', '2')];
    expect([shared.status, shared.stdout]).to.deep.equal([1, alone.stdout]);
    const refused = rea(...words, newPath(), '--jobs', '2', '--format', 'json');
    expect([refused.status, JSON.parse(refused.stdout).code]).to.deep.equal([2, 'home_not_found']);
  });

  it("fails a folder of another task's kept runs, with a hint from whichever job graded it", async () => {
    const kept = homeWith({ 'run-1/results.json': '{"task": "other"}', [`run-1/home/${TODO}`]: WITH_MILK[TODO] });
    const words = ['verify', await milkBundle(), homeWith(WITH_MILK), kept, '--format', 'json'];
    for (const jobs of ['1', '2']) {
      const { normalized_result: result, limitations } = JSON.parse(rea(...words, '--jobs', jobs).stdout);
      expect(result.homes.map(({ passed }: { passed: boolean }) => passed)).to.deep.equal([true, false]);
      expect(limitations.join()).to.include(`${kept}/run-1/home`);
    }
  });

  it('is reviewed in the same groups in several jobs', async () => {
    const homes = [WITH_MILK, BEFORE_MILK, WITH_MILK, BEFORE_MILK].map(homeWith);
    const words = ['review', await milkBundle(), ...homes, '--format', 'json'];
    const [alone, shared] = [rea(...words), rea(...words, '--jobs', '3')];
    expect(JSON.parse(alone.stdout).normalized_result.groups).to.have.length(2);
    expect([shared.status, shared.stdout]).to.deep.equal([0, alone.stdout]);
  });

  it('sees a file whose name, or whose folder, is not UTF-8', async () => {
    const guard = { id: 'rest', kind: 'rest_unchanged', file: 'Documents' };
    const task = { ...ADD_MILK, checks: [...ADD_MILK.checks, guard] };
    const bundle = await exported(await imported(BEFORE_MILK, WITH_MILK), task);
    const homes = [homeWith(WITH_MILK), homeWith(WITH_MILK)];
    const inLatin1 = (home: string, name: string) => Buffer.from(`${home}/Documents/${name}`, 'latin1');
    fs.writeFileSync(inLatin1(homes[0]!, 'café.txt'), 'x');
    fs.mkdirSync(inLatin1(homes[1]!, 'café'));
    fs.writeFileSync(inLatin1(homes[1]!, 'café/a.txt'), 'x');
    expect((await gradedByBoth(bundle, homes)).map(({ results }) => results[1]!.reason)).to.deep.equal([
      'Documents/caf\udce9.txt was added',
      'Documents/caf\udce9/a.txt was added',
    ]);
  });

  it('has a verify.py that exits with 3 when its output is full or closed', async () => {
    const script = path.join(await milkBundle(), 'artifacts/add-milk-check/verify.py');
    for (const output of ['>/dev/full', '>&-']) {
      const done = spawnSync('sh', ['-c', `python3 "$0" "$1" ${output}`, script, homeWith(WITH_MILK)]);
      expect([done.status, String(done.stderr).split(':')[0]], output).to.deep.equal([3, 'output_failed']);
    }
  });

  it('is given no empty task file by a describe that could not write', async () => {
    const [capture, file] = [await imported(BEFORE_MILK, WITH_MILK), newPath('task.json')];
    const describe = [process.execPath, REA, 'describe', capture, '--write-task', file];
    expect(spawnSync('sh', ['-c', 'trap "" XFSZ; ulimit -f 0; exec "$@"', 'sh', ...describe]).status).to.equal(3);
    expect(fs.existsSync(file)).to.equal(false);
  });

  it('stops decoding an attempt that fills far more cells than the recorded saves have', async () => {
    const sheet = (text: string, repeats = 1) => {
      const prefixes = ['office', 'table', 'text'].map(
        (prefix) => `xmlns:${prefix}="urn:oasis:names:tc:opendocument:xmlns:${prefix}:1.0"`,
      );
      const cell = `<table:table-cell office:value-type="string"><text:p>${text}</text:p></table:table-cell>`;
      const table = `<table:table table:name="A"><table:table-row table:number-rows-repeated="${repeats}">${cell}</table:table-row></table:table>`;
      const data = `<office:document-content ${prefixes.join(' ')}><office:body><office:spreadsheet>${table}</office:spreadsheet></office:body></office:document-content>`;
      const mimetype = { name: 'mimetype', data: 'application/vnd.oasis.opendocument.spreadsheet', method: 0 };
      return { 'Documents/a.ods': zipOf([mimetype, { name: 'content.xml', data }]) };
    };
    const capture = await imported(sheet('lamp'), sheet('desk'), { app: 'libreoffice' });
    const bundle = await exported(capture, undefined, { prompt: 'Replace lamp with desk.', taskName: 'desk' });
    const [right, flooded] = await gradedByBoth(bundle, [sheet('desk'), sheet('desk', 900_000)].map(homeWith));
    expect([right!.passed, flooded!.passed]).to.deep.equal([true, false]);
    expect(flooded!.results[0]!.reason).to.include('more than the limit elements (100000)');
  });

  const faults: [string, (rea: string) => void, string][] = [
    ['a newer format', (rea) => editJson(`${rea}/bundle.json`, (json) => (json.format_version = 2)), 'newer_bundle'],
    ['no rules', (rea) => editJson(`${rea}/bundle.json`, (json) => delete json.rules), 'damaged_bundle'],
    ['a cut task', (rea) => fs.truncateSync(`${rea}/task.json`, 9), 'damaged_bundle'],
    ['no task file', (rea) => fs.rmSync(`${rea}/task.json`), 'damaged_bundle'],
    ['no capture', (rea) => fs.rmSync(`${rea}/capture`, { recursive: true }), 'damaged_bundle'],
    ['no rea folder', (rea) => fs.rmSync(rea, { recursive: true }), 'not_a_bundle'],
  ];
  for (const [fault, damage, code] of faults) {
    it(`names a bundle with ${fault} as such`, async () => {
      const bundle = await milkBundle();
      damage(path.join(bundle, 'rea'));
      expect((await refusalOf(() => verifyHomes(environment, { bundle, homes: [homeWith({})] }))).code).to.equal(code);
    });
  }
});
