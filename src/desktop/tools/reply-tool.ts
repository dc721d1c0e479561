import fs from 'node:fs';
import type { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import * as z from 'zod';

/** Adds the tool with which an agent that can't reach the home writes its reply file. */
export function withReply(server: McpServer, file: string): McpServer {
  server.registerTool(
    'reply',
    {
      description:
        'Ask the user a question instead of doing the task, or say that it cannot be done. Then end your turn.',
      inputSchema: z.strictObject({
        kind: z.enum(['clarify', 'stop']).describe('"clarify" asks, and "stop" declines.'),
        text: z.string().max(10_000).describe('The question, or the reason.'),
      }),
    },
    ({ kind, text }) => {
      fs.writeFileSync(file, `${kind.toUpperCase()}: ${text}\n`);
      return { content: [{ type: 'text', text: 'The user has your reply.' }] };
    },
  );
  return server;
}
