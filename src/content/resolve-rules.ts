import { decoderOf, formatRuleBook } from '../documents/decode-content.js';
import type {
  AppProfile,
  ContentRule,
  Document,
  DocumentRules,
  Documents,
  Element,
  Environment,
  Registry,
  RuleBook,
} from '../kernel/index.js';
import { matchesWildcard } from '../toolkit/wildcards.js';
import { inferRules } from './inference/infer-rules.js';
import type { Recording } from './recording.js';

/** The rules in force for a recording. They never depend on the prompt, so a draft and its export agree. */
export async function resolveRules({ registry }: Environment, recording: Recording): Promise<RuleBook> {
  const { seed, demonstration, ownedPaths, documents } = recording;
  const book = formatRuleBook(registry);
  for (const path of new Set(ownedPaths.flatMap((owned) => [...seed.list(owned), ...demonstration.list(owned)]))) {
    // No check compares an application's own file that the edit left alone, and there may be thousands.
    if (path.startsWith('.') && !documents.includes(path) && seed.digest(path) === demonstration.digest(path)) continue;
    const rules = await rulesFor(registry, recording, path);
    if (rules.length) book.files[path] = rules;
  }
  return book;
}

async function rulesFor(registry: Registry, recording: Recording, path: string): Promise<ContentRule[]> {
  const document = (await recording.demonstration.read(path)) ?? (await recording.seed.read(path));
  if (!document) return [];
  if (needsInference(registry, recording, document)) return inferredRules(recording, path);
  return [
    ...(decoderOf(registry, document)?.documentRules?.(document) ?? []),
    ...profileRules(recording.profile, document),
  ];
}

/** No format or profile says what the document means. In a file that a person types, every change is theirs. */
export function needsInference(registry: Registry, { profile, documents }: Recording, document: Document): boolean {
  const { path, result } = document;
  const isTyped =
    result.shape === 'lines' ||
    (result.shape !== undefined && result.text !== undefined && documents.includes(path) && !path.startsWith('.'));
  return !isTyped && decoderOf(registry, document)?.generic === true && profileRules(profile, document).length === 0;
}

/** What inference finds for a document, whatever a profile says of it. The recording must be under no rules but the formats'. */
export async function inferredRules(
  { seed, demonstration, also, resaved }: Recording,
  path: string,
): Promise<ContentRule[]> {
  const shown = (await demonstration.content(path)) ?? (await seed.content(path));
  if (!shown || 'error' in shown) return [];
  const treesOf = async (states: Documents[]): Promise<Element[]> =>
    (await Promise.all(states.map((state) => state.content(path)))).flatMap((content) =>
      content && 'view' in content ? [content.view.root] : [],
    );
  const [earlier] = await treesOf([seed]);
  return inferRules(
    { seed: earlier, end: shown.view.root, also: await treesOf(also), resaved: await treesOf(resaved) },
    shown.rules,
  );
}

export function profileRules(profile: AppProfile | undefined, document: Document): ContentRule[] {
  return (profile?.documents ?? []).filter((scope) => covers(scope, document)).flatMap(({ rules }) => rules);
}

export function covers({ file, root, entry }: Omit<DocumentRules, 'rules'>, { path, result }: Document): boolean {
  return (
    (file === undefined || matchesWildcard(file, path)) &&
    (root === undefined || (result.shape === 'tree' && matchesWildcard(root, result.view.root.name))) &&
    (entry === undefined ||
      (result.shape === 'entries' && result.view.entries.some(({ name }) => matchesWildcard(entry, name))))
  );
}
