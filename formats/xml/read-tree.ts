import {
  UnreadableError,
  type Element,
  type JsonObject,
  type Limits,
  type ReadRequest,
  type TreeView,
} from '../../src/kernel/index.js';
import { sha256 } from '../../src/toolkit/hashes.js';
import { scaledByElements } from '../../src/toolkit/memory-budget.js';
import { countOccurrences } from '../../src/toolkit/text/occurrences.js';
import { TreeBuilder, type PiecesBySpace } from './build-tree.js';
import { decodeStretch, decodeXml, undecodedXml } from './decode.js';
import { expandEntities } from './entities.js';
import { PrePass, type Outline } from './pre-pass.js';
import { readProlog } from './prolog.js';
import { Recent } from './recent.js';
import { Shapes } from './shapes.js';
import { offerMore } from '../../src/toolkit/tree/truncated.js';

const ATTRIBUTES_IN_A_TAG = 10_000;
const CROWDED_TAG = new RegExp(`<(?:[^<>"']+(?:"[^<"]*"|'[^<']*')){${ATTRIBUTES_IN_A_TAG + 1}}`, 'y');
const ATTRIBUTES_PER_ELEMENT = 3;
const VALUES_PER_ELEMENT = 3;
const REFERENCES_PER_VALUE = 2;
const CHARACTERS_PER_VALUE = 50;
const LARGE_DOCUMENT = 200_000;

// Versions of a document are mostly alike, and most entries of an archive are equal. Both are weighed in values.
const smallDocuments = new Recent<TreeView>(500_000);
const piecesByName = new Recent<PiecesBySpace>(16_000_000);

interface Source {
  text: string;
  /** Where the prolog ends. */
  start: number;
  doctype?: JsonObject;
  /** Of a text that is still bytes: the same source, decoded. */
  decoded?: () => Source;
}

export function readTree(request: ReadRequest): TreeView {
  const source = undecoded(request) ?? prepare(request);
  refuseCrowdedTags(source.text, source.start);
  const values = estimateValues(source, request);
  request.spend(values);
  const weight = values + source.text.length / CHARACTERS_PER_VALUE;
  const { name, limits } = request;
  if (source.text.length > LARGE_DOCUMENT) {
    const view = parseLarge(source, limits, name, weight);
    if (view.truncated) offerMore(view, (elements) => parseLarge(source, { ...limits, elements }, `${name}\0`, weight));
    return view;
  }
  const key = sha256(JSON.stringify(request.limits), request.bytes);
  const view = smallDocuments.take(key) ?? parseSmall(source, limits);
  smallDocuments.put(key, view, weight + VALUES_PER_ELEMENT);
  return view;
}

function undecoded({ bytes }: ReadRequest): Source | undefined {
  const text = bytes.length > LARGE_DOCUMENT ? undecodedXml(bytes) : undefined;
  if (text === undefined || text.length <= LARGE_DOCUMENT || text.includes('<!DOCTYPE')) return undefined;
  const start = readProlog(text).end;
  return { text, start, decoded: () => ({ text: decodeStretch(text), start }) };
}

function prepare(request: ReadRequest): Source {
  const decoded = decodeXml(request.bytes);
  const { end, doctype, entities } = readProlog(decoded);
  const text =
    entities.size > 0 ? decoded.slice(0, end) + expandEntities(decoded.slice(end), entities, request.spend) : decoded;
  return { text, start: end, doctype };
}

/** The verifier's parser builds all of a tag's attributes before anything could stop it, so both look first. */
function refuseCrowdedTags(text: string, from: number): void {
  for (let start = text.indexOf('<', from), next; start >= 0; start = next) {
    // Only a long stretch without another tag can be one.
    next = text.lastIndexOf('<', start + ATTRIBUTES_IN_A_TAG);
    if (next > start) continue;
    next = text.indexOf('<', start + 1);
    CROWDED_TAG.lastIndex = start;
    if (CROWDED_TAG.test(text)) {
      throw new UnreadableError('too_many', `a tag holds more than the limit of ${ATTRIBUTES_IN_A_TAG} attributes`);
    }
  }
}

function estimateValues({ text, start }: Source, { limits }: ReadRequest): number {
  const body = text.slice(start);
  const elements = Math.min(countOpenings(body), limits.elements);
  const attributes = Math.min(countOccurrences(body, '='), scaledByElements(ATTRIBUTES_PER_ELEMENT, limits));
  return VALUES_PER_ELEMENT * elements + attributes + Math.floor(countOccurrences(body, '&') / REFERENCES_PER_VALUE);
}

function countOpenings(text: string): number {
  let count = 0;
  for (let at = text.indexOf('<'); at >= 0; at = text.indexOf('<', at + 1)) if (text[at + 1] !== '/') count++;
  return count;
}

function parseSmall(source: Source, limits: Limits): TreeView {
  const prePass = prePassOf(source, limits);
  return viewOf(new TreeBuilder(source.text, String).build(prePass.outline()).root, source, prePass);
}

function parseLarge(source: Source, limits: Limits, name: string, weight: number): TreeView {
  const { text, decoded } = source;
  const shapes = new Shapes();
  const prePass = prePassOf(source, limits, shapes);
  const outline = decoded ? outlineOfBytes(prePass) : prePass.outline();
  if (!outline) return parseLarge(decoded!(), limits, name, weight);
  const key = `${decoded ? 'bytes' : 'characters'} ${name}`;
  const builder = new TreeBuilder(text, decoded ? decodeStretch : String, shapes, piecesByName.take(key));
  const { root, pieces } = builder.build(outline);
  piecesByName.put(key, pieces, weight);
  return viewOf(root, source, prePass);
}

/** Undefined where it takes the characters to tell whether the document is well formed, or to say where it is not. */
function outlineOfBytes(prePass: PrePass): Outline | undefined {
  try {
    const outline = prePass.outline();
    return prePass.hasOnlyAsciiMarkup ? outline : undefined;
  } catch (error) {
    if (error instanceof UnreadableError) return undefined;
    throw error;
  }
}

function prePassOf({ text, start }: Source, limits: Limits, shapes?: Shapes): PrePass {
  return new PrePass(text, start, { ...limits, attributes: scaledByElements(ATTRIBUTES_PER_ELEMENT, limits) }, shapes);
}

function viewOf(root: Element, { doctype }: Source, { truncated }: PrePass): TreeView {
  return { root, ...(doctype && { doctype }), truncated };
}
