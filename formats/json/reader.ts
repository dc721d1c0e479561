import type { FormatReader } from '../../src/kernel/index.js';
import { decodeText } from '../../src/toolkit/encodings.js';
import { parseJson } from '../../src/toolkit/json-text.js';
import { formatByName, opening } from '../text/detection.js';
import { readOrText } from '../text/reader.js';

export const jsonReader: FormatReader = {
  name: 'json',
  accepts(name, bytes) {
    // A lone number or string is as good a text as it is JSON, so the name decides.
    const start = formatByName(name) === 'json' ? /^[^<]/ : /^[[{]/;
    return start.test(opening(bytes)) && decodeText(bytes) !== undefined;
  },
  read(request) {
    const text = decodeText(request.bytes) ?? '';
    return readOrText(request, () => ({ format: 'json', shape: 'value', view: parseJson(text, request.limits), text }));
  },
};
