// rea can read a package that has lost its manifest. LibreOffice calls it corrupt, and so the user has no document.
import type { Document, Element, Entry } from '../../../src/kernel/index.js';
import { byName, remembered } from '../../../src/toolkit/remembering.js';
import { isElement } from '../../../src/toolkit/tree/elements.js';
import { Archive } from './archive.js';
import { skeleton } from '../../../src/toolkit/tree/unparsed.js';

const MANY_CHILDREN = 16;
const XML_PART = /\.(?:xml|rels)$/;

/** What makes an application refuse any zipped office document. */
export function packageFaults(document: Document): string[] {
  const { result } = document;
  const entries = result.shape === 'entries' ? result.view.entries : [];
  const archive = new Archive(document);
  return entries.flatMap((entry) => {
    if (archive.entries.get(entry.name) !== entry) return `it has two entries named ${entry.name}`;
    if (isDamaged(entry)) return `its entry ${entry.name} is damaged`;
    const root = entry.shape === 'tree' ? (entry.view as { root: Element }).root : undefined;
    const prefix = root && remembered(undeclared, root, () => undeclaredPrefix(root, new Set(['', 'xml', 'xmlns'])));
    return prefix ? `its entry ${entry.name} uses the prefix ${prefix} without declaring it` : [];
  });
}

/** An entry that is only too large for rea is not. */
function isDamaged({ name, size, shape, sha256, view_error: error }: Entry): boolean {
  if (error?.code === 'malformed') return sha256 === null || XML_PART.test(name);
  return XML_PART.test(name) && size > 0 && (shape ? shape !== 'tree' : error?.code === 'binary');
}

/** Each tree is looked through once, though a draft and its export ask several times. */
const undeclared = new WeakMap<Element, string | undefined>();
const prefixOf = byName((name) => name.slice(0, Math.max(0, name.indexOf(':'))));

function undeclaredPrefix(source: Element, outer: ReadonlySet<string>): string | undefined {
  let own: Set<string> | undefined;
  for (const name in source.attributes)
    if (prefixOf(name) === 'xmlns') (own ??= new Set(outer)).add(name.slice('xmlns:'.length));
  const declared = own ?? outer;
  if (!declared.has(prefixOf(source.name))) return prefixOf(source.name);
  for (const name in source.attributes) if (!declared.has(prefixOf(name))) return prefixOf(name);
  const samples = source.children.length > MANY_CHILDREN ? new WeakSet<Element>() : undefined;
  for (const child of source.children) {
    const names = isElement(child) && skeleton(child);
    if (!names || samples?.has(names)) continue;
    if (names !== child) samples?.add(names);
    const prefix = undeclaredPrefix(names, declared);
    if (prefix) return prefix;
  }
  return undefined;
}
