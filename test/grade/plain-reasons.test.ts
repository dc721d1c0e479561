import { expect } from 'chai';
import { HomeDocuments } from '../../src/grade/documents/home-documents.js';
import { memoryHome } from '../../src/grade/documents/memory-home.js';
import { evaluateChecks } from '../../src/grade/evaluate-checks.js';
import { environment } from '../helpers/workbench.js';

const home = (text: string) => new HomeDocuments(environment, memoryHome({ 'a.xml': text }));
const SEED = '<plan><task name="Paint" work="6"/></plan>';
const resultOf = async (check: object, attempt: string, demonstration = SEED, seed = SEED) =>
  (
    await evaluateChecks(
      environment.registry,
      [{ kind: 'value_equals', file: 'a.xml', view: 'content', ...check }],
      home(attempt),
      { seed: home(seed), demonstration: home(demonstration) },
    )
  )[0]!;
const WORK = { pointer: '/root/children/[name=task][@name=Paint]/attributes/work', value: '9' };

describe('the reason for a failure', () => {
  it('names the place as its user would, and keeps the pointer in detail', async () => {
    const { reason, detail } = await resultOf(WORK, SEED.replace('6', '7'));
    expect(reason).to.equal('wanted "9" at work of task "Paint" in a.xml, found "7"');
    expect(detail).to.include(WORK.pointer);
  });

  it('says that the file is unchanged', async () => {
    expect((await resultOf(WORK, SEED)).reason).to.match(/^a\.xml is unchanged; /);
  });

  it('has no pointer for what is gone', async () => {
    expect((await resultOf(WORK, '<plan/>')).reason).to.equal(
      'wanted "9" at work of task "Paint" in a.xml, but the document has no task "Paint"',
    );
  });

  it('gives only the cause for a file that is unreadable', async () => {
    const { reason, detail, decided } = await resultOf(WORK, '<plan><task');
    expect(reason).to.match(/^a\.xml could not be read: [^/]*$/);
    expect(decided).to.equal(false);
    expect(detail).to.include(WORK.pointer);
  });

  it('says which part a member that is there lacks', async () => {
    const matching = {
      name: 'slide',
      children: [
        { name: 'title', text: 'Risks' },
        { name: 'bullet', text: 'Winter road closures' },
      ],
      child_count: 2,
    };
    const { reason } = await resultOf(
      { kind: 'member_count', pointer: '/root', matching, equals: 1 },
      '<plan><slide><title>Risks</title></slide></plan>',
    );
    expect(reason).to.equal(
      'in a.xml, slide "Risks / Winter road closures" is there, but has no bullet "Winter road closures"',
    );
  });

  const SAND = {
    kind: 'member_count',
    pointer: '/root',
    equals: 1,
    matching: { name: 'task', attributes: { name: 'Sand', work: 2 } },
  };
  const PAINT = { name: 'task', attributes: { name: 'Paint' } };
  const withTasks = (...tasks: string[]) =>
    SEED.replace('</plan>', tasks.map((one) => `<task ${one}/>`).join('') + '</plan>');
  const REASONS: [check: object, attempt: string, reason: string][] = [
    [SAND, withTasks('name="Sand" work="3.000000000000"'), 'task "Sand" is there, but has work 3, not 2'],
    [SAND, withTasks('name="Snad" work="2"'), 'there is no task "Sand"; the nearest is task "Snad"'],
    [
      { ...SAND, before: PAINT },
      withTasks('name="Sand" work="2"'),
      'task "Sand" should be before task "Paint", but is after task "Paint"',
    ],
    [
      { ...SAND, after: PAINT },
      '<plan><task name="Sand" work="2"/></plan>',
      'task "Sand" should be after task "Paint", but task "Paint" is not there',
    ],
    [{ ...SAND, equals: 0 }, withTasks('name="Sand" work="2"'), 'task "Sand" should be gone, but is still there'],
    [
      { kind: 'value_absent', pointer: '/root/children/[name=task][@name=Paint]' },
      withTasks('name="Sand"'),
      'task "Paint" (work 6) should be gone, but is still there',
    ],
    [
      { kind: 'matches_demonstration', pointer: '/root' },
      SEED.replace('6', '7'),
      'beside the demonstration, work of task "Paint" should be 6, but is 7',
    ],
  ];
  for (const [check, attempt, reason] of REASONS)
    it(`can be: ${reason}`, async () =>
      expect((await resultOf(check, attempt)).reason).to.equal(`in a.xml, ${reason}`));

  it('says that a file is unchanged, and not that a large edit was removed from it', async () => {
    const { reason, detail } = await resultOf(
      { kind: 'matches_demonstration', pointer: '/root' },
      `${SEED}\n`,
      withTasks('name="Sand"'),
    );
    expect(reason).to.equal('a.xml is unchanged');
    expect(detail).to.include('task "Sand" is missing');
  });

  it('blames the addition that was not asked for, and offers an exception for that one alone', async () => {
    const guard = { kind: 'rest_unchanged', except: [{ pointer: '/root', allow: 'addition' }] };
    const { reason, detail } = await resultOf(
      guard,
      withTasks('name="Rest"', 'name="Sand" work="3"'),
      withTasks('name="Sand"'),
    );
    expect(reason).to.match(/^in a.xml, task "Rest".* was added$/);
    expect(detail).to.include('"matching":{"name":"task","attributes":{"name":"Rest"}}');
  });

  it('tells runs that were split as one change to their text', async () => {
    const text = (runs: string) => `<plan><p>${runs}</p></plan>`;
    const seed = text('<run b="0">Pay by ten</run>');
    const reasonFor = async (runs: string) =>
      (await resultOf({ kind: 'rest_unchanged' }, text(runs), seed, seed)).reason;
    expect(await reasonFor('<run b="0">Pay by </run><run b="1">ten</run>')).to.equal(
      'in a.xml, b of "ten" of p "Pay by ten" was 0, is 1',
    );
    expect(await reasonFor('<run b="0">Pay by </run><run b="1">six</run>')).to.equal(
      'in a.xml, p "Pay by ten" now reads "Pay by six"',
    );
  });

  it("keeps a guard's except entries in detail", async () => {
    const { reason, detail } = await resultOf({ kind: 'rest_unchanged' }, SEED.replace('6', '7'));
    expect(reason).to.equal('in a.xml, work of task "Paint" was 6, is 7');
    expect(detail).to.include('add to except: {"pointer":"/root/children/[name=task]/attributes/work"}');
  });
});
