import fs from 'node:fs';
import path from 'node:path';
import type { DocumentRules } from '../../kernel/index.js';
import { PACKAGE_ROOT } from '../../package-root.js';
import { writeFiles, type FileMap } from '../../storage/file-map.js';
import { isObject } from '../../storage/shapes.js';
import { withStaging } from '../../storage/whole-folder.js';
import { BUILT_IN_PROFILES } from './built-in-profiles.js';
import { PLACEHOLDER_FILE } from './cases.js';
import { PROFILE_FILE, type ProfileFile } from './read-profile.js';

const SCHEMA_FILE = 'profile.schema.json';
const LINE_WIDTH = 100;

/** The files of a new profile's folder. Outside rea's own tree it gets a copy of the schema, so that it can move. */
export function scaffoldFiles(folder: string, profile: ProfileFile): FileMap {
  const isBuiltIn = path.dirname(path.resolve(folder)) === BUILT_IN_PROFILES;
  const $schema = isBuiltIn ? `../../schemas/${SCHEMA_FILE}` : `./${SCHEMA_FILE}`;
  const files: FileMap = new Map([
    [PROFILE_FILE, reviewableJson({ $schema, ...profile })],
    [`cases/${PLACEHOLDER_FILE}`, ''],
  ]);
  return isBuiltIn ? files : files.set(SCHEMA_FILE, fs.readFileSync(path.join(PACKAGE_ROOT, 'schemas', SCHEMA_FILE)));
}

/** Replaces each file whole, and touches no other. */
export function replaceFiles(folder: string, files: FileMap): Promise<void> {
  return withStaging(folder, (staging) => {
    writeFiles(staging, files);
    for (const file of files.keys()) {
      fs.mkdirSync(path.dirname(path.join(folder, file)), { recursive: true });
      fs.renameSync(path.join(staging, file), path.join(folder, file));
    }
  });
}

/** JSON with each rule on a line of its own, so that a person reads, deletes or compares one at a glance. */
export function reviewableJson(value: ProfileFile | { documents: DocumentRules[] }): string {
  return `${laidOut(value, '')}\n`;
}

function laidOut(value: unknown, indent: string): string {
  const inner = `${indent}  `;
  const line = oneLine(value);
  const fits = indent !== '' && indent.length + line.length <= LINE_WIDTH && !line.includes('"rule":');
  if (fits || (isObject(value) && 'rule' in value)) return line;
  if (Array.isArray(value)) return `[\n${value.map((one) => inner + laidOut(one, inner)).join(',\n')}\n${indent}]`;
  if (!isObject(value)) return line;
  const members = Object.entries(value).map(([key, one]) => `${inner}${JSON.stringify(key)}: ${laidOut(one, inner)}`);
  return `{\n${members.join(',\n')}\n${indent}}`;
}

function oneLine(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(oneLine).join(', ')}]`;
  if (!isObject(value)) return JSON.stringify(value);
  const members = Object.entries(value).map(([key, one]) => `${JSON.stringify(key)}: ${oneLine(one)}`);
  return members.length > 0 ? `{ ${members.join(', ')} }` : '{}';
}
