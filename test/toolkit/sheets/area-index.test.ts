import { expect } from 'chai';
import fc from 'fast-check';
import { areaAt, holdsArea } from '../../../src/toolkit/sheets/addresses.js';
import { heldByAny } from '../../../src/toolkit/sheets/area-index.js';

describe('an index of areas', () => {
  const area = (most: number) =>
    fc
      .tuple(fc.nat(12), fc.nat(3), fc.nat(most), fc.nat(most))
      .map(([top, left, rows, columns]) => areaAt(top, left, rows + 1, columns + 1));

  it('answers as trying each area does', () => {
    const agrees = fc.property(fc.array(area(6)), area(1), (areas, inner) => {
      expect(heldByAny(areas)(inner)).to.equal(areas.some((one) => holdsArea(one, inner)));
    });
    fc.assert(agrees, { seed: 1, numRuns: 500 });
  });
});
