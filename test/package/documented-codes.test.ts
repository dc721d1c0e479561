import { expect } from 'chai';
import fs from 'node:fs';
import path from 'node:path';
import { PACKAGE_ROOT } from '../../src/package-root.js';

/** The ways in which the source spells out the code of an error, a failed read or a note. */
const CODE_PATTERNS = [
  /new (?:ReaError|Refusal|UnreadableError)\(\s*'([a-z_]+)'/g,
  /\bcode(?::| =| \?\?) '([a-z_]+)'/g,
  /\bcode = \w+ \? '([a-z_]+)' : '([a-z_]+)'/g,
  /(?:readJsonFile|refuseMistakesIn)\(\w+, '([a-z_]+)'/g,
];

function textOf(folder: string, extension: string): string {
  const root = path.join(PACKAGE_ROOT, folder);
  return fs
    .readdirSync(root, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith(extension))
    .map((name) => fs.readFileSync(path.join(root, name), 'utf8'))
    .join('\n');
}

describe('the manual', () => {
  it('names every note and error code', () => {
    const source = ['src', 'plugins', 'formats'].map((folder) => textOf(folder, '.ts')).join('\n');
    const matches = CODE_PATTERNS.flatMap((pattern) => [...source.matchAll(pattern)]);
    const codes = [...new Set(matches.flatMap((match) => match.slice(1)))];
    expect(codes).to.include.members(['usage', 'binary_file', 'right_state_rejected', 'invalid_case']);

    const manual = textOf('docs', '.md');
    expect(codes.filter((code) => !manual.includes(`\`${code}\``))).to.deep.equal([]);
  });
});
