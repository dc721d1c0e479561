// The entry of dist/desktop-server.mjs: the desktop's tools as one file, for a machine that has only Node 18.
import { webcrypto } from 'node:crypto';
import fs from 'node:fs';
import { parseArgs } from 'node:util';
import type { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { EXIT, ReaError, Refusal } from '../../kernel/errors.js';
import type { RecordedInput } from '../input/recorded.js';
import { replay } from '../input/replay.js';
import { Screen, type Controls } from '../input/screen.js';
import { turns } from '../waiting.js';
import { desktopServer } from './desktop-server.js';
import { withReply } from './reply-tool.js';
import { serveHttp } from './serve-http.js';

const USAGE = 'usage: node desktop-server.mjs [--reply FILE] [--port PORT [--host ADDRESS] | --replay FILE]';

// The SDK needs this global, which Node 18 lacks.
if (!('crypto' in globalThis)) Object.assign(globalThis, { crypto: webcrypto });

let screen: Screen | undefined;

/** Opened on use, since the display may start after the server, or start again. */
async function openScreen(): Promise<Screen> {
  if (!screen?.x.isOpen) screen = await Screen.open(process.env.DISPLAY);
  return screen;
}

const inTurn = turns();
const controls: Controls = {
  screenshot: () => inTurn(async () => (await openScreen()).screenshot()),
  perform: (action) => inTurn(async () => (await openScreen()).perform(action)),
};

async function main(): Promise<void> {
  const {
    port,
    host = '127.0.0.1',
    replay: file,
    reply,
  } = parseArgs({
    options: {
      port: { type: 'string' },
      host: { type: 'string' },
      replay: { type: 'string' },
      reply: { type: 'string' },
    },
  }).values;
  if (file !== undefined) {
    const { steps } = JSON.parse(fs.readFileSync(file, 'utf8')) as RecordedInput;
    const opened = await openScreen();
    await opened.rest();
    await replay(opened, steps);
    return opened.close();
  }
  const server = (): McpServer =>
    reply === undefined ? desktopServer(controls) : withReply(desktopServer(controls), reply);
  if (port === undefined) {
    process.stdin.on('end', () => setImmediate(() => void inTurn(async () => screen?.close())));
    return server().connect(new StdioServerTransport());
  }
  if (!/^\d+$/.test(port)) throw new Refusal('usage', `--port takes a number.\n${USAGE}`);
  const { url } = await serveHttp(server, { host, port: Number(port), path: '/mcp' });
  process.stdout.write(`${url}\n`);
}

main().catch((error: Error) => {
  process.stderr.write(error instanceof ReaError ? `${error.message}\n` : `${error.message}\n${USAGE}\n`);
  process.exit(error instanceof ReaError ? error.exitStatus : EXIT.refused);
});
