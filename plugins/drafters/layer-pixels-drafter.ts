// A layer is darkened: the content view shows only another hash of its pixels, so it is checked as a picture.
import { UnreadableError, type Claim, type Drafter } from '../../src/kernel/index.js';
import { attribute } from '../../src/toolkit/tree/elements.js';
import { pictureClaim, pictureIn } from './shared/picture-claim.js';

export const layerPixelsDrafter: Drafter = {
  name: 'layer-pixels',
  async draftGroups(open, { file }, { seed, demonstration, source, prompt }) {
    const claims: Claim[] = [];
    for (const difference of open) {
      if (difference.kind !== 'value' || difference.field !== 'pixels' || difference.is === 'empty') continue;
      const layer = attribute(difference.after.element, 'name');
      const shown = layer === undefined ? undefined : await pictureIn(demonstration, file, layer);
      if (!shown) continue;
      const picture = source === undefined ? undefined : await pictureIn(seed, source, layer);
      try {
        shown.pixels();
        const edit = { file, layer, shown, source: picture && { file: source!, picture } };
        claims.push({ differences: [difference], ...pictureClaim(edit, prompt) });
      } catch (error) {
        // Of a layer with more than 8 bits a channel, the hash is checked.
        if (!(error instanceof UnreadableError)) throw error;
      }
    }
    return claims;
  },
};
