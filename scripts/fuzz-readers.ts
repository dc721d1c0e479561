// Usage: npm run fuzz:readers -- [ROUNDS] [FIRST_SEED]
// Gives randomly edited files to the readers of both languages, and stops at the first round in which they differ.

import { inspect } from 'node:util';
import { readInBoth } from '../test/formats/both-readers.js';
import { mutants } from '../test/formats/mutants.js';

const FILES_PER_ROUND = 10_000;
const [rounds = 50, firstSeed = 2] = process.argv.slice(2).map(Number);

for (let seed = firstSeed; seed < firstSeed + rounds && !process.exitCode; seed++) {
  const { differences } = await readInBoth(mutants(seed, FILES_PER_ROUND));
  console.log(`seed ${seed}: ${differences.length} of ${FILES_PER_ROUND} files differ`);
  for (const { sample, ...results } of differences.slice(0, 5)) {
    const shown = { ...sample, bytes: sample.bytes.toString('latin1'), ...results };
    console.log(inspect(shown, { depth: null, maxStringLength: 300, breakLength: Infinity, compact: true }));
    process.exitCode = 1;
  }
}
