import type { Limits } from './limits.js';
import type { Json, ReadResult } from './views.js';

export interface ReadRequest {
  /** The file's or entry's name. It only breaks a tie, and never becomes a path. */
  name: string;
  bytes: Buffer;
  limits: Limits;
  /** The bytes of the files named by `companions`, by suffix. */
  companions: Record<string, Buffer>;
  /** The formats that these bytes were unpacked from, outermost first. */
  within: string[];
  /** Reads unpacked bytes through the registry. */
  readInner(name: string, bytes: Buffer): Promise<ReadResult>;
  /**
   * Call it before building a view of about so many values, of some 100 bytes each. One file's entries share a
   * budget, and past it this throws an `UnreadableError`.
   */
  spend: (values: number) => void;
}

export interface WriteRequest {
  name: string;
  /** The file as it was, and the view that was read from it. */
  bytes: Buffer;
  original: Json;
  /** The changed view, which shares with the original all that is the same. */
  view: Json;
  /** Writes unpacked bytes through the registry. */
  writeInner: (request: Omit<WriteRequest, 'writeInner'>) => Promise<Buffer | undefined>;
}

/** Turns bytes into a view. It is faithful and judges nothing. */
export interface FormatReader {
  name: string;
  /** Suffixes of the files beside a document that are part of it, such as a database's log. */
  companions?: string[];
  /** Its files read as the one document that they hold. */
  wraps?: boolean;
  /** Readers are asked in order, and the first that accepts reads. */
  accepts(name: string, bytes: Buffer): boolean;
  /** May throw an `UnreadableError`. */
  read(request: ReadRequest): ReadResult | Promise<ReadResult>;
  /** Turns a changed view back into bytes, so that an application can draw an audit's states. Undefined if it can't. */
  write?(request: WriteRequest): Buffer | undefined | Promise<Buffer | undefined>;
  /** The path of the Python module that does the same in an exported verifier; built-in ones need none. */
  python?: string;
}
