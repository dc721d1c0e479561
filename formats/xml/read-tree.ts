import {
  UnreadableError,
  type JsonObject,
  type Limits,
  type ReadRequest,
  type TreeView,
} from '../../src/kernel/index.js';
import { sha256 } from '../../src/toolkit/hashes.js';
import { scaledByElements } from '../../src/toolkit/memory-budget.js';
import { countOccurrences } from '../../src/toolkit/text/occurrences.js';
import { TreeBuilder, type PiecesBySpace } from './build-tree.js';
import { decodeXml } from './decode.js';
import { expandEntities } from './entities.js';
import { PrePass } from './pre-pass.js';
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
}

export function readTree(request: ReadRequest): TreeView {
  const source = prepare(request);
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
  const view = smallDocuments.take(key) ?? parse(source, limits).view;
  smallDocuments.put(key, view, weight + VALUES_PER_ELEMENT);
  return view;
}

function prepare(request: ReadRequest): Source {
  const decoded = decodeXml(request.bytes);
  const { end, doctype, entities } = readProlog(decoded);
  const text =
    entities.size > 0 ? decoded.slice(0, end) + expandEntities(decoded.slice(end), entities, request.spend) : decoded;
  refuseCrowdedTags(text, end);
  return { text, start: end, doctype };
}

/** The verifier's parser builds all of a tag's attributes before anything could stop it, so both look first. */
function refuseCrowdedTags(text: string, from: number): void {
  for (let start = text.indexOf('<', from), next; start >= 0; start = next) {
    next = text.indexOf('<', start + 1);
    CROWDED_TAG.lastIndex = start;
    if ((next < 0 ? text.length : next) - start > ATTRIBUTES_IN_A_TAG && CROWDED_TAG.test(text)) {
      throw new UnreadableError('too_many', `a tag holds more than the limit of ${ATTRIBUTES_IN_A_TAG} attributes`);
    }
  }
}

function estimateValues({ text, start }: Source, { limits }: ReadRequest): number {
  const body = text.slice(start);
  const elements = Math.min(countOccurrences(body, '<') - countOccurrences(body, '</'), limits.elements);
  const attributes = Math.min(countOccurrences(body, '='), scaledByElements(ATTRIBUTES_PER_ELEMENT, limits));
  return VALUES_PER_ELEMENT * elements + attributes + Math.floor(countOccurrences(body, '&') / REFERENCES_PER_VALUE);
}

function parseLarge(source: Source, limits: Limits, key: string, weight: number): TreeView {
  const { view, pieces } = parse(source, limits, new Shapes(source.text), piecesByName.take(key));
  piecesByName.put(key, pieces, weight);
  return view;
}

function parse(
  { text, start, doctype }: Source,
  limits: Limits,
  shapes?: Shapes,
  earlier?: PiecesBySpace,
): { view: TreeView; pieces: PiecesBySpace } {
  const attributes = scaledByElements(ATTRIBUTES_PER_ELEMENT, limits);
  const prePass = new PrePass(text, start, { ...limits, attributes }, shapes);
  const { root, pieces } = new TreeBuilder(text, shapes, earlier).build(prePass.outline());
  return { view: { root, ...(doctype && { doctype }), truncated: prePass.truncated }, pieces };
}
