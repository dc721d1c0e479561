import type { Element, Json, TreeNode, ValueChange } from '../../kernel/index.js';
import { compactJson } from '../../toolkit/tree/json-values.js';

export const LONGEST_VALUE = 600;

export function cutText(text: string, longest: number): string {
  if (text.length <= longest) return text;
  return `${text.slice(0, longest - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}

/** One end of a change as a draft shows it: a scalar, compact XML or compact JSON, and null where there is none. */
export function compactEnd(change: ValueChange, end: 'before' | 'after'): Json {
  const value = change[end] ?? null;
  if (typeof value === 'string') return cutText(value, LONGEST_VALUE);
  if (typeof value !== 'object' || value === null) return value;
  const isXml = change.target === 'element' || (change.target === 'order' && !change.list);
  return cutText(isXml ? compactXml(value as Element) : compactJson(value, LONGEST_VALUE), LONGEST_VALUE);
}

export function startTag({ name, attributes, children }: Element): string {
  const written = Object.entries(attributes).map(
    ([key, value]) => ` ${key}="${escaped(value).replaceAll('"', '&quot;')}"`,
  );
  return `<${name}${written.join('')}${children.length > 0 ? '>' : '/>'}`;
}

/** Stops soon after the length that is shown, however large the element. */
function compactXml(node: TreeNode, room = LONGEST_VALUE): string {
  if (typeof node === 'string') return escaped(node);
  let xml = startTag(node);
  for (const child of node.children) {
    if (xml.length > room) return xml;
    xml += compactXml(child, room - xml.length);
  }
  return node.children.length > 0 ? `${xml}</${node.name}>` : xml;
}

function escaped(text: string): string {
  return text
    .slice(0, LONGEST_VALUE + 1)
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;');
}
