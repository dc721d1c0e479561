import { expect } from 'chai';
import fs from 'node:fs';
import path from 'node:path';
import { CaptureWriter } from '../../src/capture/capture-writer.js';
import { openRecording } from '../../src/capture/open-recording.js';
import { readCapture } from '../../src/capture/read-capture.js';
import {
  BEFORE_MILK,
  editJson,
  environment,
  homeWith,
  imported,
  newPath,
  refusalOf,
  TODO,
  WITH_MILK,
} from '../helpers/workbench.js';

describe('a capture', () => {
  const inJson = (edit: Parameters<typeof editJson>[1]) => (folder: string) =>
    editJson(path.join(folder, 'capture.json'), edit);
  const inContent = (edit: (file: string) => void) => (folder: string) =>
    fs.readdirSync(path.join(folder, 'content')).forEach((hash) => edit(path.join(folder, 'content', hash)));
  const faults: [string, (folder: string) => void, string, string][] = [
    ['a newer format', inJson((json) => (json.format_version = 2)), 'newer_capture', 'Update rea'],
    ['a missing field', inJson((json) => delete json.application.launch), 'damaged_capture', 'application.launch'],
    ['a path out of the home', inJson((json) => (json.checkpoints[0].files['../a'] = {})), 'damaged_capture', '"../a"'],
    [
      'a path for a hash',
      inJson((json) => (json.checkpoints[0].files[TODO].sha256 = '../a')),
      'damaged_capture',
      'SHA-256',
    ],
    ['cut JSON', (folder) => fs.truncateSync(path.join(folder, 'capture.json'), 40), 'damaged_capture', 'not JSON'],
    [
      'no capture.json',
      (folder) => fs.rmSync(path.join(folder, 'capture.json')),
      'not_a_capture',
      'holds no capture.json',
    ],
    ['lost content', inContent(fs.rmSync), 'damaged_capture', `a version of ${TODO}, is missing`],
    [
      'changed content',
      inContent((file) => fs.appendFileSync(file, 'x')),
      'damaged_capture',
      'no longer has the bytes',
    ],
  ];
  for (const [fault, damage, code, hint] of faults) {
    it(`with ${fault} is named as such`, async () => {
      const capture = await imported(BEFORE_MILK, WITH_MILK);
      damage(capture);
      const refusal = await refusalOf(() => openRecording(environment, capture).seed.read(TODO));
      expect(refusal.code).to.equal(code);
      expect(refusal.message).to.include(hint);
    });
  }

  describe('with three checkpoints', () => {
    const folder = newPath();
    before(async () => {
      const writer = new CaptureWriter(folder, {
        ...readCapture(await imported(BEFORE_MILK, WITH_MILK)),
        checkpoints: [],
      });
      for (const [index, name] of ['baseline', 'half', 'end'].entries()) {
        writer.addCheckpoint(name, await writer.snapshot(homeWith({ [TODO]: name })));
        expect(readCapture(folder).checkpoints).to.have.length(index + 1);
      }
    });

    it('opens between any two', () => {
      const { seed, demonstration } = openRecording(environment, folder, { seedCheckpoint: 'half' });
      expect([seed, demonstration].map(({ home }) => String(home.bytes(TODO)))).to.deep.equal(['half', 'end']);
    });

    it('refuses a name that it lacks, and an end before the seed', async () => {
      const unknown = await refusalOf(() => openRecording(environment, folder, { endCheckpoint: 'last' }));
      expect(unknown.message).to.include('"last"').and.include('baseline, half, end');
      const reversed = { seedCheckpoint: 'end', endCheckpoint: 'half' };
      expect((await refusalOf(() => openRecording(environment, folder, reversed))).code).to.equal('end_before_seed');
    });
  });
});
