import type { FormatReader } from '../../src/kernel/index.js';
import { decodeText } from '../../src/toolkit/encodings.js';
import { setOwn } from '../../src/toolkit/own-keys.js';
import { pastLimit } from '../../src/toolkit/read-failures.js';
import { formatByName, opening } from '../text/detection.js';
import { countLines } from '../text/lines.js';
import { scanKeyFile } from './scan-lines.js';

export const keyFileReader: FormatReader = {
  name: 'keyfile',
  accepts(name, bytes) {
    const named = formatByName(name);
    if (named === 'text' || !/^[[#;$A-Za-z]/.test(opening(bytes))) return false;
    const kinds = kindsOfLines(decodeText(bytes) ?? '');
    return !kinds.has('other') && kinds.has('group') && (kinds.has('key') || named === 'keyfile');
  },
  read({ bytes, limits }) {
    const text = decodeText(bytes) ?? '';
    if (countLines(text) > limits.lines) throw pastLimit('lines', limits.lines);
    return { format: 'keyfile', shape: 'groups', view: { groups: groupsOf(text, limits.elements) }, text };
  },
};

function kindsOfLines(text: string): Set<string> {
  const kinds = new Set<string>();
  for (const { kind } of scanKeyFile(text)) {
    kinds.add(kind);
    if (kind === 'other') break;
  }
  return kinds;
}

/** Repeated groups merge, the last of a repeated key wins, and keys before any header are in the group `""`. */
function groupsOf(text: string, limit: number): Record<string, Record<string, string>> {
  const groups = new Map<string, Record<string, string>>();
  let name = '';
  let count = 0;
  for (const line of scanKeyFile(text)) {
    if (line.kind === 'comment') continue;
    if (++count > limit) throw pastLimit('elements', limit);
    if (line.kind === 'group') name = line.name;
    const group = groups.get(name) ?? {};
    groups.set(name, group);
    if (line.kind === 'key') setOwn(group, line.key, line.value);
  }
  return Object.fromEntries(groups);
}
