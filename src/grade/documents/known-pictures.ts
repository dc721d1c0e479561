// A content view knows a document's picture by the hash of its bytes, but a writer may store the same picture again.
import {
  UnreadableError,
  type Baselines,
  type ContentResult,
  type Document,
  type Documents,
  type Element,
  type Entry,
} from '../../kernel/index.js';
import { openPicture } from '../../toolkit/pictures/open-picture.js';
import { showSame } from '../../toolkit/pictures/same-picture.js';
import { remembered } from '../../toolkit/remembering.js';
import type { ReadSettings } from './read-bytes.js';

const HASH_LENGTH = 16;
const MOST_COMPARED = 16;

export function pictureEntries(document: Document | undefined): Entry[] {
  const entries = document?.result.shape === 'entries' ? document.result.view.entries : [];
  return entries.filter(({ name, sha256 }) => sha256 && /\.(?:png|jpe?g)$/i.test(name) && !/thumbnail/i.test(name));
}

/** The attempt, in which a picture that shows what one of a baseline's does has that one's hash. */
export function withKnownPictures(
  settings: ReadSettings,
  attempt: Documents,
  { seed, demonstration }: Baselines,
  isCompared: (path: string) => boolean,
): Documents {
  const contents = new Map<string, Promise<ContentResult | undefined>>();
  async function content(path: string): Promise<ContentResult | undefined> {
    const result = await attempt.content(path);
    const own = result && 'view' in result ? await attempt.read(path) : undefined;
    if (!own || !result || 'error' in result || pictureEntries(own).length === 0 || !isCompared(path)) return result;
    const known = [await demonstration.read(path), await seed.read(path)].filter((one) => one !== undefined);
    const hashes = await knownHashes(settings, own, known);
    return hashes.size ? { ...result, view: { ...result.view, root: rehashed(result.view.root, hashes) } } : result;
  }
  return {
    rules: attempt.rules,
    status: attempt.status?.bind(attempt),
    list: (folder) => attempt.list(folder),
    digest: (path) => attempt.digest(path),
    read: (path) => attempt.read(path),
    content: (path) => remembered(contents, path, () => content(path)),
  };
}

async function knownHashes(settings: ReadSettings, own: Document, known: Document[]): Promise<Map<string, string>> {
  const notIn = (documents: Document[], one: Document): Entry[] => {
    const held = new Set(documents.flatMap(pictureEntries).map(({ sha256 }) => sha256));
    return pictureEntries(one)
      .filter(({ sha256 }) => !held.has(sha256))
      .slice(0, MOST_COMPARED);
  };
  const hashes = new Map<string, string>();
  const strange = notIn(known, own);
  for (const baseline of strange.length ? known : []) {
    const missing = notIn([own], baseline);
    const [ours, theirs] = missing.length ? [await unpacked(settings, own), await unpacked(settings, baseline)] : [];
    for (const { name, sha256 } of strange) {
      const hash = sha256!.slice(0, HASH_LENGTH);
      const twin = !hashes.has(hash) && missing.find((other) => areAlike(theirs?.get(other.name), ours?.get(name)));
      if (twin) hashes.set(hash, twin.sha256!.slice(0, HASH_LENGTH));
    }
  }
  return hashes;
}

function areAlike(known: Buffer | undefined, found: Buffer | undefined): boolean {
  try {
    const [wanted, picture] = [known && openPicture(known), found && openPicture(found)];
    // An attempt must not cost more to decode than a baseline does.
    const isAffordable = wanted && picture && picture.width * picture.height <= 4 * wanted.width * wanted.height;
    return Boolean(isAffordable && showSame(wanted.pixels(), picture.pixels()));
  } catch (error) {
    if (error instanceof UnreadableError) return false;
    throw error;
  }
}

/** A view keeps no entry's bytes, so the archive's reader is asked for them again. */
async function unpacked({ registry, limits }: ReadSettings, document: Document): Promise<Map<string, Buffer>> {
  const { path: name, bytes } = document;
  const [wanted, entries] = [new Set(pictureEntries(document).map((entry) => entry.name)), new Map<string, Buffer>()];
  const reader = registry.all('formatReader').find((one) => one.accepts(name, bytes));
  await reader?.read({
    ...{ name, bytes, limits, companions: {}, within: [], spend: () => undefined },
    readInner(inner, data) {
      if (wanted.has(inner)) entries.set(inner, data);
      return Promise.resolve({ format: 'binary', error: { code: 'binary', cause: 'it was not read' } });
    },
  });
  return entries;
}

function rehashed({ name, attributes, children }: Element, hashes: Map<string, string>): Element {
  return {
    name,
    attributes: Object.fromEntries(
      Object.entries(attributes).map(([field, value]) => [field, hashes.get(value) ?? value]),
    ),
    children: children.map((child) => (typeof child === 'string' ? child : rehashed(child, hashes))),
  };
}
