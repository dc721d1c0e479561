import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from 'chai';
import { chromium, type Browser } from 'playwright-core';
import { collectBundles, reviewAttempts, verifyHomes } from '../../src/index.js';
import { writeFiles } from '../../src/storage/file-map.js';
import { environment, exported, imported, newPath, REA } from '../helpers/workbench.js';

const FILE = 'Pictures/<b>sign.svg';
const HOSTILE = `</td><script>document.title='run'</script><img src=x onerror="document.title='run'"> & co`;
const OFFLINE = [
  '--disable-background-networking',
  '--disable-component-update',
  '--host-resolver-rules=MAP * ~NOTFOUND',
];
const sign = (words: string) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="300" height="60"><text id="a" y="30">${words.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</text></svg>`;

describe('the pages of review and collect, in Chromium', function () {
  this.timeout(300_000);
  let browser: Browser;
  let bundle: string;
  before(async () => {
    const capture = await imported({ [FILE]: sign('Shop') }, { [FILE]: sign('Open') }, { app: 'inkscape' });
    const check = { kind: 'text_equals', file: FILE, pointer: '/root/children/[@id=a]', value: 'Open' };
    bundle = await exported(capture, { name: 'sign', prompt: `Write ${HOSTILE}`, checks: [check] });
    browser = await chromium.launch({
      executablePath: '/usr/bin/chromium',
      args: OFFLINE,
      chromiumSandbox: process.getuid?.() !== 0,
    });
  });
  after(() => browser?.close());

  async function opened(file: string) {
    const page = await browser.newPage();
    await page.goto(pathToFileURL(file).href);
    expect(await page.title()).not.to.equal('run');
    expect(await page.locator('b, i, img[src=x]').count()).to.equal(0);
    expect(await page.locator('body').innerText()).to.include(`Write ${HOSTILE}`);
    return page;
  }

  it('shows pictures and steps, and its keys give a command that mends the task', async () => {
    const kept = newPath(`it's <i>$(false)`);
    const step = JSON.stringify({ step: 1, seconds: 1, action: 'type', text: HOSTILE });
    const run = (name: string, words: string): [string, string][] => [
      [`${name}/results.json`, '{}'],
      [`${name}/trajectory.jsonl`, `${step}\n{"cut`],
      [`${name}/home/${FILE}`, sign(words)],
    ];
    writeFiles(kept, new Map([...run('run-1', 'Open'), ...run('run-2', HOSTILE)]));
    const html = newPath('review.html');
    await reviewAttempts(environment, { bundle, homes: [kept], html });
    const page = await opened(html);
    const first = page.locator('.group').first();
    expect(await first.locator('figure img').count()).to.equal(2);
    expect(await first.locator('.steps li').textContent()).to.include(JSON.stringify(HOSTILE));
    for (const key of ['j', 'w', 'r', 'j', 'w', 'u']) await page.keyboard.press(key);
    const command = await page.locator('#command').innerText();
    expect(command).to.include('--right').and.not.include('--wrong');
    execFileSync('sh', ['-c', `rea() { "$NODE" "$REA" "$@"; }; ${command}`], {
      env: { ...process.env, NODE: process.execPath, REA },
    });
    const { homes } = (await verifyHomes(environment, { bundle, homes: [path.join(kept, 'run-2/home')] })).result;
    expect(homes[0]?.passed).to.equal(true);
  });

  it('lists the tasks of a set', async () => {
    const dataset = newPath();
    await collectBundles(environment, { dataset, bundles: [bundle] });
    const page = await opened(path.join(dataset, 'index.html'));
    expect(await page.locator('#tasks tbody th').allInnerTexts()).to.deep.equal(['sign']);
    expect(fs.readFileSync(path.join(dataset, 'index.html'), 'utf8')).not.to.include('<script');
  });
});
