// {"kind": "picture_matches", "file": "Desktop/small.jpg", "width": 120}
import type { CheckKind } from '../../src/kernel/index.js';
import { failed, passed } from '../../src/toolkit/meaning/verdicts.js';
import { sameSize, saySize, type Size } from '../../src/toolkit/pictures/raster.js';
import { followsEdit, pictureDifference, showSame } from '../../src/toolkit/pictures/same-picture.js';
import { attemptedPicture, baselinePicture, sayPicture, type PictureCheck } from './shared/pictures.js';
import { unlessUnreadable } from './shared/stored.js';
import { PICTURE_LIBRARIES } from '../../src/toolkit/pictures/open-picture.js';

/** With `any_size`, so that an attempt can't cost much more to decode than the demonstration. */
const MOST_TIMES_LARGER = 100;

export interface PictureMatches extends PictureCheck, Partial<Size> {
  any_size?: boolean;
  indexed?: boolean;
  /** The seed's picture, where the edit is so faint that it would pass too. */
  from?: string;
  tolerance?: number;
}

/** An exact edit: the picture is the demonstration's, allowing for compression and resampling. */
export const pictureMatches: CheckKind<PictureMatches> = {
  name: 'picture_matches',
  libraries: PICTURE_LIBRARIES,
  fields: (zod) => ({
    layer: zod.string().optional(),
    width: zod.number().int().positive().optional(),
    height: zod.number().int().positive().optional(),
    any_size: zod.boolean().optional(),
    indexed: zod.boolean().optional(),
    from: zod.string().optional(),
    tolerance: zod.number().min(0).max(255).optional(),
  }),
  baselineFiles: ({ file, from }) => (from === undefined ? [file] : [file, from]),
  explain: (check) =>
    `${sayPicture(check)} shows what the demonstration's does${check.any_size ? ', at any size' : ''}${check.indexed ? ', with a palette' : ''}`,

  evaluate: (check, { attempt, seed, demonstration }) =>
    unlessUnreadable(check.file, async () => {
      const name = sayPicture(check);
      const shown = await baselinePicture(demonstration, check, 'demonstration');
      if ('passed' in shown) return shown;
      const found = await attemptedPicture(attempt, check, shown);
      if ('passed' in found) return found;
      if (!fitsSize(check, shown, found)) return failed(`${name} is ${saySize(found)} pixels, not ${saySize(shown)}`);
      if (check.indexed !== undefined && check.indexed !== found.indexed)
        return failed(`${name} should have ${check.indexed ? 'a' : 'no'} palette`);
      const same = passed(`${name} shows what the demonstration's does`);
      if (check.layer === undefined && attempt.digest(check.file) === demonstration.digest(check.file)) return same;
      const [wanted, pixels] = [shown.pixels(), found.pixels()];
      if (check.any_size && showSame(wanted, pixels)) return same;
      const difference = pictureDifference(wanted, pixels, check.tolerance);
      if (difference) return failed(`${name} is not the picture wanted: ${difference}`);
      if (check.any_size) return failed(`${name} is stretched, or too small to show the picture`);
      if (check.from === undefined) return same;
      const source = await baselinePicture(seed, { ...check, file: check.from }, 'seed');
      if ('passed' in source) return source;
      const isEdited =
        sameSize(source, shown) && sameSize(found, shown) && followsEdit(source.pixels(), wanted, pixels);
      return isEdited ? same : failed(`${name} still looks like the unedited ${check.from}`);
    }),
};

/** A side that the check does not give may be rounded the other way. */
function fitsSize(check: PictureMatches, shown: Size, found: Size): boolean {
  if (check.any_size) return found.width * found.height <= MOST_TIMES_LARGER * shown.width * shown.height;
  return (['width', 'height'] as const).every((side) =>
    check[side] === undefined ? Math.abs(found[side] - shown[side]) <= 1 : found[side] === check[side],
  );
}
