import { expect } from 'chai';
import { HomeDocuments } from '../../src/grade/documents/home-documents.js';
import { memoryHome } from '../../src/grade/documents/memory-home.js';
import { evaluateChecks } from '../../src/grade/evaluate-checks.js';
import { environment } from '../helpers/workbench.js';

const home = (text: string) => new HomeDocuments(environment, memoryHome({ 'a.xml': text }));
const SEED = '<plan><task name="Paint" work="6"/></plan>';
const resultOf = async (check: object, attempt: string) =>
  (
    await evaluateChecks(
      environment.registry,
      [{ kind: 'value_equals', file: 'a.xml', view: 'content', ...check }],
      home(attempt),
      { seed: home(SEED), demonstration: home(SEED) },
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
      'wanted "9" at task Paint > work in a.xml, but it is not there',
    );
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
    expect(reason).to.include('the nearest holds no bullet "Winter road closures"');
  });

  it("keeps a guard's except entries in detail", async () => {
    const { reason, detail } = await resultOf({ kind: 'rest_unchanged' }, SEED.replace('6', '7'));
    expect(reason).to.equal('in a.xml, work of task "Paint" was 6, is 7');
    expect(detail).to.include('add to except: {"pointer":"/root/children/[name=task]/attributes/work"}');
  });
});
