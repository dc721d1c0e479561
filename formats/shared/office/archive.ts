import { UnreadableError, type Document, type Element, type Entry, type TreeView } from '../../../src/kernel/index.js';
import { withUsualPrefixes } from './namespaces.js';

/** A zip's entries by name. It is empty for any other document. */
export class Archive {
  readonly entries = new Map<string, Entry>();

  constructor({ result }: Document) {
    if (result.shape === 'entries') for (const entry of result.view.entries) this.entries.set(entry.name, entry);
  }

  /** The root of an XML entry, if it is there and can be read. */
  peek(name: string): Element | undefined {
    const entry = this.entries.get(name);
    return entry?.shape === 'tree' ? withUsualPrefixes((entry.view as TreeView).root) : undefined;
  }

  /** The same, but a damaged entry must not pass for an absent one. An empty entry is as good as absent. */
  xml(name: string): Element | undefined {
    const entry = this.entries.get(name);
    const root = this.peek(name);
    if (root || !entry || entry.size === 0) return root;
    const failure = entry.view_error ?? { code: 'malformed', cause: 'it is not XML' };
    throw new UnreadableError(failure.code === 'binary' ? 'malformed' : failure.code, `${name}: ${failure.cause}`);
  }

  /** Enough of an entry's SHA-256 to tell pictures apart. */
  hash(name: string): string | undefined {
    return this.entries.get(name)?.sha256?.slice(0, 16);
  }
}
