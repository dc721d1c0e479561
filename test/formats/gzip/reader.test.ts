import { gzipSync } from 'node:zlib';
import { element } from '../../../src/toolkit/tree/elements.js';
import { testReaderCases } from '../both-readers.js';

const [ONE, TWO] = [gzipSync('one\n'), gzipSync('two\n')];
const joined = (...parts: Buffer[]) => ({ name: 'a', bytes: Buffer.concat(parts) });
const lines = (...all: string[]) => ({ lines: all, line_count: all.length, truncated: false });

describe('the gzip reader', () => {
  testReaderCases({
    'reads the document inside': {
      name: 'a.gnumeric',
      bytes: gzipSync('<a/>'),
      format: 'xml',
      view: { root: element('a'), truncated: false },
    },
    'lets the inner name break a tie': { name: 'a.svgz', bytes: gzipSync('<a>'), format: 'xml', fails: ['malformed'] },
    'joins members': { ...joined(ONE, TWO), view: lines('one', 'two') },
    'stops at zero padding': { ...joined(ONE, Buffer.alloc(3), TWO), view: lines('one') },
    'refuses trailing junk': { ...joined(ONE, Buffer.from('junk')), fails: ['malformed'] },
    'refuses a file cut short': { ...joined(ONE.subarray(0, -1)), fails: ['malformed', 'unexpected end'] },
    'opens one level': { ...joined(gzipSync(ONE)), fails: ['nested'] },
    'reads up to the limit': { ...joined(ONE), limits: { file_bytes: 4 }, view: lines('one') },
    'names the limit': { ...joined(ONE), limits: { file_bytes: 3 }, fails: ['too_large', 'limit file_bytes (3)'] },
  });
});
