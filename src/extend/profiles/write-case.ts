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
}

/** Writes a capture as a case: its files as a bundle would ship them, cut down to those that matter. */
export async function writeCase(folder: string, { app, prompt, recording, wrong }: NewCase): Promise<string[]> {
  const states: State[] = [
    { name: 'seed', documents: recording.seed },
    { name: 'end', documents: recording.demonstration },
    ...recording.also.map((documents) => ({ name: 'right-also', documents })),
    ...recording.resaved.map((documents) => ({ name: 'wrong-resaved', documents, kind: 'no_edit' })),
    ...wrong.map(([name, documents]) => ({ name: `wrong-${name.replace(/^wrong-/, '')}`, documents })),
  ].map(numberingNamesakes());
  const files: FileMap = new Map(states.flatMap((state) => filesOf(state, recording)));
  const description = {
    app,
    app_version: recording.capture.application.version ?? undefined,
    prompt,
    documents: recording.documents,
    states: Object.fromEntries(states.map(({ name, kind }) => [name, { kind }])),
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
