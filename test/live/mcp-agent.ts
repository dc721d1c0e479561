// An agent that knows only REA_MCP_CONFIG. It prints the tools that it was given, and makes the calls in its argument.
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import fs from 'node:fs';

const { mcpServers } = JSON.parse(fs.readFileSync(process.env.REA_MCP_CONFIG ?? '', 'utf8'));
const client = new Client({ name: 'agent', version: '1' });
await client.connect(new StdioClientTransport(mcpServers.desktop));
console.log((await client.listTools()).tools.map(({ name }) => name).join(' '));
for (const [name, input] of JSON.parse(process.argv[2] ?? '[]'))
  await client.callTool({ name, arguments: input }, undefined, { timeout: 900_000 });
await client.close();
