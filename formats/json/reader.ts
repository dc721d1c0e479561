import type { FormatReader, Reading, ReadRequest } from '../../src/kernel/index.js';
import { decodeText } from '../../src/toolkit/text/encodings.js';
import { parseJson } from '../../src/toolkit/text/json-text.js';
import { countOccurrences } from '../../src/toolkit/text/occurrences.js';
import { formatByName, opening } from '../text/detection.js';
import { readOrText } from '../text/reader.js';

const VALUES_PER_MEMBER = 2;

export const jsonReader: FormatReader = {
  name: 'json',
  accepts(name, bytes) {
    // A lone number or string is as good a text as it is JSON, so the name decides.
    const start = formatByName(name) === 'json' ? /^[^<]/ : /^[[{]/;
    return start.test(opening(bytes)) && decodeText(bytes) !== undefined;
  },
  read: (request) => readOrText(request, () => readValue(request)),
};

function readValue({ bytes, limits, spend }: ReadRequest): Reading {
  const text = decodeText(bytes) ?? '';
  const members = countOccurrences(text, '[') + countOccurrences(text, '{') + countOccurrences(text, ',');
  spend(VALUES_PER_MEMBER * Math.min(members, limits.elements));
  return { format: 'json', shape: 'value', view: parseJson(text, limits), text };
}
