import type { FormatReader, ReadRequest, TreeView } from '../../src/kernel/index.js';
import { decodeText } from '../../src/toolkit/encodings.js';
import { formatByName, opening } from '../text/detection.js';
import { readOrText } from '../text/reader.js';
import { buildTree } from './build-tree.js';
import { decodeXml } from './decode.js';
import { expandEntities } from './entities.js';
import { PrePass } from './pre-pass.js';
import { readProlog } from './prolog.js';

export const xmlReader: FormatReader = {
  name: 'xml',
  accepts(name, bytes) {
    const start = opening(bytes);
    const named = formatByName(name) === 'xml';
    if (start.startsWith('<?xml') || (named && start.startsWith('<'))) return true;
    return (start.startsWith('<') || (named && start !== '')) && decodeText(bytes) !== undefined;
  },
  read(request) {
    const declaresItself = opening(request.bytes).startsWith('<?xml');
    return readOrText(request, () => ({ format: 'xml', shape: 'tree', view: readTree(request) }), declaresItself);
  },
};

function readTree({ bytes, limits }: ReadRequest): TreeView {
  const source = decodeXml(bytes);
  const { end, doctype, entities } = readProlog(source);
  const text = entities.size > 0 ? source.slice(0, end) + expandEntities(source.slice(end), entities) : source;
  const prePass = new PrePass(text, end, limits);
  const root = buildTree(text, prePass.outline());
  return { root, ...(doctype && { doctype }), truncated: prePass.truncated };
}
