import type { ContentRule } from './content-rule.js';
import type { Document } from './documents.js';
import type { Limits } from './limits.js';
import type { Element } from './views.js';

/**
 * Turns a format's view into the tree that rules then make the content view of.
 * In that tree an element holds one string or only elements, never both. The tag `run` is kept for a stretch of a text.
 */
export interface ContentDecoder {
  name: string;
  /** Decoders are asked in order, and the first that accepts decodes. */
  accepts(document: Document): boolean;
  /** May throw an `UnreadableError`. */
  decode(document: Document, limits: Limits): Element;
  /** The format's own rules. They hold whichever application saved the file. */
  rules: ContentRule[];
  /** The rules that a document declares about itself, as a database does in its schema. They are fixed at export. */
  documentRules?(document: Document): ContentRule[];
  /** Why an application would refuse the file, though it can be decoded. Each is a clause, such as "it is not in UTF-8". */
  faults?(document: Document): string[];
  /** The wrapping readers, such as `gzip`, whose packing the format's applications undo. */
  wrappers?: string[];
  /** By a stored tag that holds text: the tag of a run inside it, where the tag alone doesn't tell the format. */
  innerRuns?: Record<string, string>;
  /** Of a built-in decoder: it skims a large document and keeps no XML, so it may read past the raw view's end. */
  streams?: boolean;
  /** The decoder only changes the view's shape, so what the tree means must come from a profile or inference. */
  generic?: boolean;
  /** Of a built-in decoder: the large libraries that it loads, which only a task that uses it carries. */
  libraries?: string[];
  /** No longer read: the verifier carries the decoder itself. */
  python?: string;
}
