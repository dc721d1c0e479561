import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect } from 'chai';
import { xcfDecoder } from '../../../formats/xcf/decoder.js';
import { DEFAULT_LIMITS, type Document } from '../../../src/kernel/index.js';
import { PACKAGE_ROOT } from '../../../src/package-root.js';
import { withPdf } from '../../../src/toolkit/pdf/read-pdf.js';
import { openPicture } from '../../../src/toolkit/pictures/open-picture.js';
import { pictureDifference } from '../../../src/toolkit/pictures/same-picture.js';
import { childElements } from '../../../src/toolkit/tree/elements.js';
import { expectOnlyRefusals } from '../../helpers/fuzzing.js';
import { pdfOf } from '../../helpers/pdfs.js';
import { barn, jpegOf, marked, pngOf, toned } from '../../helpers/pictures.js';

const POSTER = fs.readFileSync(
  path.join(PACKAGE_ROOT, 'apps-profiles/gimp/cases/gimp-layer-opacity/end/Pictures/poster.xcf'),
);
const pixelsOf = (bytes: Buffer) => openPicture(bytes)!.pixels();
const decodeXcf = (bytes: Buffer) => xcfDecoder.decode({ bytes } as Document, DEFAULT_LIMITS);

describe('pictures', () => {
  it('say where they differ, or in which direction', () => {
    const from = (bytes: Buffer) => pictureDifference(pixelsOf(pngOf(barn)), pixelsOf(bytes));
    expect(from(jpegOf(barn, 60))).to.equal(undefined);
    expect(from(pngOf(marked(barn)))).to.equal('it differs at the middle (x 56 to 64, y 24 to 32)');
    expect(from(pngOf(toned(barn, (value) => value - 6)))).to.equal('it is darker all over');
  });

  it('are turned as ImageMagick turns them, for each Exif orientation', () => {
    const stored = jpegOf(barn);
    for (let orientation = 2; orientation <= 8; orientation++) {
      const exif = Buffer.from(
        `ffe100224578696600004d4d002a000000080001011200030000000100${`0${orientation}`}000000000000`,
        'hex',
      );
      const photo = Buffer.concat([stored.subarray(0, 2), exif, stored.subarray(2)]);
      const upright = pixelsOf(execFileSync('convert', ['jpg:-', '-auto-orient', 'png:-'], { input: photo }));
      expect(pixelsOf(photo).width).to.equal(upright.width);
      expect(pictureDifference(upright, pixelsOf(photo)), `orientation ${orientation}`).to.equal(undefined);
    }
  });

  it('are refused from their header when they are too large', () => {
    const [png, jpeg] = [pngOf(barn), jpegOf(barn)];
    png.writeUInt32BE(1_000_000, 16);
    jpeg.writeUInt32BE(0xffffffff, jpeg.indexOf(Buffer.from('ffc0', 'hex')) + 5);
    for (const bytes of [png, jpeg]) expect(() => openPicture(bytes)).to.throw('past the limit of 36000000 pixels');
  });

  it("show an XCF file's layers from the top down", () => {
    const layers = childElements(decodeXcf(POSTER)).map(({ attributes }) => attributes);
    expect(layers[0]).to.include({ name: 'Sunday', text: 'Sunday', hidden: 'true', x: '20', y: '70' });
    expect(layers.find(({ name }) => name === 'Frame')).to.include({ opacity: '40' });
  });

  it('are refused or read when they are damaged, and never crash a reader', async () => {
    const read = (bytes: Buffer) => openPicture(bytes)?.pixels();
    await expectOnlyRefusals(pngOf(barn), read, 200);
    await expectOnlyRefusals(jpegOf(barn), read, 200);
    await expectOnlyRefusals(POSTER, decodeXcf, 300);
    const pdf = pdfOf([{ text: 'Map', picture: 'cc2200' }]);
    await expectOnlyRefusals(pdf, (bytes) => withPdf(bytes, async (one) => (await one.page(1)).pictures()), 100);
  });
});
