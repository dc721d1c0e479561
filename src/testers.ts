// The table testers as a plugin's author uses them: those that open files get rea's own readers.
import { readSpecimen } from './audit/specimens.js';
import { createEnvironment } from './composition-root.js';
import { HomeDocuments } from './grade/documents/home-documents.js';
import { memoryHome } from './grade/documents/memory-home.js';
import type { Extensions } from './extend/load-extensions.js';
import type { Check, CheckKind, Mutator, Specimen } from './kernel/index.js';
import * as checkKinds from './toolkit/testing/check-kind-tester.js';
import * as mutators from './toolkit/testing/mutator-tester.js';
import type { TestFunction } from './toolkit/testing/tables.js';

export * from './toolkit/testing/diff-rule-tester.js';
export * from './toolkit/testing/format-reader-tester.js';
export * from './toolkit/testing/noise-classifier-tester.js';
export * from './toolkit/testing/selector-strategy-tester.js';
export * from './toolkit/testing/suggester-tester.js';

/** `plugins` are those that the cases' files need to be read. */
type Ready<Tables> = Omit<Tables, 'open'> & Pick<Extensions, 'plugins'>;

export function testCheckKind(kind: CheckKind, tables: Ready<checkKinds.CheckKindTables>, test: TestFunction): void {
  const open = async (files: checkKinds.TestFiles): Promise<HomeDocuments> =>
    new HomeDocuments(await createEnvironment(tables), memoryHome(files));
  checkKinds.testCheckKind(kind, { ...tables, open }, test);
}

export function testMutator(mutator: Mutator, tables: Ready<mutators.MutatorTables>, test: TestFunction): void {
  const open = async ({ before, after, prompt = '', checks = [] }: mutators.MutatorCase): Promise<Specimen> => {
    const environment = await createEnvironment(tables);
    const documents = (file: Buffer | string): HomeDocuments => new HomeDocuments(environment, memoryHome({ file }));
    const source = { registry: environment.registry, seed: documents(before), demonstration: documents(after), prompt };
    return readSpecimen({ ...source, checks: checks.map((check) => ({ ...check, file: 'file' }) as Check) }, 'file');
  };
  mutators.testMutator(mutator, { ...tables, open }, test);
}
