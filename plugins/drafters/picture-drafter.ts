// A photo is flipped and exported: its pixels are checked, since its bytes differ with every save.
import { UnreadableError, type DraftContext, type Drafter, type FileClaim } from '../../src/kernel/index.js';
import { sameSize, saySize, type Picture } from '../../src/toolkit/pictures/raster.js';
import { correlation } from '../../src/toolkit/pictures/tones.js';
import { pictureClaim, pictureIn, type PictureEdit } from './shared/picture-claim.js';

const SOURCES_TRIED = 12;

export const pictureDrafter: Drafter = {
  name: 'picture',
  async draftFile(file, context) {
    const shown = await pictureIn(context.demonstration, file);
    const isCopy = context.source !== undefined && context.source !== file;
    if (!shown || isCopy) return undefined;
    try {
      return await claimOf(file, shown, context);
    } catch (error) {
      // A picture that can't be decoded is still a binary file.
      if (error instanceof UnreadableError) return undefined;
      throw error;
    }
  },
};

async function claimOf(file: string, shown: Picture, context: DraftContext): Promise<FileClaim | undefined> {
  const pixels = shown.pixels();
  const source = await sourceOf(file, shown, context);
  const old = source?.file === file ? source.picture : undefined;
  const isAsItWas = old?.format === shown.format && old.indexed === shown.indexed && sameSize(old, shown);
  if (isAsItWas && Buffer.compare(old.pixels().data, pixels.data) === 0) return undefined;
  const say = (picture: Picture): string => `${picture.format}, ${saySize(picture)}`;
  return {
    ...pictureClaim({ file, shown, source }, context.prompt),
    changes: [{ file, what: 'the picture', before: old ? say(old) : null, after: say(shown) }],
  };
}

/** The file as it was, or else the seed's picture of the same size that it is most like. */
async function sourceOf(file: string, shown: Picture, context: DraftContext): Promise<PictureEdit['source']> {
  const own = await pictureIn(context.seed, file);
  if (own) return { file, picture: own };
  const candidates = [];
  for (const other of context.seedDocuments) {
    const picture = /\.(?:png|jpe?g)$/i.test(other) ? await pictureIn(context.seed, other) : undefined;
    if (!picture || !sameSize(picture, shown)) continue;
    const likeness = correlation(picture.pixels(), shown.pixels());
    if (candidates.push({ file: other, picture, likeness }) === SOURCES_TRIED) break;
  }
  return candidates.sort((one, other) => other.likeness - one.likeness)[0];
}
