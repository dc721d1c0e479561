// {"kind": "picture_adjusted", "file": "Desktop/dark.png", "from": "Desktop/photo.png", "tones": {"brightness": "less"}}
import type { CheckKind } from '../../src/kernel/index.js';
import { failed, passed, undecided } from '../../src/toolkit/meaning/verdicts.js';
import { adjustmentFault, type Adjustment } from '../../src/toolkit/pictures/adjustment.js';
import { sameSize, saySize } from '../../src/toolkit/pictures/raster.js';
import { TONES } from '../../src/toolkit/pictures/tones.js';
import { attemptedPicture, baselinePicture, sayPicture, type PictureCheck } from './shared/pictures.js';
import { unlessUnreadable } from './shared/stored.js';
import { PICTURE_LIBRARIES } from '../../src/toolkit/pictures/open-picture.js';

export interface PictureAdjusted extends PictureCheck {
  /** The seed's picture. */
  from: string;
  tones: Adjustment;
}

/** An open amount: the picture is the seed's, changed in the demonstration's direction. */
export const pictureAdjusted: CheckKind<PictureAdjusted> = {
  name: 'picture_adjusted',
  libraries: PICTURE_LIBRARIES,
  fields: (zod) => ({
    layer: zod.string().optional(),
    from: zod.string(),
    tones: zod.partialRecord(zod.enum(TONES), zod.enum(['more', 'less', 'none'])),
  }),
  problem: ({ tones }) =>
    Object.keys(tones).length ? undefined : `its tones are empty. Name one of ${TONES.join(', ')}`,
  baselineFiles: ({ file, from }) => [file, from],
  explain: (check) => `${sayPicture(check)} is ${sayWanted(check)}`,

  evaluate: (check, { attempt, seed, demonstration }) =>
    unlessUnreadable(check.file, async () => {
      const name = sayPicture(check);
      const source = await baselinePicture(seed, { ...check, file: check.from }, 'seed');
      if ('passed' in source) return source;
      const shown = await baselinePicture(demonstration, check, 'demonstration');
      if ('passed' in shown) return shown;
      if (!sameSize(source, shown))
        return undecided(`the demonstration's ${check.file} is not of the size of ${check.from}. Use picture_matches`);
      const found = await attemptedPicture(attempt, check, shown);
      if ('passed' in found) return found;
      if (!sameSize(found, shown)) return failed(`${name} is ${saySize(found)} pixels, not ${saySize(shown)}`);
      const pictures = { source: source.pixels(), shown: shown.pixels(), found: found.pixels() };
      const fault = adjustmentFault(check.tones, pictures);
      return fault
        ? failed(`${name} should be ${sayWanted(check)}, but ${fault}`)
        : passed(`${name} is ${sayWanted(check)}`);
    }),
};

function sayWanted({ file, from, tones }: PictureAdjusted): string {
  const changes = Object.entries(tones).map(
    ([tone, direction]) => `${direction === 'none' ? 'no' : direction} ${tone}`,
  );
  return `${from === file ? 'the same picture' : from} with ${changes.join(' and ')}`;
}
