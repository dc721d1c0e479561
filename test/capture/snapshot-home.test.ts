import fs from 'node:fs';
import { expect } from 'chai';
import { HostTraces } from '../../src/capture/host-traces.js';
import { readCapture } from '../../src/capture/read-capture.js';
import { snapshotHome } from '../../src/capture/snapshot-home.js';
import { HomeDocuments } from '../../src/grade/documents/home-documents.js';
import { databaseOf } from '../formats/make-files.js';
import { environment, imported, refusalOf } from '../helpers/workbench.js';

const FILES = {
  'Documents/plain.txt': 'eggs\n',
  'Documents/old/deep/path.txt': 'saved in /home/ann/Documents\n',
  'Documents/books.db': databaseOf('CREATE TABLE books(title)'),
  'Documents/books.db-journal': 'left behind',
};

describe('a recorded state as a home', () => {
  const homeOf = async (traces?: HostTraces) => {
    const capture = readCapture(await imported({ 'Documents/plain.txt': '' }, FILES));
    return snapshotHome(capture, capture.checkpoints.at(-1)!, environment.limits, traces);
  };

  it('gives each file the digest that reading it gives, scrubbed or with a companion', async () => {
    const host = { name: 'localhost', user: 'ann', home: '/home/ann' };
    for (const home of [await homeOf(), await homeOf(new HostTraces(host))]) {
      const digests = (state: HomeDocuments) => Object.keys(FILES).map((file) => state.digest(file));
      const read = digests(new HomeDocuments(environment, { ...home, knownHash: undefined }));
      expect(digests(new HomeDocuments(environment, home))).to.deep.equal(read);
    }
  });

  it('calls the capture damaged where a file stands in place of its contents', async () => {
    const capture = readCapture(await imported({ 'Documents/plain.txt': '' }, FILES));
    fs.rmSync(`${capture.folder}/content`, { recursive: true });
    fs.writeFileSync(`${capture.folder}/content`, '');
    const home = snapshotHome(capture, capture.checkpoints.at(-1)!, environment.limits);
    expect((await refusalOf(() => home.bytes('Documents/plain.txt'))).code).to.equal('damaged_capture');
  });

  it('knows the folders above its files, and no others', async () => {
    const home = await homeOf();
    const isFolder = (path: string) => home.status?.(path)?.isFolder;
    const paths = ['Documents', 'Documents/old/deep', 'Documents/ol', 'Documents/plain.txt'];
    expect(paths.map(isFolder)).to.deep.equal([true, true, undefined, false]);
  });
});
