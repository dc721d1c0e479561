// What verify.py and the bundled evaluator say to each other. verifier/rea_verifier/node_grader.py is the other end.
import type { Limits, ReadFailure, RuleBook } from '../../kernel/index.js';

/** Bytes are in base64. */
export type CarriedBytes = string | ReadFailure;

/** The seed or the demonstration. */
export interface CarriedState {
  /** Of every document. */
  digests: Record<string, string>;
  /** Of the files that checks compare with; null where nothing is there. */
  files: Record<string, CarriedBytes | null>;
}

export interface CarriedTask {
  /** As JSON of its own, since it may hold integers that `JSON.parse` would round. */
  task: string;
  rules: RuleBook;
  limits: Limits;
  seed: CarriedState;
  demonstration: CarriedState;
  also: CarriedState[];
  kept?: [name: string, state: CarriedState][];
  /** Each outside plugin as one module. */
  plugins: { name: string; source: string }[];
}

/** The first line that Node reads. Each text is packed: Brotli, then base64. */
export interface Program {
  evaluator: string;
  libraries: Record<string, string>;
  task: string;
}

/** Each further line is a home to grade: a folder, or the files that a runner read. */
export type HomeRequest =
  { folder: string } | { files: Record<string, CarriedBytes>; folders: string[]; modes: Record<string, number> };

/** Lines of JSON, to Python and from it. */
export interface Channel {
  send(line: string): void;
  /** Undefined when Python has no more to say. */
  receive(): Promise<string | undefined>;
}
