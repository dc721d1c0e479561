import { expect } from 'chai';
import { decodeInBoth, drawing, garbled } from '../drawings.js';

const CODES = [
  '0',
  '1',
  '2',
  '8',
  '10',
  '11',
  '20',
  '40',
  '42',
  '50',
  '62',
  '70',
  '71',
  '72',
  '92',
  '230',
  '420',
  '999',
];
const VALUES = ['', '-1', '1.5', '1e14', '1e999', '1e-320', '٣', '1,5', ' \t', '%%', '\\U+D83D', '{\\P\\S1/2;', '😀'];
const TYPES = ['EOF', 'ENDSEC', 'SECTION', 'VERTEX', 'BLOCK', 'HATCH', 'MTEXT', 'ELLIPSE', 'DIMENSION', '__proto__'];

describe('the DXF decoder on garbled drawings', () => {
  it('gives the same view or failure in both evaluators', async () => {
    const [seed, count] = [Number(process.env.FUZZ_SEED ?? 1), Number(process.env.FUZZ_COUNT ?? 100)];
    const files = [drawing('bracket.dxf'), drawing('panel.dxf')].flatMap((text) => [
      ...garbled(text, /^ .+/gm, CODES, seed, count),
      ...garbled(text, /(?<=^ .+\n).+/gm, [...CODES, ...VALUES, ...TYPES], seed, count),
      ...garbled(text, /.+\n/g, ['', '\n', '\r', '0\n'], seed, count / 10),
    ]);
    const outcomes = (await decodeInBoth(files)).map(({ name, error }) => name ?? error);
    expect(outcomes).to.include.members(['drawing', 'malformed']);
  });
});
