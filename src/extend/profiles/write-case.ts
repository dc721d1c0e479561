import path from 'node:path';
import { isHidden, isLeftover } from '../../capture/guess-documents.js';
import type { CaptureRecording } from '../../capture/open-recording.js';
import type { HomeDocuments } from '../../grade/documents/home-documents.js';
import { jsonFile, writeFiles, type FileMap } from '../../storage/file-map.js';
import { writeWholeFolder } from '../../storage/whole-folder.js';
import { CASE_FILE, PLACEHOLDER_FILE } from './cases.js';

export interface NewCase {
  app: string;
  prompt: string;
  recording: CaptureRecording;
  /** Wrong attempts, by name. */
  wrong: [name: string, state: HomeDocuments][];
}

interface State {
  name: string;
  documents: HomeDocuments;
  kind?: string;
  made?: string;
}

/** A wrong attempt is of the kind that its capture's name starts with, or else of the first. */
const WRONG_KINDS = ['wrong_value', 'wrong_target', 'partial', 'duplicate', 'collateral', 'no_edit'];

function kindOf(name: string): string | undefined {
  const words = name.replaceAll('-', '_');
  return WRONG_KINDS.find((kind) => words.startsWith(kind) || words.startsWith(`wrong_${kind}`)) ?? WRONG_KINDS[0];
}

/** Writes a capture as a case: its files as a bundle would ship them, cut down to those that matter. */
export async function writeCase(folder: string, { app, prompt, recording, wrong }: NewCase): Promise<string[]> {
  const { seed, capture } = recording;
  // Only a live capture sees a window. Of an imported home, rea can't know how it was made.
  const made = capture.application.window.instance === undefined ? 'imported' : 'gui';
  const isTouched = (state: HomeDocuments): boolean =>
    recording.documents.some((file) => state.digest(file) !== seed.digest(file));
  const states: State[] = [
    { name: 'seed', documents: seed, made: 'imported' },
    { name: 'end', documents: recording.demonstration, made },
    ...recording.also.map((documents) => ({ name: 'right-also', documents, made, kind: 'other_route' })),
    ...recording.resaved
      .filter(isTouched)
      .map((documents) => ({ name: 'wrong-resaved', documents, made: 'resaved', kind: 'no_edit' })),
    ...wrong.map(([name, documents]) => ({
      name: `wrong-${name.replace(/^wrong-/, '')}`,
      documents,
      made,
      kind: kindOf(name),
    })),
  ].map(numberingNamesakes());
  const files: FileMap = new Map(states.flatMap((state) => filesOf(state, recording)));
  const description = {
    app,
    app_version: recording.capture.application.version ?? undefined,
    prompt,
    documents: recording.documents,
    states: Object.fromEntries(states.map(({ name, made, kind }) => [name, { made, kind }])),
  };
  await writeWholeFolder(folder, (staging) => writeFiles(staging, files.set(CASE_FILE, jsonFile(description))));
  return states.map(({ name }) => name);
}

function numberingNamesakes(): (state: State) => State {
  const uses = new Map<string, number>();
  return (state) => {
    const use = (uses.get(state.name) ?? 0) + 1;
    uses.set(state.name, use);
    return use === 1 ? state : { ...state, name: `${state.name}-${use}` };
  };
}

function filesOf({ name, documents: { home } }: State, recording: CaptureRecording): [string, Buffer | string][] {
  const { seed, demonstration, documents } = recording;
  const matters = (file: string): boolean =>
    documents.includes(file) ||
    (!isLeftover(file) && (!isHidden(file) || seed.digest(file) !== demonstration.digest(file)));
  const files = home
    .list('')
    .filter(matters)
    .flatMap((file): [string, Buffer][] => {
      const bytes = home.bytes(file);
      return Buffer.isBuffer(bytes) ? [[path.posix.join(name, file), bytes]] : [];
    });
  return files.length > 0 ? files : [[path.posix.join(name, PLACEHOLDER_FILE), '']];
}
