import fs from 'node:fs';
import path from 'node:path';
import { expect } from 'chai';
import { PACKAGE_ROOT } from '../../src/package-root.js';
import { parseJson } from '../../src/toolkit/text/json-text.js';
import { testVectors } from './run-vectors.js';
import type { Vector } from './vector.js';

const FOLDER = path.join(PACKAGE_ROOT, 'test/conformance/vectors');

function vectorsIn(file: string): Vector[] {
  const text = fs.readFileSync(path.join(FOLDER, file), 'utf8');
  const vectors = parseJson(text, { depth: Infinity, elements: Infinity }) as unknown as Vector[];
  return vectors.map((vector) => ({ ...vector, name: `${path.basename(file, '.json')}: ${vector.name}` }));
}

describe('conformance vectors', () => {
  const vectors = fs.readdirSync(FOLDER).flatMap(vectorsIn);

  it('each expect something', () => {
    const vague = vectors.filter(
      ({ checks = [], views, contents }) => checks.some((check) => !check.expect) || !(checks[0] ?? views ?? contents),
    );
    expect(vague.map(({ name }) => name)).to.deep.equal([]);
  });

  testVectors(vectors);
});
