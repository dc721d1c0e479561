import { expect } from 'chai';
import { misgraded } from '../../helpers/misgraded.js';

const settings = (width: number, session = 0, indent = true) =>
  `[editor]\ntab_width=${width}\nauto_indent=${indent}\ntreeview_position=${156 + session}\n` +
  `[search]\nposition_find_x=${session}\n[files]\nrecent_files=a${session}\nFILE_NAME_0=a${session}\n`;

describe('the settings of an unknown application', () => {
  it('are guarded, but for the state of a session', async () => {
    const missed = await misgraded('.config/unknown/unknown.conf', 'Set the tab width to 8.', {
      seed: settings(4),
      end: settings(8),
      right: [settings(8, 1)],
      wrong: [settings(6), settings(8, 0, false)],
    });
    expect(missed).to.deep.equal([]);
  });
});
