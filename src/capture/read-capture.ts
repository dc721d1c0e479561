import fs from 'node:fs';
import path from 'node:path';
import { aCount, aString, listOf, objectOf, optional, recordOf, satisfying } from '../storage/shapes.js';
import { damaged, readVersioned, type VersionedFormat } from '../storage/versioned-file.js';
import { sha256 } from '../toolkit/hashes.js';
import { remembered } from '../toolkit/remembering.js';
import {
  CAPTURE_FILE,
  CAPTURE_FORMAT_VERSION,
  CONTENT_FOLDER,
  type Capture,
  type FileVersion,
  type StoredCapture,
} from './capture.js';
import { isHomePath } from '../storage/home-paths.js';
import { aSize, aStep } from '../desktop/input/recorded.js';

export const aHomePath = satisfying('a path under the home', (value) => typeof value === 'string' && isHomePath(value));
const aHash = satisfying('a SHA-256', (value) => typeof value === 'string' && /^[0-9a-f]{64}$/.test(value));

const sourceFields = {
  apt_sources: optional(listOf(objectOf({ url: aString, suite: aString, key: aString }))),
  debs: optional(listOf(objectOf({ package: aString, url: aString, sha256: aHash }))),
};
const systemFields = {
  ...sourceFields,
  replace: optional(recordOf(listOf(aString))),
  unavailable: optional(aString),
  warning: optional(aString),
};

const applicationFields = {
  name: aString,
  title: aString,
  packages: listOf(aString),
  package_sources: optional(objectOf({ ...sourceFields, systems: optional(recordOf(objectOf(systemFields))) })),
  version: optional(aString),
  launch: objectOf({
    executable: aString,
    arguments: listOf(aString),
    environment: recordOf(aString),
    first_run_files: recordOf(aString, aHomePath),
  }),
  window: objectOf({ class: aString, instance: optional(aString), title: optional(aString) }),
  state_paths: listOf(aHomePath),
  dconf_paths: listOf(aString),
};

export const applicationsFields = {
  application: objectOf(applicationFields),
  other_applications: optional(listOf(objectOf({ ...applicationFields, documents: listOf(aHomePath) }))),
};

const snapshotFields = {
  files: recordOf(objectOf({ sha256: aHash, size: aCount, mode: aCount }), aHomePath),
  empty_folders: listOf(aHomePath),
  skipped: optional(recordOf(objectOf({ code: aString, cause: aString }))),
  dconf: optional(recordOf(aString)),
  dconf_error: optional(aString),
};

const CAPTURE: VersionedFormat = {
  noun: 'capture',
  file: CAPTURE_FILE,
  version: CAPTURE_FORMAT_VERSION,
  madeBy: '`rea capture` or `rea import`',
  shape: objectOf({
    ...applicationsFields,
    screen: optional(aSize),
    host: optional(objectOf({ name: aString, user: aString, home: aString, other_homes: optional(listOf(aString)) })),
    documents: listOf(aHomePath),
    held_open: listOf(aHomePath),
    checkpoints: listOf(objectOf({ name: aString, input: optional(listOf(aStep)), ...snapshotFields })),
    also: listOf(objectOf(snapshotFields)),
    resaved: listOf(objectOf(snapshotFields)),
    labelled: optional(
      listOf(
        objectOf({
          name: aString,
          right: satisfying('true or false', (value) => typeof value === 'boolean'),
          ...snapshotFields,
        }),
      ),
    ),
  }),
};

export function readCapture(folder: string): StoredCapture {
  return { ...(readVersioned(CAPTURE, folder) as Capture), folder };
}

/** Most files are the same in every state, and opening a small one costs more than keeping it. */
const smallVersions = new WeakMap<StoredCapture, Map<string, Buffer>>();
const SMALL_BYTES = 4096;

/** The bytes of one version of `file`, as they were recorded. */
export function readContent(capture: StoredCapture, file: string, version: FileVersion): Buffer {
  const read = (): Buffer => readVersion(capture, file, version);
  if (version.size > SMALL_BYTES) return read();
  const known = remembered(smallVersions, capture, () => new Map<string, Buffer>());
  return remembered(known, version.sha256, read);
}

function readVersion({ folder }: StoredCapture, file: string, version: FileVersion): Buffer {
  const name = `${CONTENT_FOLDER}/${version.sha256}`;
  const stored = path.join(folder, name);
  if (!fs.existsSync(stored) || !fs.statSync(stored).isFile())
    throw damaged(CAPTURE, folder, `${name}, a version of ${file}, is missing`);
  const bytes = fs.readFileSync(stored);
  if (sha256(bytes) !== version.sha256)
    throw damaged(CAPTURE, folder, `${name}, a version of ${file}, no longer has the bytes that were recorded`);
  return bytes;
}
