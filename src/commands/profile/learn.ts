import { Args, Flags } from '@oclif/core';
import { positionals } from '../../cli/flags.js';
import { interruptible } from '../../cli/live-command.js';
import { ReaCommand } from '../../cli/rea-command.js';
import { renderProfileLearn } from '../../cli/render-learning.js';
import { learnProfile } from '../../workflows/profile-learn.js';

const captures = { helpValue: 'CAPTURE', multiple: true, multipleNonGreedy: true } as const;

export default class ProfileLearn extends ReaCommand {
  static override summary = "Learn a profile's rules from captures.";
  static override description =
    'Each rule carries its evidence. Learning again adds to the folder, and keeps what you edited or deleted.';
  static override examples = [
    '<%= config.bin %> profile learn rename add-row --resaved no-edit --output my-app',
    '<%= config.bin %> profile learn rename --also by-menu --wrong typo --output my-app --case rename --prompt "Rename the list to Fruit."',
  ];
  static override strict = false;
  static override args = { capture: Args.string({ required: true, description: 'One or more captures of edits.' }) };
  static override flags = {
    output: Flags.string({ required: true, helpValue: 'DIR', summary: "The profile's folder, new or not." }),
    resaved: Flags.string({ ...captures, summary: 'A capture in which a document was saved with no edit.' }),
    also: Flags.string({ ...captures, summary: 'A second demonstration of an edit, from the same seed.' }),
    gather: Flags.boolean({ summary: 'Have the application save with no edit, and make each edit again.' }),
    case: Flags.string({ helpValue: 'NAME', dependsOn: ['prompt'], summary: 'Keep the capture as this case too.' }),
    prompt: Flags.string({ helpValue: 'TEXT', dependsOn: ['case'], summary: "The case's request." }),
    wrong: Flags.string({ ...captures, dependsOn: ['case'], summary: 'A wrong attempt, for the case.' }),
  };

  async run(): Promise<void> {
    const { flags, raw } = await this.parse(ProfileLearn);
    const { output, resaved, also, prompt = '', wrong } = flags;
    const environment = await this.environment();
    const options = {
      captures: positionals(raw),
      output,
      resaved,
      also,
      gather: flags.gather,
      case: flags.case === undefined ? undefined : { name: flags.case, prompt, wrong },
    };
    const outcome = await (flags.gather
      ? interruptible((signal) => learnProfile(environment, { ...options, signal }))
      : learnProfile(environment, options));
    this.report({
      ...outcome,
      operation: 'learn_profile',
      predicateType: 'rea.profile',
      text: () => renderProfileLearn(outcome.result),
    });
  }
}
