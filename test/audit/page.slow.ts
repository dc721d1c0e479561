import { pathToFileURL } from 'node:url';
import { expect } from 'chai';
import { chromium, type Browser, type Page } from 'playwright-core';
import { auditTask } from '../../src/workflows/audit.js';
import { environment, imported, newPath } from '../helpers/workbench.js';

const FILE = 'Pictures/<b>sign.svg';
const HOSTILE = `</td><script>document.title='run'</script><img src=x onerror="document.title='run'"> & co`;
const OFFLINE = [
  '--disable-background-networking',
  '--disable-component-update',
  '--host-resolver-rules=MAP * ~NOTFOUND',
];

function sign(zoom: number, words: string) {
  const escaped = words.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  return {
    [FILE]: `<svg><sodipodi:namedview inkscape:zoom="${zoom}"/><text id="text1">${escaped}</text><text id="text2">Open daily</text></svg>`,
  };
}

describe('the page for review, in Chromium', () => {
  let browser: Browser;
  let capture: string;
  const check = {
    id: '"><i>words',
    kind: 'text_equals',
    file: FILE,
    pointer: '/root/children/[@id=text1]',
    value: HOSTILE,
  };
  const guard = { kind: 'rest_unchanged', file: FILE, guard: true };

  before(async () => {
    capture = await imported(sign(1, 'Shop'), sign(2, HOSTILE), { app: 'inkscape' });
    browser = await chromium.launch({
      executablePath: '/usr/bin/chromium',
      args: OFFLINE,
      chromiumSandbox: process.getuid?.() !== 0,
    });
  });
  after(() => browser?.close());

  async function opened(...checks: (typeof check | typeof guard)[]) {
    const html = newPath('review.html');
    const task = { name: 'sign', prompt: `Write ${HOSTILE}`, checks };
    const { result } = await auditTask(environment, { capture, task, html });
    const page = await browser.newPage({ viewport: { width: 420, height: 800 } });
    const requests: string[] = [];
    page.on('request', (request) => requests.push(request.url()));
    await page.goto(pathToFileURL(html).href);
    expect(requests, 'the page loads nothing').to.deep.equal([pathToFileURL(html).href]);
    return { page, result };
  }
  const textOf = (page: Page, selector: string) => page.locator(selector).first().innerText();

  it("keeps documents' and tasks' text as text", async () => {
    const { page } = await opened(check);
    expect(await page.title()).to.equal('Audit of sign');
    expect(await page.locator('script, img:not([src^="data:image/png"]), b, i').count()).to.equal(0);
    expect(await textOf(page, 'blockquote')).to.equal(`Write ${HOSTILE}`);
    expect([await textOf(page, '#change del'), await textOf(page, '#change ins')]).to.deep.equal(['Shop', HOSTILE]);
    expect(await page.locator('#states thead .mark').getAttribute('title')).to.equal(check.id);
  });

  it('folds like states into a row with the findings first, and gives the mend', async () => {
    const { page, result } = await opened(check);
    const marked = await page
      .locator('#states tbody tr')
      .evaluateAll((rows) => rows.map((row) => row.className === 'misgraded'));
    expect(result.findings).to.not.have.length(0);
    expect(marked[0]).to.equal(true);
    expect(marked).to.deep.equal(marked.toSorted().reverse());
    expect(await page.locator('#states tbody small').count()).to.equal(result.states.length);
    expect(await page.locator('#states .misgraded small').count()).to.equal(result.findings.length);
    expect(await textOf(page, '.verdict')).to.include('Not ready');
    expect(JSON.parse(await textOf(page, '#findings pre'))).to.deep.equal(result.findings[0]!.mend.check);
  });

  it('says when there is nothing to mend, folds the noise away, and fits a narrow window', async () => {
    const { page } = await opened({ ...check, view: 'content' } as typeof check, guard);
    expect(await textOf(page, '.verdict')).to.include('No findings');
    expect(await textOf(page, '#checks td:last-child'))
      .to.include('text "text1"')
      .and.not.include('/root');
    expect(await page.locator('#findings').count()).to.equal(0);
    expect(await page.getByText('inkscape:zoom').isVisible()).to.equal(false);
    await page.locator('#noise summary').click();
    expect(await page.getByText('inkscape:zoom').isVisible()).to.equal(true);
    expect(await page.evaluate('document.documentElement.scrollWidth')).to.be.at.most(420);
  });
});
