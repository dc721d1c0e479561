import type { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js';
import * as z from 'zod';
import { BUTTONS, DIRECTIONS, MODIFIERS, type Action } from '../input/actions.js';
import type { Controls } from '../input/screen.js';
import { orFailure, said } from './results.js';

const LONGEST_TEXT = 10_000;

const point = {
  x: z.number().int().describe('Pixels from the left edge of the screenshot.'),
  y: z.number().int().describe('Pixels from its top edge.'),
};
const button = z.enum(BUTTONS).optional().describe('By default the left.');
const modifiers = z.array(z.enum(MODIFIERS)).optional().describe('Keys to hold meanwhile.');

/** Gives `server` the six tools of a desktop. A client need not wait between calls, so `controls` must take turns. */
export function addDesktopTools(server: McpServer, controls: Controls): void {
  const perform = (action: Action): Promise<CallToolResult> =>
    orFailure(async () => {
      await controls.perform(action);
      return said('Done.');
    });

  server.registerTool(
    'screenshot',
    {
      description: 'See the whole screen. The other tools take positions in its pixels.',
      annotations: { readOnlyHint: true },
    },
    () =>
      orFailure(async () => {
        const { png, width, height } = await controls.screenshot();
        const image = { type: 'image', data: png.toString('base64'), mimeType: 'image/png' } as const;
        return { content: [image, ...said(`${width} x ${height} pixels.`).content] };
      }),
  );
  server.registerTool(
    'click',
    {
      description: 'Click at a position.',
      inputSchema: z.strictObject({
        ...point,
        button,
        count: z.number().int().min(1).max(3).optional().describe('2 for a double click, 3 for a triple click.'),
        modifiers,
      }),
    },
    (input) => perform({ action: 'click', ...input }),
  );
  server.registerTool(
    'drag',
    {
      description: 'Press a button at (x, y), move to (to_x, to_y), and let go.',
      inputSchema: z.strictObject({
        ...point,
        to_x: point.x,
        to_y: point.y,
        via: z.array(z.strictObject(point)).max(200).optional().describe('Positions to pass on the way.'),
        button,
        modifiers,
      }),
    },
    (input) => perform({ action: 'drag', ...input }),
  );
  server.registerTool(
    'scroll',
    {
      description: 'Turn the wheel over a position.',
      inputSchema: z.strictObject({
        ...point,
        direction: z.enum(DIRECTIONS),
        amount: z.number().int().min(1).max(100).default(3).describe('Notches of the wheel.'),
        modifiers,
      }),
    },
    (input) => perform({ action: 'scroll', ...input }),
  );
  server.registerTool(
    'type',
    {
      description: 'Type text, in any script, where the focus is. A line break presses Return, and a tab presses Tab.',
      inputSchema: z.strictObject({ text: z.string().max(LONGEST_TEXT) }),
    },
    (input) => perform({ action: 'type', ...input }),
  );
  server.registerTool(
    'key',
    {
      description: 'Press a key or a combination, or several in turn with spaces between them.',
      inputSchema: z.strictObject({
        keys: z.string().max(1000).describe('Such as "Return", "ctrl+s" or "ctrl+Home Down Down F2".'),
      }),
    },
    (input) => perform({ action: 'key', ...input }),
  );
}
