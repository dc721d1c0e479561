import { Args, Flags } from '@oclif/core';
import { ReaCommand } from '../cli/rea-command.js';
import { counted, printable } from '../cli/wording.js';
import { extractHome } from '../workflows/extract.js';

export default class Extract extends ReaCommand {
  static override summary = 'Write a checkpoint of a capture as a home folder.';
  static override description = 'Use the folder as the seed of another capture, or as an attempt to verify.';
  static override examples = ['<%= config.bin %> extract first-save seed'];
  static override args = {
    capture: Args.string({ required: true, description: "The capture's folder." }),
    home: Args.string({ required: true, description: 'The new folder.' }),
  };
  static override flags = { checkpoint: Flags.string({ helpValue: 'NAME', summary: 'By default the last.' }) };

  async run(): Promise<void> {
    const { args, flags } = await this.parse(Extract);
    const outcome = await extractHome(await this.environment(), { ...args, checkpoint: flags.checkpoint });
    const { home, checkpoint, files } = outcome.result;
    this.report({
      ...outcome,
      operation: 'extract_home',
      predicateType: 'rea.desktop-application-capture',
      text: () => printable(`Wrote ${counted(files.length, 'file')} of the checkpoint "${checkpoint}" to ${home}.`),
    });
  }
}
