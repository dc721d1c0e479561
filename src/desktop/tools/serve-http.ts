import { once } from 'node:events';
import http from 'node:http';
import type { AddressInfo } from 'node:net';
import type { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import { ReaError } from '../../kernel/errors.js';

export interface Address {
  host: string;
  /** 0 for any free one. */
  port: number;
  path: string;
}

export interface HttpService {
  url: string;
  close(): void;
}

/** Serves MCP over streamable HTTP. It keeps no sessions, so a client may come and go. */
export async function serveHttp(newServer: () => McpServer, { host, port, path }: Address): Promise<HttpService> {
  async function answer(request: http.IncomingMessage, response: http.ServerResponse): Promise<void> {
    // Only a browser names an origin, and no web page may work the desktop.
    if (request.headers.origin !== undefined) return void response.writeHead(403).end();
    if (request.url?.replace(/\/$/, '') !== path) return void response.writeHead(404).end();
    if (request.method !== 'POST') return void response.writeHead(405, { Allow: 'POST' }).end();
    const server = newServer();
    const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined, enableJsonResponse: true });
    response.on('close', () => void server.close());
    await server.connect(transport);
    await transport.handleRequest(request, response);
  }
  const listener = http.createServer((request, response) => {
    answer(request, response).catch(() => response.destroy());
  });
  await once(listener.listen(port, host), 'listening').catch((error: Error) => {
    throw new ReaError(
      'port_unavailable',
      `Could not listen on ${host}:${port}: ${error.message}. Choose another port.`,
    );
  });
  return {
    url: `http://${host}:${(listener.address() as AddressInfo).port}${path}`,
    close: () => listener.close().closeAllConnections(),
  };
}
