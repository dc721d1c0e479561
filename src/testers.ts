// The table testers as a plugin's author uses them: those that open files get rea's own readers.
import * as checkKinds from './toolkit/testing/check-kind-tester.js';
import * as decoders from './toolkit/testing/content-decoder-tester.js';
import * as drafters from './toolkit/testing/drafter-tester.js';
import * as mutators from './toolkit/testing/mutator-tester.js';
import { readSpecimen } from './audit/specimens.js';
import { createEnvironment } from './composition-root.js';
import { draftStates } from './draft/content/draft-states.js';
import type { Extensions } from './extend/load-extensions.js';
import { HomeDocuments } from './grade/documents/home-documents.js';
import { memoryHome } from './grade/documents/memory-home.js';
import type {
  Check,
  CheckKind,
  ContentDecoder,
  Document,
  Drafter,
  Mutator,
  Registry,
  Specimen,
} from './kernel/index.js';
import type { TestFunction } from './toolkit/testing/tables.js';
import * as inferences from './toolkit/testing/inference-tester.js';
import type { Inference } from './kernel/index.js';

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

/** A built-in drafter keeps its place among the others. Any other is asked first, as an outside one is. */
export function testDrafter(
  drafter: Drafter,
  tables: Omit<drafters.DrafterTables, 'draft'> & Pick<Extensions, 'plugins'>,
  test: TestFunction,
): void {
  const draft: drafters.DrafterTables['draft'] = async ({ file, before, after, resaved = [], prompt }, tested) => {
    const environment = await createEnvironment(tables);
    const { registry } = environment;
    const listed = registry.all('drafter').map((one) => (one.name === tested.name ? tested : one));
    const asked = listed.includes(tested) ? listed : [tested, ...listed];
    const all = ((kind) => (kind === 'drafter' ? asked : registry.all(kind))) as Registry['all'];
    const path =
      file ?? (typeof after === 'string' && after.startsWith('<') ? 'Documents/file.xml' : 'Documents/file.txt');
    const homeOf = (state: drafters.TestState): checkKinds.TestFiles =>
      typeof state === 'string' || Buffer.isBuffer(state) ? { [path]: state } : state;
    const homes = { seed: homeOf(before), end: homeOf(after), resaved: resaved.map(homeOf) };
    const failuresOn = await draftStates({ ...environment, registry: { ...registry, all } }, homes, prompt);
    return (state) => failuresOn(homeOf(state));
  };
  drafters.testDrafter(drafter, { ...tables, draft }, test);
}

export function testInference(
  inference: Inference,
  tables: Omit<inferences.InferenceTables, 'decode'> & Pick<Extensions, 'plugins'>,
  test: TestFunction,
): void {
  const decode: inferences.InferenceTables['decode'] = async (file, bytes) => {
    const content = await new HomeDocuments(await createEnvironment(tables), memoryHome({ [file]: bytes })).content(
      file,
    );
    if (!content || 'error' in content) throw new Error(`The case's ${file} can't be read: ${content?.error.cause}`);
    return { root: content.view.root, rules: content.rules };
  };
  inferences.testInference(inference, { ...tables, decode }, test);
}

export function testContentDecoder(
  decoder: ContentDecoder,
  tables: Omit<decoders.ContentDecoderTables, 'read'> & Pick<Extensions, 'plugins'>,
  test: TestFunction,
): void {
  const read: decoders.ContentDecoderTables['read'] = async ({ name, content }) => {
    const documents = new HomeDocuments(await createEnvironment(tables), memoryHome({ [name]: content }));
    return (await documents.read(name)) as Document;
  };
  decoders.testContentDecoder(decoder, { ...tables, read }, test);
}
