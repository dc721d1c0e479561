import path from 'node:path';
import { isHidden, isLeftover } from '../../../capture/guess-documents.js';
import type { Inference, Saves } from '../../../kernel/index.js';
import type { Recording } from '../../../capture/recording.js';
import { covers, profileRules } from '../../../draft/content/resolve-rules.js';
import { decoderOf } from '../../../grade/documents/decode-content.js';
import type {
  AppProfile,
  ContentRule,
  Document,
  DocumentRules,
  Documents,
  Element,
  Registry,
} from '../../../kernel/index.js';
import { compareTrees, type TreeDifference } from '../../../toolkit/meaning/comparison/compare-trees.js';
import { applyRules } from '../../../toolkit/meaning/rules/apply-rules.js';

export type Scope = Omit<DocumentRules, 'rules' | 'infer'>;

export function scopeOf({ rules, infer, ...scope }: DocumentRules): Scope {
  return scope;
}

/** What one capture shows of one document. */
export interface Lesson {
  /** The capture's name, as evidence gives it. */
  capture: string;
  file: string;
  scope: Scope;
  /** Under the `known` rules. */
  saves: Saves;
  /** Its format's rules, those of the profile that is extended, and those that a person wrote first. */
  known: ContentRule[];
  inferences: readonly Inference[];
  /** Nothing says yet what its tree means, so there is more to learn than what any save changes. */
  isUnknown: boolean;
  /** False for a capture that is only a save with no edit. */
  holdsEdit: boolean;
}

export interface Source {
  name: string;
  recording: Recording;
  holdsEdit: boolean;
}

interface Context {
  registry: Registry;
  base: AppProfile | undefined;
  /** What the profile says already. */
  current: readonly DocumentRules[];
}

export async function lessonsOf(source: Source, context: Context): Promise<Lesson[]> {
  const lessons: Lesson[] = [];
  for (const file of savedFiles(source.recording)) {
    const lesson = await lessonOf(source, file, context);
    if (lesson) lessons.push(lesson);
  }
  return lessons;
}

/** How a save differs from the seed, under further rules. */
export function changesIn({ saves, known }: Lesson, rules: readonly ContentRule[], save = saves.end): TreeDifference[] {
  return saves.seed ? compareTrees(applyRules(saves.seed, rules), applyRules(save, rules), [...known, ...rules]) : [];
}

/** The documents that were saved; or, for an edit that touched none, the application's own files. */
function savedFiles({ seed, demonstration, resaved, documents }: Recording): string[] {
  const saved = demonstration
    .list('')
    .filter((file) => !isLeftover(file))
    .filter((file) => [demonstration, ...resaved].some((state) => state.digest(file) !== seed.digest(file)));
  const savedDocuments = saved.filter((file) => documents.includes(file));
  return savedDocuments.length > 0 ? savedDocuments : saved;
}

async function lessonOf(
  source: Source,
  file: string,
  { registry, base, current }: Context,
): Promise<Lesson | undefined> {
  const { seed, demonstration, also, resaved } = source.recording;
  const [document, content] = [await demonstration.read(file), await demonstration.content(file)];
  if (!document?.result.shape || !content || 'error' in content) return undefined;
  const decoder = decoderOf(registry, document);
  const inherited = profileRules(base, document);
  const isGeneric = decoder?.generic === true;
  const held = current.find((one) => covers(one, document));
  const further = [...(decoder?.documentRules?.(document) ?? []), ...inherited, ...writtenFirst(held?.rules ?? [])];
  const treesOf = async (states: Documents[]): Promise<Element[]> =>
    (await Promise.all(states.map((state) => state.content(file)))).flatMap((one) =>
      one && 'view' in one ? [applyRules(one.view.root, further)] : [],
    );
  const [earlier] = await treesOf([seed]);
  return {
    capture: source.name,
    file,
    scope: held ? scopeOf(held) : scopeFor(document, isGeneric),
    saves: {
      seed: earlier,
      end: applyRules(content.view.root, further),
      also: await treesOf(also),
      resaved: await treesOf(resaved),
    },
    known: [...content.rules, ...further],
    inferences: registry.all('inference'),
    isUnknown: isGeneric && document.result.shape !== 'lines' && inherited.length === 0,
    holdsEdit: source.holdsEdit,
  };
}

/** The rules that a person put before any learned one. Learning builds on the trees that they leave. */
function writtenFirst(rules: ContentRule[]): ContentRule[] {
  const learned = rules.findIndex(({ evidence }) => evidence !== undefined);
  return learned < 0 ? rules : rules.slice(0, learned);
}

/** What the application's other documents of this kind will have in common with it. */
function scopeFor({ path: file, result }: Document, isGeneric: boolean): Scope {
  if (isHidden(file)) return { file };
  if (isGeneric && result.shape === 'tree') return { root: result.view.root.name };
  const extension = path.posix.extname(file);
  return { file: extension ? `*${extension}` : file };
}
