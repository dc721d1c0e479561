import { expect } from 'chai';
import { inferences } from '../../../plugins/inferences/index.js';
import { createEnvironment } from '../../../src/composition-root.js';
import type { ContentRule, Inference } from '../../../src/kernel/index.js';
import { testInference } from '../../../src/testers.js';
import type { InferenceCase } from '../../../src/toolkit/testing/inference-tester.js';
import { describeCapture } from '../../../src/workflows/describe.js';
import { zipOf } from '../../formats/make-files.js';
import { misgraded } from '../../helpers/misgraded.js';
import { imported } from '../../helpers/workbench.js';

const archive = (entries: Record<string, string>) => ({
  file: 'a.zip',
  seed: zipOf(Object.entries(entries).map(([name, data]) => ({ name, data }))),
});
const xml = (seed: string, end = seed) => ({ seed: `<a>${seed}</a>`, end: `<a>${end}</a>` });
const settings = (file: string) => ({
  file,
  seed: '<a><o name="x" value="1"/></a>',
  end: '<a><o name="x" value="2"/></a>',
});
const [DIG, BUILD, CALENDAR] = ['<t name="Dig"/>', '<t name="Build"/>', '<c name="Default"><day/></c>'];

/** For each inference: saves in which it must find these rules, and saves that it must leave alone. */
const CASES: Record<string, [finds: InferenceCase, rules: Partial<ContentRule>[], leaves: InferenceCase]> = {
  previews: [
    archive({ 'thumb.png': '\0a' }),
    [{ rule: 'drop', at: ['/archive/entry[@name=thumb.png]'] }],
    archive({ 'sky.png': '\0a' }),
  ],
  legibility: [
    xml('<page width="90" height="50"><text size="12" color="#000000ff" x="5" y="9">Pond</text></page>'),
    [{ sizes: ['size'] }, { ink: ['color'] }, { page: ['width', 'height'] }, { placed: true }],
    xml('<page width="90" height="50"><file size="12"/><text color="#ffffff" x="500" y="9">Pond</text></page>'),
  ],
  'entry-references': [
    archive({ 'a.xml': '<a><layer src="1.png"/></a>', '1.png': '\0a' }),
    [{ rule: 'refers', at: 'layer', fields: ['src'] }, { rule: 'drop' }],
    archive({ 'a.xml': '<a><layer name="Sky"/></a>', '1.png': '\0a' }),
  ],
  'view-state-elements': [
    xml(`<Camera x="1"/>${DIG}`, `<Camera x="2"/>${BUILD}`),
    [{ rule: 'drop', at: 'Camera' }, { rule: 'drop' }],
    // Every usual tag is here, and names a list of the user's things.
    xml('<zoom/><Zoom/><viewMode/><layoutMode/><selection/><Selection/>'.repeat(2)),
  ],
  'type-marks': [
    xml('<i type="guid">1</i><i type="guid">2</i>'),
    [{ rule: 'drop', fields: ['type'] }],
    xml('<i type="a">1</i><i type="b">2</i>'),
  ],
  records: [
    xml('<b><t>A</t></b><b><t>B</t></b>'),
    [{ rule: 'field', at: ['b/t'] }],
    xml('<b><t>A</t><t>C</t></b><b><t>B</t></b>'),
  ],
  'view-state-fields': [
    xml('<t scrollY="4"/>'),
    [
      { rule: 'derived', at: '*' },
      { rule: 'derived', at: 't', fields: ['scrollY'] },
    ],
    { ...xml('<t height="4"/>'), given: [{ rule: 'derived', at: '*', fields: ['selected'] }] },
  ],
  counts: [
    xml(`<l count="2">${DIG}${BUILD}</l>`),
    [{ rule: 'derived', fields: ['count'] }],
    xml(`<l count="7">${DIG}</l>`),
  ],
  'property-flags': [
    xml('<Property flags="649"/>'),
    [{ rule: 'derived', fields: ['flags'] }],
    xml('<task flags="1"/>'),
  ],
  stamps: [
    xml('<t modified="1767000000"/>'),
    [{ rule: 'derived', fields: ['modified'] }],
    xml('<t due="2026-01-02"/>'),
  ],
  'stamped-texts': [
    xml('<date-entered>2026-01-02 10:00:00</date-entered>'),
    [{ rule: 'derived' }],
    xml('<due>2026-01-02 10:00:00</due>'),
  ],
  keys: [
    xml('<pay key="7" name="Vets"/><ope payee="7"/>'),
    [
      { rule: 'refers', at: 'ope', fields: ['payee'], as: ['name'] },
      { rule: 'derived', at: 'pay', fields: ['key'] },
    ],
    xml('<pay name="Vets"/><ope amount="7"/>'),
  ],
  'json-records': [
    { file: 'a.tree', seed: '{"nodes": [{"uid": 7, "name": "Dig"}]}' },
    [
      { rule: 'rename', to: 'nodes' },
      { rule: 'field' },
      { rule: 'field' },
      { rule: 'identify' },
      { rule: 'unordered' },
    ],
    { file: 'a.tree', seed: '{"nodes": [{"name": "Dig"}]}' },
  ],
  boxes: [
    xml('<b x="5mm" y="20mm" w="80mm" h="12mm"/>'),
    [
      { rule: 'replace', pattern: 'mm$' },
      { rule: 'box', width: 'w' },
    ],
    xml('<b x="5mm" y="2cm" w="80mm" h="12mm"/>'),
  ],
  rotations: [
    xml('<t q0="0" q1="0" q2="0.6" q3="0.8" angle="1.287" ax="0" ay="0" az="1"/>'),
    [{ rule: 'signless' }, { rule: 'derived', fields: ['angle', 'ax', 'ay', 'az'] }],
    xml('<sales q0="4" q1="2" q2="6" q3="8"/>'),
  ],
  measures: [xml('<t x="96.4000000000000057"/>'), [{ rule: 'numeric', fields: ['x'] }], xml('<t version="1.10"/>')],
  identities: [xml(DIG + BUILD), [{ rule: 'identify', by: ['name'] }], xml(DIG + DIG)],
  'volatile-values': [
    { ...xml('<t n="1"/>'), resaved: ['<a><t n="2"/></a>'] },
    [{ rule: 'derived', fields: ['n'] }],
    xml('<t n="1"/>', '<t n="2"/>'),
  ],
  counters: [
    { seed: '<map nextobjectid="9"><IdCounter>4</IdCounter></map>' },
    [
      { rule: 'derived', fields: ['nextobjectid'] },
      { rule: 'derived', at: 'IdCounter', fields: ['#text'] },
    ],
    xml('<frame nextid="2"/><frame nextid="3"/>'),
  ],
  copies: [
    xml(CALENDAR + DIG, CALENDAR + CALENDAR + BUILD),
    [{ rule: 'unordered', collapse: true }],
    xml(CALENDAR, CALENDAR + CALENDAR),
  ],
  orders: [xml(DIG + BUILD), [{ rule: 'unordered', at: ['t'] }], xml(DIG + BUILD, BUILD + DIG)],
  'session-settings': [settings('.config/a.xml'), [{ rule: 'drop' }, { rule: 'drop' }], settings('a.xml')],
  choices: [xml('<f x="20" price="3"/>'), [{ rule: 'open', fields: ['x'] }], xml('<f price="3"/>')],
};

