import type { FormatReader, TreeView } from '../../src/kernel/index.js';
import { decodeText } from '../../src/toolkit/text/encodings.js';
import { isJsonObject } from '../../src/toolkit/tree/json-values.js';
import { formatByName, opening } from '../text/detection.js';
import { readOrText } from '../text/reader.js';
import { readTree } from './read-tree.js';
import { writeTree } from './write-tree.js';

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
  write: ({ view }) => (isJsonObject(view) && view.root ? writeTree(view as TreeView) : undefined),
};
