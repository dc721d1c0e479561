import { Args, Flags } from '@oclif/core';
import { ReaCommand } from '../../cli/rea-command.js';
import { renderProfileNew } from '../../cli/render-learning.js';
import { newProfile } from '../../workflows/profile-new.js';

export default class ProfileNew extends ReaCommand {
  static override summary = "Scaffold an application's profile.";
  static override description =
    'It takes the command, the package and the window class from the installed desktop entry, or from a capture.';
  static override examples = [
    '<%= config.bin %> profile new glade',
    '<%= config.bin %> profile new notes --dir profiles/notes --capture capture',
  ];
  static override args = { name: Args.string({ required: true, description: 'One lowercase word.' }) };
  static override flags = {
    dir: Flags.string({
      helpValue: 'DIR',
      summary:
        'The folder to write; one that holds other files gets DIR/NAME. By default NAME, or apps-profiles/NAME in a clone.',
    }),
    capture: Flags.string({ helpValue: 'CAPTURE', summary: 'Take the application from this capture.' }),
    'desktop-entry': Flags.string({ helpValue: 'ID', summary: 'Take it from this launcher, by its id or its file.' }),
  };

  async run(): Promise<void> {
    const { args, flags } = await this.parse(ProfileNew);
    const options = { name: args.name, dir: flags.dir, capture: flags.capture, desktopEntry: flags['desktop-entry'] };
    const outcome = await newProfile(await this.environment(), options);
    this.report({
      ...outcome,
      operation: 'new_profile',
      predicateType: 'rea.profile',
      text: () => renderProfileNew(outcome.result),
    });
  }
}
