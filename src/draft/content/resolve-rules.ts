import { asReadBy, type Recording } from '../../capture/recording.js';
import { decoderOf, formatRuleBook } from '../../grade/documents/decode-content.js';
import { faultsOf } from '../../grade/documents/faults.js';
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
} from '../../kernel/index.js';
import { treesOf, wholeView } from '../../toolkit/drafting/saved-trees.js';
import { declaredClassifiers } from '../../toolkit/meaning/noise/declared-noise.js';
import { applyRules } from '../../toolkit/meaning/rules/apply-rules.js';
import { matchesWildcard } from '../../toolkit/text/wildcards.js';
import { inferRules } from './infer-rules.js';
import { noiseRules } from './noise-rules.js';
import { sourceOf } from './saved-trees.js';
import { settingsRules } from './settings-rules.js';

/** The rules in force for a recording. They never depend on the prompt, so a draft and its export agree. */
export async function resolveRules({ registry }: Environment, recording: Recording): Promise<RuleBook> {
  const { seed, demonstration, ownedPaths, documents } = recording;
  const book = formatRuleBook(registry);
  for (const path of new Set(ownedPaths.flatMap((owned) => [...seed.list(owned), ...demonstration.list(owned)]))) {
    // No check compares an application's own file that the edit left alone, and there may be thousands.
    if (path.startsWith('.') && !documents.includes(path) && seed.digest(path) === demonstration.digest(path)) continue;
    const document = (await demonstration.read(path)) ?? (await seed.read(path));
    if (!document || Object.hasOwn(book.files, path)) continue;
    (book.known_faults ??= {})[path] = await recordedFaults(registry, recording, path);
    const own = asReadBy(recording, path);
    const given = await givenRules(registry, own, document);
    if (needsInference(registry, own, document)) {
      // A copy is compared with its source, so both are read under the same rules.
      const source = await unchangedSourceOf(recording, path);
      const rules = await inferredRules(registry, own, given, path, source);
      for (const file of [path, source ?? path]) book.files[file] = rules;
      continue;
    }
    const rules = [...(decoderOf(registry, document)?.documentRules?.(document) ?? []), ...given];
    if (rules.length) book.files[path] = rules;
    if (await isLooseJson(recording, path)) (book.as_text ??= []).push(path);
  }
  const settings = settingsRules(recording);
  return Object.keys(settings).length > 0 ? { ...book, settings } : book;
}

/** The profile's rules, after those for the noise that a classifier or the profile declares in the file's own tags. */
async function givenRules(registry: Registry, recording: Recording, document: Document): Promise<ContentRule[]> {
  const { seed, demonstration, also, resaved, profile } = recording;
  const [rules, classifiers] = [profileRules(profile, document), declaredClassifiers(registry, profile)];
  if (classifiers.length === 0 || !decoderOf(registry, document)?.generic) return rules;
  const saves = await Promise.all(
    [seed, demonstration, ...also, ...resaved].map((state) => state.content(document.path)),
  );
  return [
    ...noiseRules(
      classifiers,
      saves.flatMap((save) => wholeView(save) ?? []),
      rules,
    ),
    ...rules,
  ];
}

async function recordedFaults(registry: Registry, recording: Recording, path: string): Promise<string[]> {
  const { seed, demonstration, also, resaved } = recording;
  const versions = new Map([seed, demonstration, ...also, ...resaved].map((state) => [state.digest(path), state]));
  const saves = await Promise.all([...versions.values()].map((state) => state.read(path)));
  const faults = saves.flatMap((save) => {
    const decoder = save?.result.shape && decoderOf(registry, save);
    return decoder ? faultsOf(registry, decoder, save) : [];
  });
  return [...new Set(faults)];
}

/** JSON with comments, or with the mistake that the task is to mend. Any other broken file stays unreadable. */
async function isLooseJson({ seed, demonstration }: Recording, path: string): Promise<boolean> {
  const results = [(await seed.read(path))?.result, (await demonstration.read(path))?.result];
  return results.some((result) => result?.format === 'json' && !result.shape && result.error.code === 'malformed');
}

async function unchangedSourceOf(recording: Recording, path: string): Promise<string | undefined> {
  const { seed, demonstration } = recording;
  const created = seed.digest(path) === undefined ? wholeView(await demonstration.content(path)) : undefined;
  const source = created && (await sourceOf(created, recording));
  return source !== undefined && [undefined, seed.digest(source)].includes(demonstration.digest(source))
    ? source
    : undefined;
}

/** No format or profile says what the document means. In a file that a person types, every change is theirs. */
export function needsInference(registry: Registry, { profile, documents }: Recording, document: Document): boolean {
  const { path, result } = document;
  const isTyped =
    result.shape === 'lines' ||
    (result.shape !== undefined &&
      result.text !== undefined &&
      documents.includes(path) &&
      !path.startsWith('.') &&
      !isApplicationsJson(profile, document));
  const isDescribed = profile?.documents?.some(
    (scope) => !scope.infer && scope.rules.length > 0 && covers(scope, document),
  );
  return !isTyped && !isDescribed && decoderOf(registry, document)?.generic === true;
}

/** Nobody types `choir.trln`. A profile knows whether its application is an editor, and says `infer` if it is not. */
function isApplicationsJson(profile: AppProfile | undefined, document: Document): boolean {
  if (document.result.shape !== 'value') return false;
  if (!profile) return /\.(?!\w*json|txt$)\w+$/i.test(document.path);
  return profile.documents?.some((scope) => scope.infer && covers(scope, document)) ?? false;
}

/** The `given` rules, then the inferred ones. The recording must be under no rules but the formats'. */
async function inferredRules(
  registry: Registry,
  { seed, demonstration, also, resaved }: Recording,
  given: ContentRule[],
  path: string,
  source = path,
): Promise<ContentRule[]> {
  const shown = (await demonstration.content(path)) ?? (await seed.content(path));
  if (!shown || 'error' in shown) return given;
  const ruled = async (states: Documents[], file: string): Promise<Element[]> =>
    (await treesOf(states, file)).map((tree) => applyRules(tree, given));
  const saves = {
    seed: (await ruled([seed], source))[0],
    end: applyRules(shown.view.root, given),
    also: await ruled(also, path),
    resaved: await ruled(resaved, source),
    isApplicationState: path.startsWith('.') && !path.startsWith('.local/share/'),
  };
  return [...given, ...inferRules(registry.all('inference'), saves, [...shown.rules, ...given])];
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
