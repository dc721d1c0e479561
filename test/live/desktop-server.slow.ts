import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { expect } from 'chai';
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { PNG } from 'pngjs';
import { Desktop } from '../../src/desktop/desktop.js';
import { RunningApplication } from '../../src/desktop/running-application.js';
import { settle } from '../../src/desktop/settling.js';
import { waitFor } from '../../src/desktop/waiting.js';
import { TEST_LIMIT_MS } from './bench.js';

const NODE = process.env.REA_NODE ?? process.execPath;
/** More characters that the layout lacks than it has unused keys. */
const SCRIPTS =
  'Crème brûlée, ÉÀ ß €5 <a|b>\n\tСъешь же ещё этих мягких французских булок\nΕλλάδα 幅1250mm こんにちは 🙂';

describe('the standalone desktop server', function () {
  this.timeout(TEST_LIMIT_MS);
  let desktop: Desktop;
  let server: string;
  let client: Client;
  const call = async (name: string, input = {}) =>
    (await client.callTool({ name, arguments: input }, undefined, { timeout: TEST_LIMIT_MS })) as unknown as {
      isError?: boolean;
      content: { text: string; data: string }[];
    };
  const saved = async () => {
    await call('key', { keys: 'Ctrl+S' });
    await settle(desktop);
    return fs.readFileSync(path.join(desktop.home, 'note.txt'), 'utf8');
  };

  before(async () => {
    desktop = new Desktop();
    // Away from node_modules, as on an agent's desktop.
    server = path.join(desktop.scratch, 'desktop-server.mjs');
    fs.copyFileSync(fileURLToPath(import.meta.resolve('rea/desktop-server.mjs')), server);
    fs.writeFileSync(path.join(desktop.home, 'note.txt'), '');
    await desktop.open({ virtualDisplay: true });
    const launch = { executable: 'mousepad', arguments: ['~/note.txt'], environment: {}, first_run_files: {} };
    await RunningApplication.start(desktop, { title: 'Mousepad', packages: [], launch }, {});
  });
  beforeEach(() => void (client = new Client({ name: 'test', version: '1' })));
  afterEach(() => client.close());
  after(() => desktop.close());

  it('types any script over stdio, and names the remedy for bad input', async () => {
    const env = { DISPLAY: desktop.variables.DISPLAY ?? '' };
    await client.connect(new StdioClientTransport({ command: NODE, args: [server], env }));
    const { tools } = await client.listTools();
    expect(tools.map(({ name }) => name)).to.deep.equal(['screenshot', 'click', 'drag', 'scroll', 'type', 'key']);
    await call('type', { text: SCRIPTS });
    expect(await saved()).to.equal(SCRIPTS);
    expect((await call('key', { keys: 'ctrl+a Banana' })).content[0]?.text).to.contain('No key is named "Banana"');
    expect(await call('click', { x: 1280, y: 0 })).to.have.property('isError', true);
  });

  it('sees, clicks, drags and scrolls over HTTP', async () => {
    const family = desktop.start([NODE, server, '--port', '0'], { cwd: desktop.scratch, env: desktop.variables });
    const url = new URL((await waitFor(() => family.printed, TEST_LIMIT_MS)) ?? '');
    await client.connect(new StreamableHTTPClientTransport(url));
    await call('key', { keys: 'ctrl+a' });
    await call('type', { text: 'x'.repeat(60) });
    const picture = PNG.sync.read(Buffer.from((await call('screenshot')).content[0]?.data ?? '', 'base64'));
    expect([picture.width, picture.height]).to.deep.equal([1280, 800]);
    // The editor opens in the middle of the screen, and its white page starts under the menu.
    const isWhite = (y: number) => picture.data.readUInt32BE((y * 1280 + 950) * 4) === 0xffffffff;
    let top = 400;
    while (isWhite(top - 1)) top--;
    await call('scroll', { x: 640, y: 400, direction: 'up' });
    await call('click', { x: 400, y: top + 8, count: 2 });
    await call('type', { text: 'clicked' });
    expect(await saved()).to.equal('clicked');
    await call('drag', { x: 640, y: 400, to_x: 100, to_y: top + 8 });
    await call('type', { text: 'dragged' });
    expect(await saved()).to.equal('dragged');
    expect((await fetch(url, { method: 'POST', headers: { Origin: url.origin } })).status).to.equal(403);
  });
});
