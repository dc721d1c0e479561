import fs from 'node:fs';
import path from 'node:path';
import type { z } from 'zod';
import { readJsonFile, refuseMistakesIn } from '../../storage/json-file.js';
import { schemaMistakes } from '../../bundle/tasks/schema-mistakes.js';
import { zod } from '../../bundle/tasks/task-schema.js';

export const CASE_FILE = 'case.json';
/** It keeps an empty folder in git, and is no part of a home. */
export const PLACEHOLDER_FILE = '.keep';

export interface LabelledState {
  name: string;
  /** The home folder. */
  home: string;
  /** Whether it does what the prompt asks. */
  right: boolean;
  kind?: string;
  note?: string;
}

/** One edit, with other right solutions and wrong attempts. */
export interface RecordedCase {
  name: string;
  app: string;
  prompt: string;
  documents: string[];
  /** Home folders. */
  seed: string;
  end: string;
  states: LabelledState[];
}

interface CaseFile extends Pick<RecordedCase, 'app' | 'prompt' | 'documents'> {
  states: Record<string, Pick<LabelledState, 'kind' | 'note'>>;
}

function caseSchema(): z.ZodType<CaseFile> {
  const z = zod();
  const [text, optional] = [z.string().min(1), z.string().optional()];
  return z.object({
    app: text,
    prompt: text,
    documents: z.array(text),
    states: z.record(z.string(), z.object({ kind: optional, note: optional })),
  });
}

/** The folders of the cases at or under `folder`, sorted. */
export function findCases(folder: string): string[] {
  if (fs.existsSync(path.join(folder, CASE_FILE))) return [folder];
  if (!isFolder(folder)) return [];
  const inside = fs.readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  return inside
    .map(({ name }) => name)
    .sort()
    .flatMap((name) => findCases(path.join(folder, name)));
}

export function readCase(folder: string): RecordedCase {
  const file = path.join(folder, CASE_FILE);
  const given = readJsonFile(file, 'invalid_case');
  refuseMistakesIn(file, 'invalid_case', schemaMistakes(caseSchema(), given));
  const { app, prompt, documents, states } = given as unknown as CaseFile;
  const labelled = Object.entries(states).filter(([name]) => name !== 'seed' && name !== 'end');
  const names = labelled.map(([name]) => name);
  const misnamed = names.filter((name) => !/^(?:right|wrong)-[^/]+$/.test(name));
  const missing = ['seed', 'end', ...names].filter((name) => !isFolder(path.join(folder, name)));
  refuseMistakesIn(file, 'invalid_case', [
    ...misnamed.map((name) => `the state "${name}" should be named right-SOMETHING or wrong-SOMETHING.`),
    ...missing.map((name) => `the state "${name}" has no folder beside it.`),
  ]);
  return {
    name: path.basename(path.resolve(folder)),
    app,
    prompt,
    documents,
    seed: path.join(folder, 'seed'),
    end: path.join(folder, 'end'),
    states: labelled.map(([name, { kind, note }]) => ({
      name,
      home: path.join(folder, name),
      right: name.startsWith('right-'),
      kind,
      note,
    })),
  };
}

/** The same case with its homes copied into `scratch`, holding only their own files. */
export function layOutCase(recorded: RecordedCase, scratch: string): RecordedCase {
  const copy = (home: string): string => {
    const target = path.join(scratch, path.basename(home));
    fs.cpSync(home, target, {
      recursive: true,
      verbatimSymlinks: true,
      filter: (file) => path.basename(file) !== PLACEHOLDER_FILE,
    });
    return target;
  };
  const states = recorded.states.map((state) => ({ ...state, home: copy(state.home) }));
  return { ...recorded, seed: copy(recorded.seed), end: copy(recorded.end), states };
}

function isFolder(folder: string): boolean {
  return fs.existsSync(folder) && fs.statSync(folder).isDirectory();
}
