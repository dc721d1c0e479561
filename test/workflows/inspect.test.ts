import { expect } from 'chai';
import path from 'node:path';
import { assumedProfile } from '../../src/capture/application-of.js';
import { renderInspection } from '../../src/cli/render-inspection.js';
import { createEnvironment } from '../../src/composition-root.js';
import type { CaptureInspection } from '../../src/draft/report/inspection/inspect-capture.js';
import type { FileInspection } from '../../src/draft/report/inspection/inspect-file.js';
import type { AppProfile, Reading } from '../../src/kernel/index.js';
import { PACKAGE_ROOT } from '../../src/package-root.js';
import { wholeText } from '../../src/toolkit/tree/elements.js';
import { resolvePointer } from '../../src/toolkit/tree/pointers/index.js';
import { inspect, type InspectOptions } from '../../src/workflows/inspect.js';
import { BEFORE_MILK, environment, homeWith, imported, refusalOf, TODO, WITH_MILK } from '../helpers/workbench.js';

const inspectFile = async (options: InspectOptions, within = environment) =>
  (await inspect(within, options)).result as FileInspection;

describe('inspect', () => {
  it("gives a capture's files with their roles, versions, views and changes", async () => {
    const capture = await imported(BEFORE_MILK, { ...WITH_MILK, '.cache/a': 'a' });
    const result = (await inspect(environment, { path: capture })).result as CaptureInspection;
    const [todo, cache] = result.files;
    expect(todo).to.deep.include({ path: TODO, role: 'document', format: 'text' });
    expect(todo!.view).to.deep.include({ lines: ['eggs', 'bread', 'buy milk'] });
    expect(todo!.changes![0]!.change).to.deep.include({ kind: 'lines', added: ['buy milk'] });
    expect(cache).to.include({ role: 'shared_desktop' });
    expect([todo, cache].map((file) => file!.versions.map(({ checkpoint }) => checkpoint))).to.deep.equal([
      ['baseline', 'end'],
      ['end'],
    ]);
    expect(renderInspection(result)).to.include('+ "buy milk"');
  });

  it("shows one of a capture's files at a checkpoint", async () => {
    const capture = await imported(BEFORE_MILK, WITH_MILK);
    const { values } = await inspectFile({ path: capture, file: TODO, checkpoint: 'baseline', find: 'BREAD' });
    expect(values.map(({ value }) => value)).to.deep.equal(['bread']);
    expect((await refusalOf(() => inspectFile({ path: capture, file: 'todo.txt' }))).message).to.include(
      `Did you mean ${TODO}?`,
    );
  });

  for (const [file, view, shape] of [
    ['examples/price-list/seed/Documents/prices.ods', 'raw', 'entries'],
    ['examples/price-list/seed/Documents/prices.ods', 'content', 'tree'],
    ['apps-profiles/mousepad/cases/mousepad-json-value/seed/Documents/station.json', 'raw', 'value'],
  ] as const) {
    it(`lists pointers that each name their value, in the ${view} view of ${path.basename(file)}`, async () => {
      const result = await inspectFile({ path: path.join(PACKAGE_ROOT, file), view, limit: 100_000 });
      expect(result.values.filter(({ note }) => !note).length).to.be.above(20);
      for (const { pointer, kind, value } of result.values) {
        const found = resolvePointer({ shape, view: result.view } as Reading, pointer) as unknown as { value: never };
        expect(kind === 'text' ? wholeText(found.value) : found.value, pointer).to.deep.equal(value);
      }
    });
  }

  it('makes the content view under the rules of the profile that fits the file', async () => {
    const documents: AppProfile['documents'] = [
      { root: 'ledger', file: 'Books/*', rules: [{ rule: 'drop', at: 'window' }] },
    ];
    const extended = await createEnvironment({
      plugins: [{ profile: [{ ...assumedProfile('ledger', []), documents }] }],
    });
    const file = path.join(
      homeWith({ 'Books/a.xml': '<ledger><window x="1"/><entry sum="2"/></ledger>' }),
      'Books/a.xml',
    );
    const ruled = await inspectFile({ path: file, view: 'content' }, extended);
    expect([ruled.profile, ruled.values.map(({ value }) => value)]).to.deep.equal(['ledger', ['2']]);
    expect((await inspectFile({ path: file, view: 'content', noProfiles: true }, extended)).values).to.have.length(2);
  });
});
