import { withoutTrailingSpaces } from '../../src/toolkit/text/spaces.js';
export type KeyFileLine =
  | { kind: 'group'; name: string }
  | { kind: 'key'; key: string; value: string }
  | { kind: 'comment'; text: string }
  | { kind: 'other' };

const UNINDENTED_LINE = /[^ \t\r\n][^\r\n]*/g;
const INDENT = /^[ \t]+/;

/** Says what each line that is not blank holds, as GLib reads it: a value is raw, and keeps its trailing spaces. */
export function* scanKeyFile(text: string): Generator<KeyFileLine> {
  for (const [line] of text.matchAll(UNINDENTED_LINE)) yield classify(line);
}

function classify(line: string): KeyFileLine {
  if (line.startsWith('#') || line.startsWith(';')) return { kind: 'comment', text: line };
  if (line.startsWith('[')) {
    const header = withoutTrailingSpaces(line);
    return header.endsWith(']') ? { kind: 'group', name: header.slice(1, -1) } : { kind: 'other' };
  }
  const equals = line.indexOf('=');
  if (equals < 1) return { kind: 'other' };
  return {
    kind: 'key',
    key: withoutTrailingSpaces(line.slice(0, equals)),
    value: line.slice(equals + 1).replace(INDENT, ''),
  };
}
