import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { isDeepStrictEqual } from 'node:util';
import { expect } from 'chai';
import { formatReaders } from '../../formats/readers.js';
import { readBytes } from '../../src/grade/documents/read-bytes.js';
import { DEFAULT_LIMITS, type Limits, type ReadResult, type Registry } from '../../src/kernel/index.js';
import { parseJson } from '../../src/toolkit/text/json-text.js';

export interface Sample {
  name: string;
  bytes: Buffer | string;
  companions?: Record<string, Buffer>;
  limits?: Partial<Limits>;
}

const PYTHON_SIDE = fileURLToPath(new URL('../../../test/formats/read_samples.py', import.meta.url));
const registry = { all: () => formatReaders } as unknown as Registry;

export function readSample({ name, bytes, companions, limits }: Sample): Promise<ReadResult> {
  return readBytes({ registry, limits: { ...DEFAULT_LIMITS, ...limits } }, name, Buffer.from(bytes), companions);
}

function readInPython(samples: Sample[]) {
  const encoded = (bytes: Buffer | string) => Buffer.from(bytes).toString('base64');
  const input = JSON.stringify(
    samples.map(({ name, bytes, companions = {}, limits }) => ({
      name,
      bytes: encoded(bytes),
      companions: Object.fromEntries(Object.entries(companions).map(([suffix, data]) => [suffix, encoded(data)])),
      limits: { ...DEFAULT_LIMITS, ...limits },
    })),
  );
  const output = execFileSync('python3', ['-B', PYTHON_SIDE], { input, encoding: 'utf8', maxBuffer: Infinity });
  return output
    .trimEnd()
    .split('\n')
    .map((line) => parseJson(line, { depth: Infinity, elements: Infinity }) as Record<string, unknown>);
}

/** All that the two languages must agree on: everything but the wording of a cause. */
function comparable(result: object) {
  const { format, shape, view, text, schema, error, code } = result as Record<string, never>;
  if (!shape) return { format, code: code ?? error?.['code'] };
  const entries = shape === 'entries' && (view?.['entries'] as unknown as { view_error: { code: string } | null }[]);
  const uncaused = entries && entries.map((entry) => ({ ...entry, view_error: entry.view_error?.code ?? null }));
  const whole = uncaused ? { ...(view as unknown as object), entries: uncaused } : view;
  return { format, shape, view: whole, text: text ?? null, schema: schema ?? null };
}

/** Each sample's result in TypeScript, and the samples on which Python differs. */
export async function readInBoth(samples: Sample[]) {
  const results: ReadResult[] = [];
  for (const sample of samples) results.push(await readSample(sample));
  const differences = readInPython(samples)
    .map((python, index) => ({ sample: samples[index]!, typescript: results[index]!, python }))
    .filter(({ typescript, python }) => !isDeepStrictEqual(comparable(typescript), comparable(python)));
  return { results, differences };
}

export interface ReaderCase extends Sample {
  format?: string;
  view?: unknown;
  /** The failure's code, and a part of its cause. */
  fails?: [code: string, cause?: string];
  /** Any further assertion on the result. */
  also?(result: never): void;
}

/** Makes a test of each case, which also requires the Python twin to read it alike. */
export function testReaderCases(cases: Record<string, ReaderCase>) {
  let both: Awaited<ReturnType<typeof readInBoth>>;
  before(async () => (both = await readInBoth(Object.values(cases))));
  Object.entries(cases).forEach(([title, sample], index) => {
    it(title, () => {
      const result = both.results[index]!;
      const error = result.shape ? undefined : result.error;
      expect(error?.code, error?.cause).to.equal(sample.fails?.[0]);
      if (sample.fails?.[1]) expect(error?.cause).to.include(sample.fails[1]);
      if (sample.format) expect(result.format).to.equal(sample.format);
      if ('view' in sample) expect(result.shape && result.view).to.deep.equal(sample.view);
      sample.also?.(result as never);
      const difference = both.differences.find((one) => one.sample === sample);
      if (difference) expect(comparable(difference.python), 'the Python twin').to.deep.equal(comparable(result));
    });
  });
}
