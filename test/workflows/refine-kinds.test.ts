import { expect } from 'chai';
import { rebuildBundles, refineBundle } from '../../src/index.js';
import { environment, exported, gradedByBoth, homeWith, imported, readJson, type Files } from '../helpers/workbench.js';

const BOOK = 'Documents/sales.gnumeric';
const SALES = { A1: 'Item', B1: 'Sold', A2: 'Rye', B2: '0.3', A3: 'Bun', B3: '0.45', C2: '0.1' };

/** A workbook with these cells beside the seed's, and a style's attributes for some of them. */
function book(cells: Record<string, string> = {}, styles: Record<string, string> = {}): Files {
  const at = (address: string) => [Number(address.slice(1)) - 1, address.charCodeAt(0) - 65];
  const regions = Object.entries(styles).map(([address, style]) => {
    const [row, column] = at(address);
    return `<gnm:StyleRegion startCol="${column}" startRow="${row}" endCol="${column}" endRow="${row}"><gnm:Style ${style}/></gnm:StyleRegion>`;
  });
  const filled = Object.entries({ ...SALES, ...cells }).map(([address, text]) => {
    const type = text.startsWith('=') ? '' : ` ValueType="${Number.isNaN(Number(text)) ? 60 : 40}"`;
    return `<gnm:Cell Row="${at(address)[0]}" Col="${at(address)[1]}"${type}>${text}</gnm:Cell>`;
  });
  const sheet = `<gnm:Name>S</gnm:Name><gnm:Styles>${regions.join('')}</gnm:Styles><gnm:Cells>${filled.join('')}</gnm:Cells>`;
  return {
    [BOOK]: `<?xml version="1.0"?><gnm:Workbook xmlns:gnm="http://www.gnumeric.org/v10.dtd"><gnm:Sheets><gnm:Sheet>${sheet}</gnm:Sheet></gnm:Sheets></gnm:Workbook>`,
  };
}

async function taskOf(seed: Files, end: Files, prompt: string, checks?: object[]) {
  const capture = await imported(seed, end, { app: BOOK in seed ? 'gnumeric' : 'mousepad' });
  const bundle = await (checks
    ? exported(capture, { name: 'task', prompt, checks })
    : exported(capture, undefined, { prompt, taskName: 'task' }));
  return {
    bundle,
    refine: async (right: Files[], wrong: Files[] = []) =>
      (await refineBundle(environment, { bundle, right: right.map(homeWith), wrong: wrong.map(homeWith) })).result
        .changes,
    verdicts: async (...states: Files[]) =>
      (await gradedByBoth(bundle, states.map(homeWith))).map(({ passed }) => (passed ? 'pass' : 'fail')).join(' '),
  };
}

