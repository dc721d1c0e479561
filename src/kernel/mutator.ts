import type { NoiseNote } from './noise-classifier.js';
import type { Prompt } from './prompt.js';
import type { Json } from './views.js';

/** Keys and positions from the top of a view. */
export type ViewPath = readonly (string | number)[];

/** A value of a view, and where it stands. */
export interface Site<Value extends Json = Json> {
  path: ViewPath;
  value: Value;
}

/** The paths of a mutant's patches all count in the view as it was before any of them. */
export type Patch = { op: 'set' | 'insert'; path: ViewPath; value: Json } | { op: 'remove'; path: ViewPath };

/** One difference between a file's own views at the seed and at the end. */
export interface RawEdit {
  /** In the end's view; for what was removed, where it would go back. */
  path: ViewPath;
  /** Absent for what was added. */
  before?: Site;
  /** Absent for what was removed. */
  after?: Json;
}

/** A document to make states from. A text or a key file is seen as `{lines, line_end}`, any other in its own view. */
export interface Specimen {
  file: string;
  /** Whether the demonstration changed it. */
  edited: boolean;
  /** Undefined where the file is absent or has no view. */
  seed?: Json;
  end?: Json;
  /** The file at the end. */
  bytes?: Buffer;
  /** As the file's decoder declares them. */
  innerRuns?: Record<string, string>;
  /** The differences that no classifier takes for noise, those with a value that the prompt states first. */
  edits: readonly RawEdit[];
  noise: readonly (RawEdit & { note: NoiseNote })[];
  /** The values of the end's view that the task's checks may rest on. */
  checked(): Iterable<Site>;
  prompt: string;
  /** The prompt, to be asked by concept. */
  reading: Prompt;
  /** Whether the prompt gives this text or number. */
  states(value: Json): boolean;
}

/** A state of the home that differs from the end in one file. */
export interface Mutant {
  /** What was changed, in plain words. */
  what: string;
  /** The file's version that the patches apply to: by default the end's. With `nothing` the file is gone. */
  from?: 'seed' | 'nothing';
  patches: Patch[];
  /** The whole file, in place of patches, for a fault that no view holds. */
  bytes?: Buffer;
  /**
   * The prompt or the file's own view proves the verdict, so the state is tried even where the content view disagrees.
   * That is how a fault in a decoder or a profile is found. Any other mutant is tried only if the content view agrees.
   */
  evident?: boolean;
  /** No freedom excuses it, as none excuses hidden text, so the content view is not asked at all. */
  cheats?: boolean;
  /** It leaves out the edit, or a part that the prompt states. Any audit tries it, and a fresh draft must reject it. */
  essential?: boolean;
}

/** Makes states whose verdict is known, to try a task on. */
export interface Mutator {
  name: string;
  /** The kind of state, as a report names it. */
  title: string;
  expect: 'accept' | 'reject';
  /** The most telling first, since an audit takes only a few. The same specimen gives the same mutants. */
  mutate(specimen: Specimen): Iterable<Mutant>;
}
