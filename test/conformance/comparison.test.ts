import { expect } from 'chai';
import fc from 'fast-check';
import type { ContentRule } from '../../src/kernel/index.js';
import { expectConformance, runVectors } from './run-vectors.js';
import type { Vector } from './vector.js';

interface Node {
  tag: string;
  name: string;
  size: string;
  text: string;
  children: Node[];
}

const node: fc.Memo<Node> = fc.memo((depth) =>
  fc.record({
    tag: fc.constantFrom('p', 'p', 'q'),
    name: fc.constantFrom('a', 'b', 'c', 'é', '😀'),
    size: fc.constantFrom('1', '1.0', '1.004', '2'),
    text: fc.constantFrom('', 'red fox', 'red hen', 'blue hen runs'),
    children: depth > 1 ? fc.array(node(), { maxLength: 6 }) : fc.constant([]),
  }),
);

const RULES: ContentRule[] = [
  { rule: 'identify', at: 'p', by: ['name'] },
  { rule: 'identify', at: 'q', by: ['name'], fixed: true },
  { rule: 'unordered', at: 'q' },
  { rule: 'unordered', at: 'p/p', collapse: true },
  { rule: 'derived', at: 'p[@name=a]', fields: ['size'] },
  { rule: 'numeric', at: '*', fields: ['size'], tolerance: 0.01 },
  { rule: 'runs', at: 'q' },
];

function xml({ tag, name, size, text, children }: Node): string {
  return `<${tag} name="${name}" size="${size}">${children.length ? children.map(xml).join('') : text}</${tag}>`;
}

/** Swaps, replaces, inserts or removes a member, at the top or one level down. */
function edited(members: Node[], edits: [number, number, Node][]): Node[] {
  const copy = structuredClone(members);
  for (const [how, where, fresh] of edits) {
    const list = how >= 4 && copy.length ? copy[where % copy.length]!.children : copy;
    const at = where % (list.length || 1);
    if (how % 4 === 0) list.push(...list.splice(at, 1));
    else list.splice(at, how % 4 === 2 ? 0 : 1, ...(how % 4 === 3 ? [] : [structuredClone(fresh)]));
  }
  return copy;
}

const edits = fc.array(fc.tuple(fc.nat(7), fc.nat(20), node(1)), { maxLength: 3 });
const exception = fc.record({
  pointer: fc.constantFrom('/root', '/root/children/0', '/root/children/1', '/root/children/1/attributes/size'),
  allow: fc.constantFrom('change', 'removal', 'addition', 'move'),
});
const trial = fc.record({
  members: fc.array(node(2), { minLength: 3, maxLength: 9 }),
  shown: edits,
  more: edits,
  rules: fc.subarray(RULES),
  except: fc.array(exception, { maxLength: 3 }),
});

describe('comparing generated trees', () => {
  const file = (members: Node[], end = '') => ({ 'a.xml': `<r>${members.map(xml).join('')}</r>${end}` });
  const trials = fc.sample(trial, { seed: 5, numRuns: 400 });

  it('gives both evaluators the same verdicts', async () => {
    const vectors = trials.map(({ members, shown, more, rules, except }, index): Vector => {
      const demonstration = edited(members, shown);
      return {
        name: `trial ${index}`,
        seed: file(members),
        demonstration: file(demonstration),
        files: file(edited(demonstration, more), '\n'),
        rules: { 'a.xml': rules },
        contents: { 'a.xml': null },
        checks: [
          {
            kind: 'rest_unchanged',
            file: 'a.xml',
            except,
            ...(more.length + except.length === 0 && { expect: 'pass' }),
          },
          {
            kind: 'matches_demonstration',
            file: 'a.xml',
            pointer: '/root',
            ...(more.length === 0 && { expect: 'pass' }),
          },
        ],
      };
    });
    const answers = await runVectors(vectors);
    vectors.forEach((vector, index) => expectConformance(vector, answers[index]!));
    const passes = answers.filter(({ typescript }) => typescript.results[0]!.passed).length;
    expect(passes).to.be.within(80, 320);
  });
});
