import fs from 'node:fs';
import path from 'node:path';
import { profileRules } from '../../content/resolve-rules.js';
import { formatRuleBook } from '../../../grade/documents/decode-content.js';
import { folderHome } from '../../../grade/documents/folder-home.js';
import { HomeDocuments } from '../../../grade/documents/home-documents.js';
import {
  Refusal,
  type AppProfile,
  type ContentRule,
  type Document,
  type Documents,
  type Environment,
  type Json,
  type ReadFailure,
  type Reading,
  type Registry,
  type ViewName,
} from '../../../kernel/index.js';
import { stringifyJson } from '../../../toolkit/text/json-text.js';
import { suggestName } from '../../../toolkit/text/nearest-name.js';
import { pointedValues, type PointedValue } from './pointed-values.js';

export const DEFAULT_VALUE_LIMIT = 200;

export interface FileViewOptions {
  view?: ViewName;
  /** Lists only the values that hold this text, or whose pointers do, in any case. */
  find?: string;
  /** How many values to list. */
  limit?: number;
}

export interface FileInspection {
  kind: 'file';
  file: string;
  /** The format, or for the content view its decoder. */
  format: string;
  view_name: ViewName;
  /** The profile whose rules the content view is under. */
  profile: string | null;
  view: Json;
  view_error: ReadFailure | null;
  values: PointedValue[];
  values_cut: boolean;
}

/** A file on disk, outside any capture. `app` names the profile; by default it is the first whose rules fit the file. */
export async function inspectPlainFile(
  environment: Environment,
  file: string,
  options: FileViewOptions & { app?: string; noProfiles?: boolean },
): Promise<FileInspection> {
  const { registry, limits } = environment;
  const real = fs.realpathSync(file);
  const name = path.basename(real);
  const documents = new HomeDocuments(environment, folderHome(path.dirname(real), limits));
  const document = await documents.read(name);
  const wantsRules = document && options.view === 'content' && !options.noProfiles;
  const fitting = (wantsRules ? candidateProfiles(registry, options.app) : [])
    .map((profile) => ({ profile, rules: rulesFor(profile, document as Document, real) }))
    .find(({ rules }) => rules.length > 0);
  const ruled = documents.withRules({ ...formatRuleBook(registry), files: { [name]: fitting?.rules ?? [] } });
  return { ...(await inspectDocument(registry, ruled, name, options)), file, profile: fitting?.profile.name ?? null };
}

export async function inspectDocument(
  registry: Registry,
  documents: Documents,
  file: string,
  { view = 'raw', find = '', limit = DEFAULT_VALUE_LIMIT }: FileViewOptions,
): Promise<FileInspection> {
  const { format, reading, error } = await viewOf(documents, file, view);
  const wanted = find.toLowerCase();
  const values: PointedValue[] = [];
  for (const one of reading ? pointedValues(registry.all('selectorStrategy'), reading) : []) {
    const shown = typeof one.value === 'string' ? one.value : stringifyJson(one.value);
    if (shown.toLowerCase().includes(wanted) || one.pointer.toLowerCase().includes(wanted)) values.push(one);
    if (values.length > limit) break;
  }
  return {
    kind: 'file',
    file,
    format,
    view_name: view,
    profile: null,
    view: reading?.view ?? null,
    view_error: error ?? null,
    values: values.slice(0, limit),
    values_cut: values.length > limit,
  };
}

export async function viewOf(
  documents: Documents,
  file: string,
  view: ViewName,
): Promise<{ format: string; reading?: Reading; error?: ReadFailure }> {
  const raw = (await documents.read(file))?.result;
  if (!raw) return { format: 'absent' };
  const content = view === 'content' ? await documents.content(file) : undefined;
  if (content && 'error' in content) return { format: raw.format, error: content.error };
  if (content)
    return { format: content.decoder, reading: { format: content.decoder, shape: 'tree', view: content.view } };
  return raw.shape ? { format: raw.format, reading: raw } : { format: raw.format, error: raw.error };
}

function candidateProfiles(registry: Registry, app: string | undefined): readonly AppProfile[] {
  const profiles = registry.all('profile');
  // Rules with no condition are for whatever that application saves, which says nothing of this file.
  if (app === undefined)
    return profiles.map((one) => ({
      ...one,
      documents: one.documents?.filter(({ file, root, entry }) => file ?? root ?? entry),
    }));
  const named = registry.find('profile', app);
  if (named) return [named];
  const advice = suggestName(
    app,
    profiles.map(({ name }) => name),
  );
  throw new Refusal('unknown_profile', `No profile is named "${app}". ${advice}`);
}

/** Rules know a file by its path under the home, and any folder above it may be the home. */
function rulesFor(profile: AppProfile, document: Document, fullPath: string): ContentRule[] {
  const parts = fullPath.split('/');
  const byHome = parts.map((_, depth) => profileRules(profile, { ...document, path: parts.slice(depth).join('/') }));
  return byHome.reduce((most, rules) => (rules.length > most.length ? rules : most));
}
