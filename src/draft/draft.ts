import type { Role } from '../capture/roles.js';
import type { Check, Json, JsonObject, NoiseNote, Pointer, ReadFailure, Task, ViewName } from '../kernel/index.js';

/** Why a draft has no files, or why a file's suggestions are thin, and what to do next. */
export interface DraftNote {
  code: string;
  message: string;
  file?: string;
  files?: { path: string; role: Role }[];
  more?: number;
  error?: string;
  /** Tags that no attribute names alone. */
  elements?: string[];
  pointers?: Pointer[];
}

/** Another element whose `key` or `id` a value equals. */
export interface Reference {
  /** The attribute that holds the value, or for a text its element's tag. */
  attribute: string;
  pointer: Pointer;
  /** Its start tag. */
  element: string;
}

export interface DraftValue {
  pointer: Pointer;
  kind: 'added' | 'changed' | 'removed';
  /** A scalar, an element as compact XML or a JSON value as compact JSON. Null at the end that lacks it. */
  before: Json;
  after: Json;
  note?: NoiseNote | 'by_position';
  refers_to?: Reference[];
}

export interface DraftVersion {
  sha256: string;
  size: number;
  format: string;
  /** Only for a file that the suggestions cover. */
  view?: Json;
  view_error?: ReadFailure;
}

export type ChangeKind =
  'lines' | 'values' | 'keys' | 'rows' | 'created' | 'deleted' | 'format' | 'content' | 'unreadable';

export type NetChange = JsonObject & { kind: ChangeKind };

export interface DraftFile {
  path: string;
  role: Role;
  /** Whether the suggestions cover it. */
  drafted: boolean;
  baseline: DraftVersion | null;
  final: DraftVersion | null;
  change: NetChange;
  view_cut?: boolean;
  values?: DraftValue[];
  values_cut?: boolean;
  /** The changes set aside as noise, by reason. */
  noise?: { note: NoiseNote; reason: string; count: number; examples: string[] }[];
}

export interface Draft {
  application: { name: string; title: string; window_class: string };
  owned_paths: string[];
  checkpoints: { baseline: string; final: string };
  /** The view that the checks were drafted from. `files` is always of the raw view. */
  view: ViewName;
  files: DraftFile[];
  task: Task;
  guards: Check[];
  notes: DraftNote[];
  /** What changed, as the content view reads it. */
  content_changes?: { file: string; what: string; before: string | null; after: string | null }[];
  /** What another solution may do otherwise, and why. */
  free?: { file: string; pointer: Pointer; what: string; reason: string }[];
}
