import { Args, Flags } from '@oclif/core';
import { ReaCommand } from '../../cli/rea-command.js';
import { renderProfileCase } from '../../cli/render-learning.js';
import { addCase } from '../../workflows/profile-case.js';

const captures = { helpValue: 'CAPTURE', multiple: true, multipleNonGreedy: true } as const;

export default class ProfileCase extends ReaCommand {
  static override summary = 'Keep captures as a case of a profile, without learning from them.';
  static override examples = [
    '<%= config.bin %> profile case add-row --also by-menu --wrong typo --output my-app --name add-row --prompt "Add a row for Plums."',
  ];
  static override args = { capture: Args.string({ required: true, description: 'The capture of the edit.' }) };
  static override flags = {
    output: Flags.string({ required: true, helpValue: 'DIR', summary: "The profile's folder." }),
    name: Flags.string({ required: true, helpValue: 'NAME', summary: "The case's name." }),
    prompt: Flags.string({ required: true, helpValue: 'TEXT', summary: "The case's request." }),
    also: Flags.string({ ...captures, summary: 'Another right solution, from the same seed.' }),
    resaved: Flags.string({ ...captures, summary: 'A capture in which the seed was saved with no edit.' }),
    wrong: Flags.string({ ...captures, summary: 'A wrong attempt, from the same seed.' }),
  };

  async run(): Promise<void> {
    const { args, flags } = await this.parse(ProfileCase);
    const { output, name, prompt, also, resaved, wrong } = flags;
    const options = { capture: args.capture, output, name, prompt, also, resaved, wrong };
    const outcome = await addCase(await this.environment(), options);
    this.report({
      ...outcome,
      operation: 'add_case',
      predicateType: 'rea.profile',
      text: () => renderProfileCase(outcome.result, output),
    });
  }
}
