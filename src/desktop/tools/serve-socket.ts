import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import path from 'node:path';
import type { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';

/** Every MCP client can start a command, so the command only joins its stdio to the socket. */
const BRIDGE = `const socket = require('node:net').connect(process.argv[2]);
process.stdin.pipe(socket).pipe(process.stdout);
socket.on('close', () => process.stdin.destroy());
`;

/** Serves MCP on a socket in `folder`, and writes there the configuration by which a client reaches it. */
export async function serveSocket(
  newServer: () => McpServer,
  folder: string,
): Promise<{ config: string; close(): void }> {
  const [address, bridge, config] = ['socket', 'bridge.cjs', 'mcp.json'].map((name) => path.join(folder, name)) as [
    string,
    string,
    string,
  ];
  const sockets: net.Socket[] = [];
  const listener = net.createServer((socket) => {
    sockets.push(socket.on('error', () => undefined));
    void newServer().connect(new StdioServerTransport(socket, socket));
  });
  await once(listener.listen(address), 'listening');
  fs.writeFileSync(bridge, BRIDGE);
  const desktop = { command: process.execPath, args: [bridge, address] };
  fs.writeFileSync(config, `${JSON.stringify({ mcpServers: { desktop } }, undefined, 2)}\n`);
  return {
    config,
    close() {
      listener.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
