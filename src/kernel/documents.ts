import type { ContentRule, RuleBook } from './content-rule.js';
import type { ReadFailure, ReadResult, TreeView } from './views.js';

export interface PathStatus {
  isFolder: boolean;
  /** The permission bits, where they are known. */
  mode?: number;
}

/** The files of one state of a home: a folder, a checkpoint, or bytes in memory. Paths are relative to the home. */
export interface Home {
  /** Every file at or under `folder`, sorted. */
  list(folder: string): string[];
  /** Undefined when nothing is there; a failure when what is there can't or mustn't be read. */
  bytes(path: string): Buffer | ReadFailure | undefined;
  /** Undefined when nothing is there. Without it, a folder is there if it holds a file. */
  status?(path: string): PathStatus | undefined;
  /** The SHA-256 of what `bytes` gives, where that is known without reading the file. */
  knownHash?(path: string): string | undefined;
}

export interface Document {
  path: string;
  /** Empty when they could not be read. */
  bytes: Buffer;
  result: ReadResult;
}

/** A file as its user means it. */
export interface Content {
  decoder: string;
  view: TreeView;
  /** The rules that made the view, which also say how it compares. */
  rules: ContentRule[];
}
export type ContentResult = Content | { error: ReadFailure };

/** A home with its files read, each at most once. Undefined always means that the file is absent. */
export interface Documents {
  /** The rules that they are read under. */
  readonly rules?: RuleBook;
  status?(path: string): PathStatus | undefined;
  /** Every document at or under `folder`, sorted, without the companion files that are part of one. */
  list(folder: string): string[];
  /** The SHA-256 of the file's bytes followed by its companions'; empty when they could not be read. */
  digest(path: string): string | undefined;
  read(path: string): Promise<Document | undefined>;
  content(path: string): Promise<ContentResult | undefined>;
}
