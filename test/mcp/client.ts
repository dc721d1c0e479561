import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { expect } from 'chai';
import path from 'node:path';
import { PACKAGE_ROOT } from '../../src/package-root.js';

/** A client of the real `rea mcp`, started in `cwd`. */
export async function connect(cwd: string, env: Record<string, string> = {}) {
  const client = new Client({ name: 'test', version: '1' });
  const args = [path.join(PACKAGE_ROOT, 'bin/run.js'), 'mcp'];
  await client.connect(new StdioClientTransport({ command: process.execPath, args, cwd, env }));
  const progress: string[] = [];
  async function attempt(name: string, input: object = {}) {
    const onprogress = ({ message = '' }) => void progress.push(message);
    const result = await client.callTool({ name, arguments: { ...input } }, undefined, {
      timeout: 900_000,
      onprogress,
    });
    const text = (result.content as { text?: string }[]).map((part) => part.text ?? '').join('');
    return { text, isError: result.isError ?? false };
  }
  async function call(name: string, input?: object) {
    const { text, isError } = await attempt(name, input);
    expect(isError, text).to.equal(false);
    return text;
  }
  const json = async (name: string, input?: object) =>
    JSON.parse(await call(name, { ...input, format: 'json' })).normalized_result;
  return { client, attempt, call, json, progress };
}
