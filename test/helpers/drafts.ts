// Drafts of small documents, through the real import and the real readers.
import { suggesters } from '../../plugins/raw/suggesters/index.js';
import { createEnvironment } from '../../src/composition-root.js';
import { readBytes } from '../../src/grade/documents/read-bytes.js';
import type { Element, Environment, Suggester } from '../../src/kernel/index.js';
import type { DiffCase } from '../../src/toolkit/testing/diff-rule-tester.js';
import { describeCapture, type DescribeOptions } from '../../src/workflows/describe.js';
import { zipOf } from '../formats/make-files.js';
import { environment, imported } from './workbench.js';

export const FILE = 'Documents/file';

export async function rawDraft(
  { before, after }: DiffCase,
  options: Partial<DescribeOptions> & { app?: string; in?: Environment } = {},
) {
  const home = (bytes?: Buffer | string) => ({ 'Documents/other': '', ...(bytes !== undefined && { [FILE]: bytes }) });
  const capture = await imported(home(before), home(after), { app: options.app ?? 'editor', documents: [FILE] });
  return (await describeCapture(options.in ?? environment, { capture, view: 'raw', ...options })).result;
}

export async function draft(suggester: Suggester, document: DiffCase) {
  const suggesterList = suggesters.map((one) => (one.name === suggester.name ? suggester : one));
  const { task, guards } = await rawDraft(document, {
    in: await createEnvironment({ plugins: [{ suggester: suggesterList }] }),
  });
  return [...task.checks, ...guards];
}

export const diffBench = {
  read: (bytes: Buffer) => readBytes(environment, 'file', bytes),
  strategies: environment.registry.all('selectorStrategy'),
  entryRules: environment.registry.all('diffRule'),
};

export async function rootOf(source: string): Promise<Element> {
  const read = await diffBench.read(Buffer.from(xml(source)));
  if (read.shape !== 'tree') throw new Error(`Not XML: ${source}`);
  return read.view.root;
}

export function xml(source: string): string {
  return `<?xml version="1.0"?>${source}`;
}

/** Two versions of the children of an XML file's root. */
export function children(before: string, after: string) {
  return { before: xml(`<doc>${before}</doc>`), after: xml(`<doc>${after}</doc>`) };
}

export function json(before: unknown, after: unknown) {
  return { before: JSON.stringify(before), after: JSON.stringify(after) };
}

export function archive(entries: Record<string, string | Buffer>): Buffer {
  return zipOf(Object.entries(entries).map(([name, data]) => ({ name, data })));
}

/** The pointer for steps such as `p[@xid=3]`, `2` for a position, and `@style` for an attribute. */
export function at(...steps: (string | number)[]): string {
  const segments = steps.map((step) => {
    if (typeof step === 'number') return `/children/${step}`;
    return step.startsWith('@') ? `/attributes/${step.slice(1)}` : `/children/${step.replace(/^[^[]+/, '[name=$&]')}`;
  });
  return `/root${segments.join('')}`;
}

export const valueIs = (pointer: string, value: unknown) => ({ kind: 'value_equals', pointer, value });
export const numberIs = (pointer: string, value: number) => ({ ...valueIs(pointer, value), tolerance: 0.001 });
export const textIs = (pointer: string, value: string) => ({ kind: 'text_equals', pointer, value });
export const textHolds = (pointer: string, value: string) => ({ kind: 'text_contains', pointer, value });
export const absent = (pointer: string) => ({ kind: 'value_absent', pointer });
