import type { AppProfile, ContentRule, Document, DocumentRules, Environment, RuleBook } from '../kernel/index.js';
import { formatRuleBook } from '../documents/decode-content.js';
import { matchesWildcard } from '../toolkit/wildcards.js';
import type { Recording } from './recording.js';

/** The rules in force for a recording. They never depend on the prompt, so a draft and its export agree. */
export async function resolveRules({ registry }: Environment, recording: Recording): Promise<RuleBook> {
  const { seed, demonstration, ownedPaths, profile } = recording;
  const book = formatRuleBook(registry);
  for (const path of new Set(ownedPaths.flatMap((owned) => [...seed.list(owned), ...demonstration.list(owned)]))) {
    const document = (await demonstration.read(path)) ?? (await seed.read(path));
    const rules = document && profileRules(profile, document);
    if (rules?.length) book.files[path] = rules;
  }
  return book;
}

export function profileRules(profile: AppProfile | undefined, document: Document): ContentRule[] {
  return (profile?.documents ?? []).filter((scope) => covers(scope, document)).flatMap(({ rules }) => rules);
}

function covers({ file, root, entry }: DocumentRules, { path, result }: Document): boolean {
  return (
    (file === undefined || matchesWildcard(file, path)) &&
    (root === undefined || (result.shape === 'tree' && matchesWildcard(root, result.view.root.name))) &&
    (entry === undefined ||
      (result.shape === 'entries' && result.view.entries.some(({ name }) => matchesWildcard(entry, name))))
  );
}
