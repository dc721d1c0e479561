import { interruptible } from '../cli/live-command.js';
import { ReaCommand } from '../cli/rea-command.js';
import { serveMcp } from '../mcp/server.js';

export default class Mcp extends ReaCommand {
  static override summary = "Serve rea's commands, and the tools to work a window, over MCP on stdio.";
  static override description = 'It is for an author of tasks. Never give it to an agent that you are grading.';
  static override examples = ['<%= config.bin %> mcp --profile ./our-profile'];

  async run(): Promise<void> {
    const { flags } = await this.parse(Mcp);
    // A profile or a plugin that can't load is reported now, and not by every tool.
    await this.environment();
    await interruptible((signal) => serveMcp(this.config, flags, signal));
  }
}
