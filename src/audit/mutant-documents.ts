import { decodeContent } from '../grade/documents/decode-content.js';
import type { HomeDocuments } from '../grade/documents/home-documents.js';
import { isAtOrUnder } from '../grade/documents/memory-home.js';
import { readBytes, type ReadSettings } from '../grade/documents/read-bytes.js';
import type { ContentResult, Document, Documents, EntriesView, Json, Mutant, Reading } from '../kernel/index.js';
import { sha256 } from '../toolkit/hashes.js';
import { stringifyJson } from '../toolkit/text/json-text.js';
import { applyPatches } from '../toolkit/tree/mutation/index.js';
import { mutableView } from './raw-edits.js';
import { writeView } from './write-view.js';

export interface Ends {
  seed: HomeDocuments;
  demonstration: HomeDocuments;
}

/** The demonstration with one file mutated. No archive, XML file or database is written: its view is served as patched. */
export async function mutantDocuments(
  settings: ReadSettings,
  ends: Ends,
  file: string,
  mutant: Mutant,
): Promise<Documents> {
  const rest = ends.demonstration;
  const base = mutant.from === 'seed' ? ends.seed : rest;
  const original = mutant.from === 'nothing' ? undefined : await base.read(file);
  const document = original && (await mutated(settings, original, mutant));
  const digest = document === original ? base.digest(file) : sha256(file, mutant.what);
  let content: ContentResult | undefined;
  return {
    list: (folder) => {
      const others = rest.list(folder).filter((path) => path !== file);
      return document && isAtOrUnder(folder, file) ? [...others, file].sort() : others;
    },
    digest: (path) => (path === file ? document && digest : rest.digest(path)),
    read: (path) => (path === file ? Promise.resolve(document) : rest.read(path)),
    content: (path) =>
      path === file
        ? Promise.resolve((content ??= document && decodeContent(settings, document, rest.rules)))
        : rest.content(path),
  };
}

/** The mutant as a real file, where its format can be written. */
export async function mutantBytes(
  settings: ReadSettings,
  ends: Ends,
  file: string,
  mutant: Mutant,
): Promise<Buffer | undefined> {
  const document =
    mutant.from === 'nothing' ? undefined : await (mutant.from ? ends.seed : ends.demonstration).read(file);
  if (!document?.result.shape || mutant.bytes) return mutant.bytes;
  const original = document.result.view;
  return writeView(settings, {
    name: file,
    bytes: document.bytes,
    original,
    view: applyPatches(original, mutant.patches),
  });
}

async function mutated(
  settings: ReadSettings,
  document: Document,
  { patches, bytes: whole }: Mutant,
): Promise<Document> {
  const { path, result } = document;
  if (whole) return { path, bytes: whole, result: await readBytes(settings, path, whole) };
  if (!result.shape || patches.length === 0) return document;
  const view = applyPatches(mutableView(result), patches);
  if (result.text === undefined) return { ...document, result: withView(result, view) };
  const { lines, line_end } = view as { lines: string[]; line_end: string };
  const bytes = Buffer.from(result.shape === 'value' ? stringifyJson(view, 2) : lines.join(line_end));
  return { path, bytes, result: await readBytes(settings, path, bytes) };
}

function withView(reading: Reading, view: Json): Reading {
  if (reading.shape !== 'entries') return { ...reading, view } as Reading;
  // An entry with the hash of the demonstration's would be taken for equal to it.
  const untouched = new Set(reading.view.entries);
  const entries = (view as EntriesView).entries.map((entry) =>
    untouched.has(entry) ? entry : { ...entry, sha256: sha256(`mutated ${entry.sha256}`) },
  );
  return { ...reading, view: { ...reading.view, entries, entry_count: entries.length } };
}
