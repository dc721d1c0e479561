import type { z } from 'zod';
import { isHomePath } from '../../storage/home-paths.js';
import type { AppProfile, DocumentRules, NoiseRule, Render, Resave, SettingsFile } from '../../kernel/index.js';
import { zod } from '../../bundle/tasks/task-schema.js';
import { installSchema } from './install-schema.js';
import { ruleSchemas, type FieldsOf } from './rule-schemas.js';

function homePath(): z.ZodType<string, string> {
  return zod().string().refine(isHomePath, 'should be a path under the home, such as ".config/editor"');
}

function launchFields(): FieldsOf<AppProfile['launch']> {
  const z = zod();
  return {
    executable: z.string().min(1),
    arguments: z.array(z.string()).optional().describe('They come before the documents.'),
    opens_documents: z.boolean().optional().describe('False when it takes no file on its command line.'),
    environment: z.record(z.string(), z.string()).optional(),
    first_run_files: z
      .record(z.string(), z.string())
      .refine((files) => Object.keys(files).every(isHomePath), 'should name each file by its path under the home')
      .optional()
      .describe('Files laid into a home that lacks them, such as the settings that skip a first-run dialog.'),
  };
}

function resaveFields(): FieldsOf<Resave> {
  const z = zod();
  const words = z.array(z.string().min(1)).min(1).optional();
  return {
    command: words.describe('With no window: a command that saves {file} in place.'),
    keys: z.string().min(1).optional().describe('Through the window: the keys that save. By default ctrl+s.'),
    answers: words.describe('The keys that answer each dialog which then opens, in turn.'),
  };
}

function settingsFields(): FieldsOf<SettingsFile> {
  const z = zod();
  return {
    file: z.string().min(1).describe('The path under the home, with * for any characters.'),
    session: z.array(z.string().min(1)).optional().describe('The keys that only record its use.'),
    defaults: z.record(z.string(), z.json()).optional().describe('What holds while a key is absent.'),
    defaults_file: z
      .string()
      .regex(/^[\w.-]+\.json$/, 'should be the name of a JSON file beside the profile')
      .optional()
      .describe('A file with more defaults.'),
  };
}

function renderFields(): FieldsOf<Render> {
  const words = zod().array(zod().string().min(1)).min(1);
  return {
    files: words.describe('The names of the documents that it draws, in lower case, such as *.ods.'),
    command: words
      .refine(
        (command) => command.some((word) => word === '{files}' || word.includes('{file}')),
        'should hold {files} or {file}',
      )
      .describe(
        'It leaves NAME.pdf or NAME.png in the working folder, for all {files}, or for one {file} with its {name}.',
      ),
  };
}

function noiseFields(): FieldsOf<NoiseRule> {
  const z = zod();
  const names = z.array(z.string().min(1)).min(1).optional();
  return {
    note: z.enum(['view_state', 'renumbered', 'volatile', 'timestamp', 'upkeep']),
    reason: z.string().min(1).describe('Why such a change is set aside, as a draft shows it.'),
    entries: names.describe('Names of archive entries.'),
    within: names.describe('Tags, one of which is on the way to the change.'),
    attributes: names.describe('Names of attributes.'),
  };
}

function scopeFields(): FieldsOf<Omit<DocumentRules, 'rules'>> {
  const pattern = zod().string().min(1).optional();
  return {
    file: pattern.describe('The path under the home.'),
    root: pattern.describe("The root element's tag."),
    entry: pattern.describe('The name of an entry that the archive holds.'),
    infer: zod().boolean().optional().describe('Inference goes on from these rules, as for a file with no profile.'),
  };
}

function applicationFields(): FieldsOf<Omit<AppProfile, 'documents'>> {
  const z = zod();
  const noise = z
    .strictObject(noiseFields())
    .refine((rule) => rule.entries ?? rule.within ?? rule.attributes, 'needs "entries", "within" or "attributes"');
  return {
    name: z.string().regex(/^[a-z0-9][a-z0-9._-]*$/, 'should be one lowercase word, as --app takes it'),
    title: z.string().min(1).describe('Its name as people know it.'),
    install: installSchema(),
    launch: z.strictObject(launchFields()),
    tested_versions: z
      .array(z.string().regex(/^\d+(?:\.\d+)*$/, 'should be a version, such as "7.4"'))
      .min(1)
      .optional()
      .describe('The versions whose saves its rules were tested on. 7.4 stands for every 7.4.x.'),
    opens: z.array(z.string().min(1)).optional().describe('The names of its documents in lower case, such as *.ods.'),
    resave: z
      .strictObject(resaveFields())
      .refine(({ command, keys, answers }) => !command || !(keys ?? answers), 'takes "command" or keys, not both')
      .optional()
      .describe('How to make it save a document that nobody edited.'),
    render: z.strictObject(renderFields()).optional().describe('How to make it draw a document, with no window.'),
    window_class: z.string().describe('The instance or class part of WM_CLASS, in any case.'),
    state_paths: z.array(homePath()).describe('Its own folders and files under the home.'),
    dconf_paths: z
      .array(z.string().regex(/^\/.+\/$/, 'should start and end with "/", as "/org/example/editor/" does'))
      .optional(),
    settings: z.array(z.strictObject(settingsFields())).optional().describe('The files that hold its preferences.'),
    session_files: z.array(homePath()).optional().describe('Its files that hold only session state.'),
    written_on_exit: z.array(homePath()).optional().describe('Files that it writes only when it quits.'),
    noise: z.array(noise).optional().describe('Its own noise in the raw view.'),
  };
}

/** A profile's own fields, around any schema for its content rules. */
export function profileSchema(rule: z.ZodType): z.ZodObject {
  const z = zod();
  return z.strictObject({
    $schema: z.string().optional(),
    extends: z.string().min(1).optional().describe('The name of a profile that this one adds to.'),
    ...applicationFields(),
    documents: z
      .array(z.strictObject({ ...scopeFields(), rules: z.array(rule) }))
      .optional()
      .describe('The rules that make the content view of the documents that meet every condition given.'),
  });
}

/** A profile that extends another gives only what differs. */
export function extensionSchema(rule: z.ZodType): z.ZodObject {
  const z = zod();
  return profileSchema(rule)
    .extend({ launch: z.strictObject(launchFields()).partial() })
    .partial();
}

/** The whole of profile.json as one schema, which is what editors get. */
export function profileFileSchema(): z.ZodType {
  const required = Object.entries(applicationFields()).filter(([, field]) => !field.safeParse(undefined).success);
  return extensionSchema(zod().union([...ruleSchemas().values()])).meta({
    title: 'rea application profile',
    anyOf: [{ required: required.map(([name]) => name) }, { required: ['extends'] }],
  });
}
