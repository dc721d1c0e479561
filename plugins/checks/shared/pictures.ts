import type { Check, Documents, Verdict } from '../../../src/kernel/index.js';
import { failed, undecided } from '../../../src/toolkit/meaning/verdicts.js';
import { openPicture } from '../../../src/toolkit/pictures/open-picture.js';
import type { Picture } from '../../../src/toolkit/pictures/raster.js';
import { bytesOf } from './stored.js';

export interface PictureCheck extends Check {
  /** In an XCF file, the layer's name. */
  layer?: string;
}

export function sayPicture({ file, layer }: PictureCheck): string {
  return layer === undefined ? file : `the layer ${JSON.stringify(layer)} of ${file}`;
}

/** The seed's or the demonstration's picture, without which nothing can be decided. */
export async function baselinePicture(
  state: Documents,
  check: PictureCheck,
  whose: string,
): Promise<Picture | Verdict> {
  const bytes = await bytesOf(state, check.file);
  const picture = Buffer.isBuffer(bytes) ? openPicture(bytes, check.layer) : undefined;
  return picture ?? undecided(`in the ${whose}, ${sayPicture(check)} is no picture that rea reads`);
}

/** The attempt's picture, if it is of the demonstration's format. Its pixels are not decoded yet. */
export async function attemptedPicture(
  attempt: Documents,
  check: PictureCheck,
  shown: Picture,
): Promise<Picture | Verdict> {
  const { file, layer } = check;
  const bytes = await bytesOf(attempt, file);
  if (!Buffer.isBuffer(bytes)) return bytes;
  const picture = openPicture(bytes, layer);
  if (picture?.format === shown.format) return picture;
  if (layer !== undefined) return failed(`${file} has no one layer named ${JSON.stringify(layer)}`);
  return failed(`${file} should be a ${shown.format} picture, but is ${picture ? `a ${picture.format}` : 'none'}`);
}
