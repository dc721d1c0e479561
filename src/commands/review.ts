import { Args, Flags } from '@oclif/core';
import { jobsFlag, positionals } from '../cli/flags.js';
import { ReaCommand } from '../cli/rea-command.js';
import { renderReview } from '../cli/render-review.js';
import { reviewAttempts, reviewShare, type Alike } from '../workflows/review.js';
import { inShares } from '../cli/in-shares.js';

export default class Review extends ReaCommand {
  static override summary = 'Group attempts by what they did, with those most worth a look first.';
  static override examples = ['<%= config.bin %> review bundle runs --html review.html'];
  static override strict = false;
  static override args = {
    bundle: Args.string({ required: true, description: 'A bundle with a task.' }),
    home: Args.string({ required: true, description: 'One or more homes, kept runs, or folders of kept runs.' }),
  };
  static override flags = {
    html: Flags.string({ helpValue: 'FILE', summary: 'Also write a page with pictures, on which to mark the groups.' }),
    ...jobsFlag,
    share: Flags.boolean({ hidden: true, summary: 'Be one of the jobs: report the attempts that are alike.' }),
  };

  async run(): Promise<void> {
    const { args, flags, raw } = await this.parse(Review);
    const options = { bundle: args.bundle, homes: positionals(raw).slice(1), html: flags.html };
    const environment = await this.environment();
    const kind = { operation: 'review_desktop_application_task', predicateType: 'rea.desktop-application-task-review' };
    if (flags.share) return this.report({ ...(await reviewShare(environment, options)), ...kind, text: () => '' });
    const words = ['review', '--share', ...this.extensionWords(flags)];
    const shares = { words, bundle: args.bundle, jobs: flags.jobs };
    const findAlike = async (homes: string[]): Promise<Alike[]> =>
      (await inShares<Alike[]>(environment, { ...shares, homes })).result.flat();
    const outcome = await reviewAttempts(environment, { ...options, ...(flags.jobs > 1 && { findAlike }) });
    this.report({ ...outcome, ...kind, text: () => renderReview(outcome.result) });
  }
}
