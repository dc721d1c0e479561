import { ReaCommand } from '../../cli/rea-command.js';
import { renderProfileList } from '../../cli/render-profiles.js';
import { listProfiles } from '../../workflows/profile-list.js';

export default class ProfileList extends ReaCommand {
  static override summary = 'List the applications that rea has a profile for.';
  static override examples = ['<%= config.bin %> profile list'];

  async run(): Promise<void> {
    await this.parse(ProfileList);
    const outcome = await listProfiles(await this.environment());
    this.report({
      ...outcome,
      operation: 'list_profiles',
      predicateType: 'rea.profile-list',
      text: () => renderProfileList(outcome.result),
    });
  }
}
