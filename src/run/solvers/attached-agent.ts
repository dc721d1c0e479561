import { taskOf, type Bundle } from '../../bundle/open-bundle.js';
import type { Controls } from '../../desktop/input/screen.js';
import { waitFor } from '../../desktop/waiting.js';
import { promptFor } from '../../grade/reply.js';
import type { Environment } from '../../kernel/index.js';
import type { Solver } from '../solver.js';

/** A run that waits for an agent which is already running. */
export interface Attachment {
  prompt: string;
  controls: Controls;
  /** Asks for the grade. */
  finish: () => void;
}

/** Hands a run to the agent, and may return what to close when it is over. */
export type Attach = (attachment: Attachment) => Promise<{ close(): void } | void> | void;

export function attachedAgent(bundle: Bundle, attach: Attach, timeoutSeconds: number): Solver {
  return {
    async act({ controls, signal }) {
      let finished = false;
      const service = await attach({ prompt: promptFor(taskOf(bundle)), controls, finish: () => (finished = true) });
      try {
        await waitFor(() => finished, timeoutSeconds * 1000, signal);
        return { agent: { exit_status: finished ? 0 : null, timed_out: !finished } };
      } finally {
        service?.close();
      }
    },
  };
}

/** Serves the desktop's tools on loopback, with two more by which the agent learns its task and ends it. */
export function overHttp(environment: Environment, port: number): Attach {
  return async ({ prompt, controls, finish }) => {
    const [{ desktopServer }, { serveHttp }, { said }] = await Promise.all([
      import('../../desktop/tools/desktop-server.js'),
      import('../../desktop/tools/serve-http.js'),
      import('../../desktop/tools/results.js'),
    ]);
    const newServer = (): ReturnType<typeof desktopServer> => {
      const server = desktopServer(controls);
      server.registerTool('task', { description: 'Read what you are asked to do.' }, () => said(prompt));
      server.registerTool('finish', { description: 'Say that you are done. Save first.' }, () => {
        // The answer must be on its way before the server closes.
        setTimeout(finish, 200);
        return said('The saved files will now be graded.');
      });
      return server;
    };
    const service = await serveHttp(newServer, { host: '127.0.0.1', port, path: '/mcp' });
    environment.progress(
      `Attach the agent to the MCP server at ${service.url}. Its tool "task" gives the prompt, and "finish" ends the run.`,
    );
    return service;
  };
}
