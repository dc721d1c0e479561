import { execFileSync } from 'node:child_process';
import { gzipSync } from 'node:zlib';
import { expect } from 'chai';
import type { EntriesView, Limits } from '../../../src/kernel/index.js';
import { sha256 } from '../../../src/toolkit/hashes.js';
import { testReaderCases, type ReaderCase } from '../both-readers.js';
import { databaseOf, singleBytes, zipOf, type ZipMember } from '../make-files.js';

/** Expects each entry's name with its failure's code, or else with its format. */
const lists = (members: ZipMember[] | Buffer, expected: string[], limits?: Partial<Limits>): ReaderCase => ({
  name: 'a.odt',
  bytes: Buffer.isBuffer(members) ? members : zipOf(members),
  limits,
  also({ view }: { view: EntriesView }) {
    const listed = view.entries.map((entry) => `${entry.name}: ${entry.view_error?.code ?? entry.format}`);
    expect(listed).to.deep.equal(expected);
  },
});
const text = (name: string | Buffer, more = {}): ZipMember => ({ name, data: 'text', ...more });
const GOOD = zipOf([text('a')]);

const WRITE_ZIP64 = `
import io, sys, zipfile
zipfile.ZIP64_LIMIT = zipfile.ZIP_FILECOUNT_LIMIT = 0
with zipfile.ZipFile(out := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
    archive.writestr("a", "text"), archive.writestr("b", "<b/>")
sys.stdout.buffer.write(out.getvalue())`;

describe('the zip reader', () => {
  testReaderCases({
    'gives each entry its size, hash and view': {
      name: 'a.zip',
      bytes: zipOf([{ name: 'n.json', data: 'null', method: 0 }]),
      view: {
        entries: [
          {
            name: 'n.json',
            size: 4,
            sha256: sha256('null'),
            format: 'json',
            shape: 'value',
            view: null,
            view_error: null,
          },
        ],
        entry_count: 1,
        truncated: false,
      },
    },
    'reads an empty archive': lists([], []),
    'reads zip64': lists(execFileSync('python3', ['-c', WRITE_ZIP64]), ['a: text', 'b: xml']),
    'sorts by code point, and lists a repeated name twice': lists(
      [text('😀'), text('\uffff'), text('a'), { name: 'a', data: '{}' }],
      ['a: text', 'a: json', '\uffff: text', '😀: text'],
    ),
    'keeps any name as it is': lists(
      [text('../a'), text('/b'), text('c\\d\0e'), text(singleBytes('z\x82\xff'))],
      ['../a: text', '/b: text', 'c\\d\0e: text', 'zé\u00a0: text'],
    ),
    'fails a bad entry alone': lists(
      [
        { name: 'broken.xml', data: '<a>' },
        text('bzip2', { method: 12 }),
        text('checksum', { stated: { checksum: 1 } }),
        { name: 'empty.xml', data: '' },
        text('encrypted', { flags: 1 }),
        text('overstated', { stated: { size: 5 } }),
        text('renamed', { stated: { localName: 'other' } }),
        text('understated', { stated: { size: 1 } }),
      ],
      [
        'broken.xml: malformed',
        'bzip2: unsupported',
        'checksum: malformed',
        'empty.xml: text',
        'encrypted: unsupported',
        'overstated: malformed',
        'renamed: malformed',
        'understated: malformed',
      ],
    ),
    'opens no archive or database inside': lists(
      [
        { name: 'db', data: databaseOf('CREATE TABLE t(a)') },
        { name: 'gz', data: gzipSync('text') },
        { name: 'zip', data: GOOD },
      ],
      ['db: nested', 'gz: nested', 'zip: nested'],
    ),
    'does not unpack an entry past the limit': lists(
      [text('a'), text('bomb', { stated: { size: 2 ** 31 } })],
      ['a: text', 'bomb: too_large'],
    ),
    'names the limit on all entries': {
      name: 'a.zip',
      bytes: zipOf([text('a'), text('b')]),
      limits: { archive_bytes: 7 },
      fails: ['too_large', 'limit archive_bytes (7)'],
    },
    'cuts the listing at the limit': {
      name: 'a.zip',
      bytes: zipOf([text('a'), text('b')]),
      limits: { elements: 1 },
      also: ({ view }: { view: EntriesView }) =>
        expect({ ...view, entries: view.entries.length }).to.deep.equal({
          entries: 1,
          entry_count: 2,
          truncated: true,
        }),
    },
    'stops reading entries when they would fill memory together': lists(
      ['a', 'b', 'c', 'd'].map((name) => ({ name: `${name}.xml`, data: '<'.repeat(1_000_000) })),
      ['a.xml: malformed', 'b.xml: malformed', 'c.xml: too_many', 'd.xml: too_many'],
    ),
    'refuses an archive cut short': { name: 'a', bytes: GOOD.subarray(0, -5), fails: ['malformed', 'truncated'] },
    'refuses bytes after it': { name: 'a', bytes: Buffer.concat([GOOD, Buffer.alloc(1)]), fails: ['malformed'] },
    'refuses bytes before it': { name: 'a', bytes: Buffer.concat([Buffer.alloc(1), GOOD]), fails: ['binary'] },
  });
});