describe('inferences', () => {
  for (const inference of inferences) {
    const [finds, rules, leaves] = CASES[inference.name]!;
    testInference(inference, { finds: { 'its example': { ...finds, rules } }, leaves: { 'a near miss': leaves } }, it);
  }

  it("guard an account that was closed, and an invoice's own number", async () => {
    const book = (price: number, closed: number, number: number) =>
      `<book price="${price}"><bank name="Giro" closed_account="${closed}"/>` +
      `<invoice name="Roof" number="1"/><invoice name="Gate" number="${number}"/></book>`;
    const saves = { seed: book(3, 0, 2), end: book(4, 0, 2), right: [], wrong: [book(4, 1, 2), book(4, 0, 7)] };
    expect(await misgraded('Documents/a.xml', 'Change the price to 4.', saves)).to.deep.equal([]);
  });

  it('from outside change the default draft', async () => {
    const file = 'Documents/a.xml';
    const capture = await imported({ [file]: '<a price="3" wear="1"/>' }, { [file]: '<a price="4" wear="2"/>' });
    const wear: Inference = { name: 'wear', infer: () => [{ rule: 'drop', at: 'a', fields: ['wear'] }] };
    const checksWith = async (...inference: Inference[]) =>
      (await describeCapture(await createEnvironment({ plugins: [{ inference }] }), { capture })).result.task.checks;
    expect(await checksWith()).to.have.length(2);
    expect((await checksWith(wear)).map(({ pointer }) => pointer)).to.deep.equal(['/root/attributes/price']);
  });
});
