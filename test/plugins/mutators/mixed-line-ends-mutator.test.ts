import { expect } from 'chai';
import { mixedLineEndsMutator } from '../../../plugins/mutators/mixed-line-ends-mutator.js';
import type { Specimen } from '../../../src/kernel/index.js';

function mutantsOf(text: string, lineEnd?: string) {
  const reading = { asksFor: () => false };
  const specimen = { edited: true, reading, end: lineEnd ? { line_end: lineEnd } : {}, bytes: Buffer.from(text) };
  return [...mixedLineEndsMutator.mutate(specimen as unknown as Specimen)].map(({ bytes }) => String(bytes));
}

describe('plugins/mutators/mixed-line-ends-mutator', () => {
  it('ends the first line otherwise', () => {
    expect(mutantsOf('a\nb\n', '\n')).to.deep.equal(['a\r\nb\n']);
    expect(mutantsOf('a\r\nb\r\n', '\r\n')).to.deep.equal(['a\nb\r\n']);
  });

  it('leaves a single line, and what is no text', () => {
    expect([...mutantsOf('a\n', '\n'), ...mutantsOf('<a>\n</a>\n')]).to.deep.equal([]);
  });
});
