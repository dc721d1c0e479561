import {
  UnreadableError,
  type ContentDecoder,
  type Document,
  type Element,
  type Limits,
  type ReadResult,
  type TreeNode,
  type TreeView,
} from '../../../src/kernel/index.js';
import { identical } from '../../../src/toolkit/meaning/comparison/identical.js';
import type { Stored } from '../../../src/toolkit/meaning/stored/stored-values.js';
import { element, isElement } from '../../../src/toolkit/tree/elements.js';
import { localName } from '../../../src/toolkit/tree/naming/index.js';
import { trailOf } from '../../../src/toolkit/tree/places.js';
import { remembered } from '../../../src/toolkit/remembering.js';

/** Says whether a decoder takes no notice of a stored value: it gives the same tree without it, and with another. */
export function unseenBy(decoder: ContentDecoder, document: Document, limits: Limits): (stored: Stored) => boolean {
  let shown: Element | undefined;
  const decodesAlike = (stored: Stored, value: string | undefined): boolean => {
    try {
      shown ??= decoder.decode(document, limits);
      return identical(
        shown,
        decoder.decode({ ...document, result: rewritten(document.result, stored, value) }, limits),
      );
    } catch (error) {
      if (error instanceof UnreadableError) return false;
      throw error;
    }
  };
  return (stored) =>
    decodesAlike(stored, undefined) && (stored.value === undefined || decodesAlike(stored, otherThan(stored.value)));
}

function otherThan(value: string): string {
  if (/^(?:true|on|1)$/.test(value)) return value === '1' ? '0' : 'false';
  if (/^(?:false|off|0)$/.test(value)) return value === '0' ? '1' : 'true';
  return /[0-9]/.test(value) ? value.replace(/[0-9]/, (digit) => String((Number(digit) + 3) % 10)) : `${value}x`;
}

/** The file with another value in each place, or with none. An element that goes leaves what it holds. */
function rewritten(result: ReadResult, { sites, attribute }: Stored, value: string | undefined): ReadResult {
  const targets = new Set(sites.map(({ place }) => place.element));
  // A place may hold a copy of an element that was left unparsed, so the way down goes by index.
  const ways = new Map<Element, Map<number, Element>>();
  for (const { element, parent, index } of sites.flatMap(({ place }) => trailOf(place)))
    if (parent) remembered(ways, parent.element, () => new Map<number, Element>()).set(index, element);
  const rewrite = (node: Element): TreeNode[] => {
    const way = ways.get(node);
    if (!way && !targets.has(node)) return [node];
    const children = node.children.flatMap((child, index) => (way?.has(index) ? rewrite(way.get(index)!) : child));
    if (!targets.has(node)) return [{ ...node, children }];
    if (attribute === undefined || (attribute === 'val' && value === undefined)) return children;
    const key =
      Object.keys(node.attributes).find((one) => localName(one) === attribute) ??
      node.name.replace(/[^:]*$/, attribute);
    const { [key]: _, ...others } = node.attributes;
    return [{ ...node, attributes: value === undefined ? others : { ...others, [key]: value }, children }];
  };
  const inView = (view: TreeView): TreeView => ({
    ...view,
    root: rewrite(view.root).find(isElement) ?? element('empty'),
  });
  if (result.shape === 'tree') return { ...result, view: inView(result.view) };
  if (result.shape !== 'entries') return result;
  const entries = result.view.entries.map((entry) =>
    entry.shape === 'tree' ? { ...entry, view: inView(entry.view as TreeView) } : entry,
  );
  return { ...result, view: { ...result.view, entries } };
}
