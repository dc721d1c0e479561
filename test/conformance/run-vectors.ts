import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { expect } from 'chai';
import { createEnvironment } from '../../src/composition-root.js';
import { formatRuleBook } from '../../src/grade/documents/decode-content.js';
import { HomeDocuments } from '../../src/grade/documents/home-documents.js';
import { memoryHome } from '../../src/grade/documents/memory-home.js';
import { gradeAttempt } from '../../src/grade/grade-attempt.js';
import { DEFAULT_LIMITS, type Element, type Registry, type Verdict } from '../../src/kernel/index.js';
import { PACKAGE_ROOT } from '../../src/package-root.js';
import { parseJson } from '../../src/toolkit/text/json-text.js';
import { embeddedData } from '../../src/bundle/verifier/embedded-data.js';
import { jsonForPython } from '../../src/bundle/verifier/python-literals.js';
import { filesOf, type Expectation, type Vector } from './vector.js';
import { isRawCheck } from '../../src/bundle/verifier/needs.js';
import { descendants, isElement } from '../../src/toolkit/tree/elements.js';

/** What one evaluator made of a vector. A view that could not be made is `{error: CODE}`. */
export interface Answer {
  results: Verdict[];
  views: Record<string, unknown>;
  contents: Record<string, unknown>;
  crash?: string;
}
/** Python has no content views, and its results are those of the raw checks alone, at the same positions. */
export type Answers = { typescript: Answer; python: Omit<Answer, 'contents'> };

async function runInTypeScript(registry: Registry, vector: Vector) {
  const environment = { registry, limits: { ...DEFAULT_LIMITS, ...vector.limits }, progress: () => undefined };
  const rules = { ...formatRuleBook(registry), files: vector.rules ?? {}, as_text: vector.as_text ?? [] };
  const open = (files: Record<string, Buffer>) => new HomeDocuments(environment, memoryHome(files), rules);
  const files = filesOf(vector.files);
  const attempt = open(files);
  const baselines = { seed: open(filesOf(vector.seed)), demonstration: open(filesOf(vector.demonstration)) };
  const checks = (vector.checks ?? []).map(({ expect, reason, ...check }) => check);
  const task = { name: 'vector', prompt: vector.name, checks };

  const { results } = await gradeAttempt(environment, task, attempt, baselines);
  const answer: Answer = { results, views: {}, contents: {} };
  for (const file of Object.keys(vector.views ?? {})) {
    const { result } = (await attempt.read(file))!;
    answer.views[file] = result.shape ? result.view : { error: result.error.code };
  }
  for (const file of Object.keys(vector.contents ?? {})) {
    const content = (await attempt.content(file))!;
    answer.contents[file] = 'error' in content ? { error: content.error.code } : content.view.root;
  }
  const raw = checks.flatMap((check, index) => (isRawCheck(registry, check) ? [index] : []));
  const request = {
    data: await embeddedData(environment, {
      task: { ...task, checks: raw.map((at) => checks[at]!) },
      rules,
      baselines,
    }),
    files: Object.fromEntries(Object.entries(files).map(([file, bytes]) => [file, bytes.toString('base64')])),
    views: Object.keys(answer.views),
  };
  return { answer, request, raw };
}

/** Runs all the vectors in both evaluators, with one Python process. */
export async function runVectors(vectors: Vector[]): Promise<Answers[]> {
  const { registry } = await createEnvironment();
  const ours = [];
  for (const vector of vectors) ours.push(await runInTypeScript(registry, vector));
  const output = execFileSync(
    'python3',
    ['-I', '-S', '-B', path.join(PACKAGE_ROOT, 'test/conformance/run_vectors.py')],
    {
      input: jsonForPython(ours.map(({ request }) => request)),
      encoding: 'utf8',
      maxBuffer: Infinity,
    },
  );
  const theirs = parseJson(output, { depth: Infinity, elements: Infinity }) as unknown as Answer[];
  return ours.map(({ answer, raw }, index) => {
    const results: Verdict[] = [];
    raw.forEach((position, at) => (results[position] = theirs[index]!.results?.[at] as Verdict));
    return { typescript: answer, python: { ...theirs[index]!, results } };
  });
}

export function outcomeOf({ passed, decided }: Verdict): Expectation | 'passed undecided' {
  if (decided) return passed ? 'pass' : 'fail';
  return passed ? 'passed undecided' : 'undecided';
}

/** Holds each evaluator to what the vector expects and, where it expects nothing, to TypeScript's answer. */
export function expectConformance(vector: Vector, answers: Answers) {
  expect(answers.python.crash, answers.python.crash).to.equal(undefined);
  for (const [evaluator, answer] of Object.entries(answers)) {
    vector.checks?.forEach((check, index) => {
      const result = answer.results[index];
      if (!result) return expect(evaluator).to.equal('python');
      const label = `${vector.name}, check ${index + 1} in ${evaluator}: ${result.reason}`;
      expect(outcomeOf(result), label).to.equal(check.expect ?? outcomeOf(answers.typescript.results[index]!));
      if (check.reason) expect(result.reason, label).to.include(check.reason);
    });
    for (const [file, wanted] of Object.entries(vector.views ?? {}))
      expect(answer.views[file], `${file} in ${evaluator}`).to.deep.equal(wanted ?? answers.typescript.views[file]);
  }
  for (const [file, wanted] of Object.entries(vector.contents ?? {})) {
    if (wanted === null) expectSoundContent(answers.typescript.contents[file], file);
    else expect(answers.typescript.contents[file], file).to.deep.equal(wanted);
  }
}

/** Whatever the bytes, a content view is a failure with a code, or a tree whose elements hold one text or only elements. */
export function expectSoundContent(content: unknown, label: string) {
  const { error, ...root } = content as Element & { error?: string };
  if (error !== undefined) return expect(error, label).to.match(/^[a-z_]+$/);
  const faulty = [root, ...descendants(root)].find(
    ({ name, attributes, children }) =>
      !name ||
      Object.values(attributes).some((value) => typeof value !== 'string' || /\[object |^undefined$/.test(value)) ||
      (children.length > 1 && !children.every(isElement)),
  );
  expect(faulty, label).to.equal(undefined);
}

/** Makes a test of each vector. */
export function testVectors(vectors: Vector[]) {
  let answers: Answers[];
  before(async () => (answers = await runVectors(vectors)));
  vectors.forEach((vector, index) => it(vector.name, () => expectConformance(vector, answers[index]!)));
}
