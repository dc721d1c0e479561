import type { Document, Json } from '../../kernel/index.js';

/** A file's settings as one flat list of keys. */
export interface StoredSettings {
  values: Map<string, Json>;
  /** The defaults that the file itself notes. */
  defaults?: Map<string, Json>;
}

/** One way to write settings down. */
export interface Dialect {
  accepts(document: Document, text: string): boolean;
  /** May throw an `UnreadableError`. */
  read(document: Document, text: string): StoredSettings;
}
