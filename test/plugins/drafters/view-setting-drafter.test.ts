import { viewSettingDrafter } from '../../../plugins/drafters/view-setting-drafter.js';
import { testDrafter } from '../../../src/testers.js';

const settings = (timeout: number, width: number) => `[main]\ntimeout=${timeout}\nwindow-width=${width}\n`;

describe('plugins/drafters/view-setting-drafter', () => {
  testDrafter(
    viewSettingDrafter,
    {
      drafts: {
        'a window width beside the setting that is asked for': {
          file: '.config/app.ini',
          before: settings(30, 800),
          after: settings(45, 900),
          prompt: 'Set the timeout to 45.',
          aside: ['it records how the document was shown'],
          right: [settings(45, 640)],
          wrong: [settings(30, 900)],
        },
      },
      leaves: {
        'a window width that is asked for': {
          file: '.config/app.ini',
          before: settings(30, 800),
          after: settings(45, 900),
          prompt: 'Set the timeout to 45 and the window width to 900.',
        },
      },
    },
    it,
  );
});
