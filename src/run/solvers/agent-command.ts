import fs from 'node:fs';
import path from 'node:path';
import { taskOf, type Bundle } from '../../bundle/open-bundle.js';
import { isOwned } from '../../capture/owned-paths.js';
import { changedFiles, pathUnder, scanHome } from '../../desktop/home-scan.js';
import { settle } from '../../desktop/settling.js';
import { waitFor } from '../../desktop/waiting.js';
import { promptFor, REPLY_FILE } from '../../grade/reply.js';
import { ReaError, Refusal } from '../../kernel/index.js';
import type { Solver } from '../solver.js';

/** How a shell says that it can't run a command, or can't find it. */
const NOT_STARTED = [126, 127];
const OUTPUT_FILE = 'agent-output.txt';

export interface AgentCommand {
  command: string;
  timeoutSeconds: number;
  /** Its working folder. By default the caller's, or the private home when that lies in the bundle. */
  folder: string | undefined;
}

export function agentCommand(bundle: Bundle, { command, timeoutSeconds, folder }: AgentCommand): Solver {
  const leadsToBundle = (value = ''): boolean => `${value}/`.includes(`${path.resolve(bundle.folder)}/`);
  const cwd = workingFolder(bundle, folder);
  return {
    async act({ desktop, controls, kept, onOutput, signal }) {
      const [{ desktopServer }, { serveSocket }] = await Promise.all([
        import('../../desktop/tools/desktop-server.js'),
        import('../../desktop/tools/serve-socket.js'),
      ]);
      const tools = await serveSocket(() => desktopServer(controls), desktop.folder('mcp'));
      const variables = Object.entries(desktop.variables).filter(([, value]) => !leadsToBundle(value));
      const keepOutput = (text: string): void => void (kept && fs.appendFileSync(path.join(kept, OUTPUT_FILE), text));
      const before = scanHome(desktop.home);
      try {
        keepOutput('');
        const family = desktop.start(['/bin/sh', '-c', command], {
          cwd: cwd ?? desktop.home,
          env: {
            ...Object.fromEntries(variables),
            REA_PROMPT: promptFor(taskOf(bundle)),
            REA_MCP_CONFIG: tools.config,
          },
          onOutput(text) {
            keepOutput(text);
            onOutput?.(text);
          },
        });
        const ending = await waitFor(() => family.ending, timeoutSeconds * 1000, signal);
        // One that ended in time may have left the application's last save under way, in a process of its own.
        if (!ending) await family.stop();
        const hasActed = (): boolean =>
          controls.steps > 0 ||
          changedFiles(before, scanHome(desktop.home)).some((file) =>
            isOwned([...bundle.recording.documents, REPLY_FILE], file),
          );
        if (NOT_STARTED.includes(ending?.status ?? 0) && !(await settle(desktop, signal).then(hasActed)))
          throw new ReaError(
            'agent_not_started',
            `The agent's command could not start (status ${ending?.status}) in ${cwd ?? 'the private home'}. Check --agent-command and --agent-dir.${family.lastWords()}`,
          );
        return { agent: { exit_status: ending?.status ?? null, timed_out: !ending } };
      } finally {
        tools.close();
      }
    },
  };
}

/** A warning when the agent has only to look around it to find the answers. */
export function bundleInReach(bundle: Bundle, folder: string | undefined): string[] {
  const cwd = workingFolder(bundle, folder);
  const real = fs.realpathSync(bundle.folder);
  if (cwd === undefined || (pathUnder(cwd, real) ?? pathUnder(real, cwd)) === undefined) return [];
  return [
    `The bundle, with its checks and answers, lies under the agent's working folder ${cwd}. Name another with --agent-dir.`,
  ];
}

function workingFolder(bundle: Bundle, named: string | undefined): string | undefined {
  if (named === undefined)
    return pathUnder(fs.realpathSync(bundle.folder), process.cwd()) === undefined ? process.cwd() : undefined;
  if (fs.statSync(named, { throwIfNoEntry: false })?.isDirectory()) return fs.realpathSync(named);
  throw new Refusal('usage', `--agent-dir ${named} is not a folder. Make it first, or name another.`);
}
