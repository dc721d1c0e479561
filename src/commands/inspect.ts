import { Args, Flags } from '@oclif/core';
import { noProfilesFlag } from '../cli/flags.js';
import { ReaCommand } from '../cli/rea-command.js';
import { renderInspection } from '../cli/render-inspection.js';
import { inspect } from '../workflows/inspect.js';

export default class Inspect extends ReaCommand {
  static override summary = "Show a capture's files and changes, or a file's values with pointers to copy.";
  static override hiddenAliases = ['inspect-desktop-application-state'];
  static override examples = [
    '<%= config.bin %> inspect capture',
    '<%= config.bin %> inspect capture --file Documents/prices.ods --view content --find 12.5',
    '<%= config.bin %> inspect poster.svg',
  ];
  static override args = { path: Args.string({ required: true, description: 'A capture, a bundle, or any file.' }) };
  static override flags = {
    view: Flags.option({
      options: ['raw', 'content'] as const,
      default: 'raw',
      summary: 'A file as it was saved, or as its user means it.',
    })(),
    file: Flags.string({ helpValue: 'PATH', summary: "Show this one of a capture's files." }),
    checkpoint: Flags.string({
      helpValue: 'NAME',
      summary: 'The checkpoint at which to show it. By default the last.',
    }),
    find: Flags.string({ helpValue: 'TEXT', summary: 'List only the values or pointers that hold this text.' }),
    limit: Flags.integer({ helpValue: 'N', min: 1, summary: 'How many values to list. By default 200.' }),
    app: Flags.string({
      helpValue: 'NAME',
      summary: "The profile for a plain file's content view. By default the first whose rules fit the file.",
    }),
    ...noProfilesFlag,
  };

  async run(): Promise<void> {
    const { args, flags } = await this.parse(Inspect);
    const { view, file, checkpoint, find, limit, app, 'no-profiles': noProfiles } = flags;
    const outcome = await inspect(await this.environment(), {
      ...args,
      view,
      file,
      checkpoint,
      find,
      limit,
      app,
      noProfiles,
    });
    this.report({
      ...outcome,
      operation: 'inspect_desktop_application_state',
      predicateType: 'rea.desktop-application-state',
      text: () => renderInspection(outcome.result),
    });
  }
}
