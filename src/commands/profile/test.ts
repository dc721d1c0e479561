import { Args } from '@oclif/core';
import { draftViewFlag, noProfilesFlag } from '../../cli/flags.js';
import { ReaCommand } from '../../cli/rea-command.js';
import { renderProfileTest } from '../../cli/render-profiles.js';
import { testProfile } from '../../workflows/profile-test.js';

export default class ProfileTest extends ReaCommand {
  static override summary = "Grade a profile's cases with their unedited drafts.";
  static override description =
    'It lists each right state that is rejected and each wrong one that is accepted, and exits 1 if there is one.';
  static override examples = [
    '<%= config.bin %> profile test planner',
    '<%= config.bin %> profile test ./my-app --view raw',
  ];
  static override args = {
    profile: Args.string({
      description: "A profile's name or folder, or a folder of cases. By default every built-in profile.",
    }),
  };
  static override flags = { ...draftViewFlag, ...noProfilesFlag };

  async run(): Promise<void> {
    const { args, flags } = await this.parse(ProfileTest);
    const options = { profile: args.profile, view: flags.view, noProfiles: flags['no-profiles'] };
    const outcome = await testProfile(await this.environment(), options);
    this.report({
      ...outcome,
      operation: 'test_profile',
      predicateType: 'rea.profile-test',
      text: () => renderProfileTest(outcome.result),
      failed: !outcome.result.passed,
    });
  }
}
