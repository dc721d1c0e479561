import type { FormatReader, Reading, ReadRequest } from '../../src/kernel/index.js';
import { decodeText } from '../../src/toolkit/text/encodings.js';
import { setOwn } from '../../src/toolkit/own-keys.js';
import { malformed, pastLimit } from '../../src/toolkit/read-failures.js';
import { formatByName, opening } from '../text/detection.js';
import { countLines } from '../text/lines.js';
import { readOrText } from '../text/reader.js';
import { scanKeyFile } from './scan-lines.js';

const SAMPLE_LINES = 1000;
const VALUES_PER_LINE = 3;

export const keyFileReader: FormatReader = {
  name: 'keyfile',
  accepts(name, bytes) {
    const named = formatByName(name);
    if (named === 'text' || !/^[[#;$A-Za-z]/.test(opening(bytes))) return false;
    const kinds = kindsOfFirstLines(decodeText(bytes) ?? '');
    return !kinds.has('other') && kinds.has('group') && (kinds.has('key') || named === 'keyfile');
  },
  read: (request) => readOrText(request, () => readGroups(request)),
};

function kindsOfFirstLines(text: string): Set<string> {
  const kinds: string[] = [];
  for (const { kind } of scanKeyFile(text)) {
    if (kinds.push(kind) === SAMPLE_LINES || kind === 'other') break;
  }
  return new Set(kinds);
}

function readGroups({ bytes, limits, spend }: ReadRequest): Reading {
  const text = decodeText(bytes) ?? '';
  const lines = countLines(text);
  if (lines > limits.elements) throw pastLimit('elements', limits.elements);
  spend(VALUES_PER_LINE * lines);
  return { format: 'keyfile', shape: 'groups', view: { groups: groupsOf(text) }, text };
}

/** Repeated groups merge, the last of a repeated key wins, and keys before any header are in the group `""`. */
function groupsOf(text: string): Record<string, Record<string, string>> {
  const groups = new Map<string, Record<string, string>>();
  let name = '';
  for (const line of scanKeyFile(text)) {
    if (line.kind === 'other') throw malformed('as a key file', 'a line is neither a header, a key nor a comment');
    if (line.kind === 'comment') continue;
    if (line.kind === 'group') name = line.name;
    const group = groups.get(name) ?? {};
    groups.set(name, group);
    if (line.kind === 'key') setOwn(group, line.key, line.value);
  }
  return Object.fromEntries(groups);
}
