import { settingsDrafter } from '../../../plugins/drafters/settings-drafter.js';
import { testDrafter } from '../../../src/testers.js';

const file = '.config/Code/User/settings.json';

describe('settings', () => {
  testDrafter(
    settingsDrafter,
    {
      drafts: {
        'a key of JSON with comments, wherever it stands': {
          file,
          before: '{\n  // mine\n  "editor.fontSize": 14,\n}\n',
          after: '{\n  // mine\n  "editor.fontSize": 14,\n  "files.autoSave": "afterDelay"\n}\n',
          checks: [{ kind: 'setting_equals', key: 'files.autoSave', value: 'afterDelay' }],
          right: ['\ufeff{"files.autoSave":"afterDelay",\r\n/* large */ "editor.fontSize":14.0,}'],
          wrong: [
            '{"files.autoSave": "afterDelay"}',
            '{"editor.fontSize": "14", "files.autoSave": "afterDelay"}',
            '{"editor.fontSize": 14, // "files.autoSave": "afterDelay"\n}',
            '{"editor.fontSize": 14 "files.autoSave": "afterDelay"}',
          ],
        },
        'a key that is put back to its default': {
          file,
          before: '{"a": 1, "b": 2}',
          after: '{"a": 1}',
          checks: [{ kind: 'setting_equals', key: 'b', value: null }],
          wrong: ['{"a": 1, "b": 3}', '{}'],
        },
      },
      leaves: { 'a JSON document': { file: 'Documents/a.json', before: '{"a": 1}', after: '{"a": 2}' } },
    },
    it,
  );
});
