import { expect } from 'chai';
import { misgraded } from '../../helpers/misgraded.js';

const page = (text: string, x: number, y: number, heading = 40) =>
  `<notes><layer><text size="12" x="60" y="${heading}">Pond ecology</text><text size="12" x="60" y="90">Field trip</text>` +
  `<text size="12" x="${x}" y="${y}">${text}</text></layer></notes>`;

describe('plugins/drafters/retyped-text-drafter', () => {
  it('lets the edited text stand a little way off, and nothing else', async () => {
    const missed = await misgraded('Documents/a.notes', 'Change "Bring boots" to "Bring wellies".', {
      seed: page('Bring boots', 60, 140),
      end: page('Bring wellies', 60, 140),
      right: [page('Bring wellies', 64, 133)],
      wrong: [page('Bring wellies', 60, 400), page('Bring wellies', 60, 140, 45), page('Bring boots', 64, 133)],
    });
    expect(missed).to.deep.equal([]);
  });
});
