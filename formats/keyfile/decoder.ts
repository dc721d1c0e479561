import type { ContentDecoder, Element, GroupsView } from '../../src/kernel/index.js';
import { element } from '../../src/toolkit/tree/elements.js';
import { withoutTrailingSpaces } from '../../src/toolkit/text/spaces.js';
import { LINE_ENDS_RULE, lineEnds } from '../text/decoder.js';
import { scanKeyFile } from './scan-lines.js';

const [GROUP, KEY] = ['keyfile/group', 'keyfile/group/key'];

/** `<keyfile><group name="Printer"><key name="Timeout">30</key></group><comment>; till 2</comment></keyfile>` */
export const keyFileDecoder: ContentDecoder = {
  name: 'keyfile',
  accepts: ({ result }) => result.shape === 'groups',
  decode({ result }) {
    const text = (result.shape && result.text) ?? '';
    const groups = new Map<string, Element>();
    const comments: Element[] = [];
    const groupNamed = (name: string): Element =>
      groups.get(name) ?? groups.set(name, element('group', { name })).get(name)!;
    let group: Element | undefined;
    for (const line of scanKeyFile(text)) {
      if (line.kind === 'group') group = groupNamed(line.name);
      if (line.kind === 'key') (group ?? groupNamed('')).children.push(keyElement(line.key, line.value));
      if (line.kind === 'comment') comments.push(element('comment', {}, [withoutTrailingSpaces(line.text)]));
    }
    return element('keyfile', lineEnds(text), [...groups.values(), ...comments]);
  },
  rules: [
    LINE_ENDS_RULE,
    { rule: 'identify', at: GROUP, by: ['name'], label: '[{name}]' },
    { rule: 'identify', at: KEY, by: ['name'], fixed: true, label: '{name}', join: ' ' },
    { rule: 'unordered', at: ['keyfile/*', KEY], reason: 'the order of groups and keys means nothing' },
  ],
  generic: true,
};

/** For an archive's entry, whose view has lost the comments. */
export function groupsTree({ groups }: GroupsView): Element {
  const keysOf = (keys: Record<string, string> = {}): Element[] =>
    Object.keys(keys)
      .sort()
      .map((key) => keyElement(key, keys[key] ?? ''));
  return element(
    'keyfile',
    {},
    Object.keys(groups)
      .sort()
      .map((name) => element('group', { name }, keysOf(groups[name]))),
  );
}

function keyElement(name: string, raw: string): Element {
  const value = withoutTrailingSpaces(raw);
  return element('key', { name }, value ? [value] : []);
}
