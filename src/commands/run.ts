import { Args, Flags } from '@oclif/core';
import { LiveCommand, liveFlags } from '../cli/live-command.js';
import { renderRun } from '../cli/render-run.js';
import { DEFAULT_AGENT_RUNS, DEFAULT_TIMEOUT_SECONDS, runTask } from '../workflows/run.js';

export default class Run extends LiveCommand {
  static override summary = "Start a bundle's application on this machine, let someone act, and grade the files.";
  static override description = 'A local run is not a sandbox: the application and the agent have all your rights.';
  static override examples = [
    '<%= config.bin %> run bundle --interact',
    '<%= config.bin %> run bundle --oracle --virtual-display',
    '<%= config.bin %> run bundle --replay --runs 10',
    '<%= config.bin %> run bundle --agent-command ./agent.sh --virtual-display --runs 10 --jobs 2 --keep runs',
  ];
  static override args = { bundle: Args.string({ required: true, description: 'A bundle with a task.' }) };
  static override flags = {
    'agent-command': Flags.string({
      helpValue: 'CMD',
      summary: 'A shell command that solves the task. It gets REA_PROMPT, REA_MCP_CONFIG, DISPLAY and HOME.',
    }),
    'agent-dir': Flags.string({
      helpValue: 'DIR',
      summary: "That command's working folder. By default the current one.",
    }),
    attach: Flags.boolean({
      summary: "Serve the desktop's tools to an agent that is already running, and wait for it.",
    }),
    port: Flags.integer({
      min: 1,
      max: 65535,
      helpValue: 'PORT',
      summary: 'The loopback port for --attach. By default a free one.',
    }),
    replay: Flags.boolean({ summary: 'Play the recorded keys and clicks into the application, on a virtual display.' }),
    interact: Flags.boolean({ summary: 'Solve it yourself, and press Enter to be graded.' }),
    oracle: Flags.boolean({ summary: 'Check that the opened seed fails and the demonstrated end state passes.' }),
    timeout: Flags.integer({
      min: 1,
      default: DEFAULT_TIMEOUT_SECONDS,
      helpValue: 'SECONDS',
      summary: "The agent's time limit in each run.",
    }),
    runs: Flags.integer({
      min: 1,
      helpValue: 'K',
      summary: `How many runs to grade: by default ${DEFAULT_AGENT_RUNS} with an agent, and otherwise 1.`,
    }),
    jobs: Flags.integer({
      min: 1,
      default: 1,
      helpValue: 'N',
      summary: 'How many runs go on at once, each on a virtual display.',
    }),
    keep: Flags.string({ helpValue: 'DIR', summary: "A new folder for each run's home, trajectory and results." }),
    ...liveFlags,
  };

  async run(): Promise<void> {
    const { args, flags } = await this.parse(Run);
    const { 'agent-command': agentCommand, interact, oracle, timeout: timeoutSeconds, runs, jobs, keep } = flags;
    const environment = await this.environment();
    const outcome = await this.live(flags, interact, (live) =>
      runTask(environment, {
        // A host may attach its own client.
        attach: flags.attach,
        ...live,
        bundle: args.bundle,
        agentCommand,
        agentDir: flags['agent-dir'],
        port: flags.port,
        replay: flags.replay,
        interact,
        oracle,
        timeoutSeconds,
        runs,
        jobs,
        keep,
      }),
    );
    this.report({
      ...outcome,
      operation: 'run_desktop_application_task',
      predicateType: 'rea.desktop-application-task-run',
      text: () => renderRun(outcome.result),
      failed: !outcome.result.passed,
    });
  }
}
