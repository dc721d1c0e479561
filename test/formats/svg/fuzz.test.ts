import { expect } from 'chai';
import { decodeInBoth, drawing, garbled } from '../drawings.js';

const NUMBERS = ['', '0', '-1', '1e999', '1e-320', '.5.5', '1e12', '50%', '2em', '3mm', '90', '0.0005', '٣', 'a', 'z'];
const VALUES = ['', 'none', 'inherit', '#sky', '#bird', 'url(#dusk)', 'url(#stripes)', 'url(#tip) red', 'scale(0)']
  .concat(['skewX(90)', 'scale(1e12) '.repeat(30), 'a1 1 0 1 1 0 1e-9', 'rgb(', 'constructor', '😀\u2028', '/*'])
  .map((value) => `"${value}"`);

describe('the SVG decoder on garbled drawings', () => {
  it('gives the same view in both evaluators', async () => {
    const [seed, count] = [Number(process.env.FUZZ_SEED ?? 1), Number(process.env.FUZZ_COUNT ?? 60)];
    const files = [drawing('poster.svg'), drawing('poster-inkscape.svg')].flatMap((text) => [
      ...garbled(text, /(?<=[" ,(:])[0-9.]+/g, NUMBERS, seed, count),
      ...garbled(text, /"[^"]*"/g, VALUES, seed, count),
    ]);
    const decoded = (await decodeInBoth(files)).filter(({ name }) => name === 'drawing');
    expect(decoded.length).to.be.above(files.length / 2);
  });
});
