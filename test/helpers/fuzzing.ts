import { expect } from 'chai';
import fc from 'fast-check';
import { UnreadableError } from '../../src/kernel/index.js';

/** Reads seeded copies of a file that are cut, or have a few bytes changed, most often near the start. */
export async function expectOnlyRefusals(bytes: Buffer, read: (bytes: Buffer) => unknown, copies: number) {
  const position = fc.noBias(fc.oneof(fc.nat(Math.min(bytes.length, 1500) - 1), fc.nat(bytes.length - 1)));
  const edits = fc.array(fc.tuple(position, fc.constantFrom(0, 1, 2, 0x7f, 0x80, 0xff)), {
    minLength: 1,
    maxLength: 4,
  });
  const numRuns = Number(process.env.REA_FUZZ_RUNS ?? copies);
  let refused = 0;
  for (const [changes, end] of fc.sample(fc.tuple(edits, fc.option(position, { freq: 2 })), { seed: 1, numRuns })) {
    const copy = Buffer.from(bytes.subarray(0, changes.length === 1 ? (end ?? undefined) : undefined));
    for (const [at, value] of changes) copy[at] = value;
    try {
      await read(copy);
    } catch (error) {
      if (!(error instanceof UnreadableError)) throw error;
      refused++;
    }
  }
  expect(refused).to.be.above(0);
}