describe('rea refine, and the next attempt of the same kind', () => {
  const formatted = (format: string, ...cells: string[]) =>
    book({}, Object.fromEntries(cells.map((cell) => [cell, `Format="${format}"`])));
  const percent = (range: string) => ({
    ...{ kind: 'cells_formatted', file: BOOK, sheet: 'S', range },
    look: { number_format: { kind: 'percent', decimals: 2 } },
  });

  it('eases one term of a look, and keeps the rest', async () => {
    const task = await taskOf(book(), formatted('0.00%', 'B2', 'B3'), 'Show percentages.', [percent('B2:B3')]);
    const [change] = await task.refine([formatted('0%', 'B2', 'B3')]);
    expect(change?.summary).to.match(/now requires that .*S!B2:B3 has a percent format\.$/);
    const others = [formatted('0.0%', 'B2', 'B3'), formatted('0.0', 'B2', 'B3'), formatted('0%', 'B2')];
    expect(await task.verdicts(...others)).to.equal('pass fail fail');
  });

  it('asks a look of fewer cells', async () => {
    const task = await taskOf(book(), formatted('0.00%', 'C2', 'B2', 'B3'), 'Show percentages.', [percent('B2:B3 C2')]);
    await task.refine([formatted('0.00%', 'B2', 'B3')]);
    expect(readJson(task.bundle, 'rea/task.json').checks[0].range).to.equal('B2:B3');
  });

  it('accepts another way with guards of its own, until it is labelled wrong', async () => {
    const task = await taskOf(book(), book({ B4: '=SUM(B2:B3)' }), 'Work out a figure from what was sold.', [
      { kind: 'cells_compute', file: BOOK, sheet: 'S', range: 'B4' },
      {
        kind: 'rest_unchanged',
        file: BOOK,
        guard: true,
        except: [{ pointer: '/root/children/[name=sheet]', allow: 'members', cells: 'B4' }],
      },
    ]);
    const beside = book({ D2: '=B3-B2' });
    expect((await task.refine([beside])).flatMap(({ added }) => added.map(({ kind }) => kind))).to.deep.equal([
      'any_of',
    ]);
    await rebuildBundles(environment, { bundles: [task.bundle] });
    const others = [book({ D2: '=-B2+B3' }), book({ D2: '=B2*B3' }), book({ B4: '=B2+B3', D2: '99' })];
    expect(await task.verdicts(...others, book({ B4: '=B3+B2' }))).to.equal('pass fail fail pass');
    await task.refine([], [beside]);
    expect(await task.verdicts(book({ D2: '=-B2+B3' }), book({ B4: '=B3+B2' }))).to.equal('fail pass');
  });

  it('lets other content become only what a right attempt made it, until two differ', async () => {
    const task = await taskOf(book(), book({ B2: '7' }), 'Set what Rye sold to 7.');
    const renamed = (A3: string) => book({ B2: '7', A3 });
    await task.refine([renamed('Buns')]);
    expect(await task.verdicts(renamed('Buns'), renamed('Bun'), renamed('Cake'))).to.equal('pass pass fail');
    await task.refine([renamed('Roll')]);
    expect(await task.verdicts(renamed('Cake'))).to.equal('pass');
  });

  it('rejects a stored value that the content view does not show, wherever it stands', async () => {
    const check = { kind: 'cells_hold', file: BOOK, sheet: 'S', range: 'B2', value: 7 };
    const task = await taskOf(book(), book({ B2: '7' }), 'Set what Rye sold to 7.', [check]);
    const marked = (row: number) => ({
      [BOOK]: String(book({ B2: '7' })[BOOK]).replace(`Row="${row}"`, '$& Veiled="1"'),
    });
    await task.refine([], [marked(1)]);
    expect(await task.verdicts(marked(2), book({ B2: '7', A1: 'Loaf' }))).to.equal('fail pass');
  });

  it('moves an anchor no further than the attempt needs', async () => {
    const list = (index?: number) => {
      const lines = ['eggs', 'bread', 'tea', 'jam'];
      return {
        'Documents/todo.txt': (index === undefined ? lines : lines.toSpliced(index, 0, 'milk')).join('\n') + '\n',
      };
    };
    const line = (text: string) => ({ name: 'line', text });
    const check = { kind: 'member_count', file: 'Documents/todo.txt', view: 'content', pointer: '/root', equals: 1 };
    const task = await taskOf(list(), list(1), 'Add milk.', [
      { ...check, matching: line('milk'), before: line('bread') },
    ]);
    await task.refine([list(3)]);
    expect(await task.verdicts(list(2), list(4))).to.equal('pass fail');
  });

  const settings = (values: object) => ({ 'Documents/a.json': JSON.stringify(values) });
  const holds = (key: string, value: unknown) => ({
    kind: 'value_equals',
    file: 'Documents/a.json',
    pointer: `/${key}`,
    value,
  });

  it('widens two blues to blue', async () => {
    const ink = (colour: string) => settings({ ink: colour });
    const task = await taskOf(ink('#000000'), ink('#2a6099'), 'Change the ink.', [holds('ink', '#2a6099')]);
    await task.refine([ink('#0000ff')]);
    expect(await task.verdicts(ink('#1f4fd0'), ink('#ff0000'))).to.equal('pass fail');
  });

  it('finds room for one more check in a full task', async () => {
    const values = Object.fromEntries(Array.from({ length: 32 }, (_, index) => [`k${index}`, index]));
    const checks = Object.entries(values).map(([key, value]) => holds(key, value));
    const end = { ...values, owner: 'Ida' };
    const task = await taskOf(settings({ ...end, k0: 5 }), settings(end), 'Reset k0.', checks);
    await task.refine([], [settings({ ...end, owner: 'Bo' })]);
    const others = [end, { ...end, owner: 'Cy' }, { ...end, k31: 0 }];
    expect(await task.verdicts(...others.map(settings))).to.equal('pass fail fail');
  });

  it('never drops a guard that a right attempt fails', async () => {
    const rect = (id: string, opacity = 1) =>
      `<rect id="${id}" x="${id.length * 20}" y="5" width="9" height="9" opacity="${opacity}"/>`;
    const drawing = (...shapes: string[]) => ({
      'Pictures/a.svg': `<svg xmlns="http://www.w3.org/2000/svg" width="99" height="99">${shapes.join('')}</svg>`,
    });
    const where = { file: 'Pictures/a.svg' };
    const task = await taskOf(drawing(rect('a')), drawing(rect('a'), rect('bb')), 'Add a square.', [
      { ...where, kind: 'member_count', view: 'content', pointer: '/root', equals: 2 },
      { ...where, kind: 'plain_to_see', guard: true },
    ]);
    expect(await task.refine([drawing(rect('a', 0), rect('bb'))])).to.have.length(1);
    expect(await task.verdicts(drawing(rect('a', 0), rect('ccc')), drawing(rect('a', 0), rect('bb', 0)))).to.equal(
      'pass fail',
    );
  });
});
