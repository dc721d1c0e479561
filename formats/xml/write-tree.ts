import type { TreeNode, TreeView } from '../../src/kernel/index.js';
import { writtenChildren } from '../../src/toolkit/tree/written-children.js';

const escaped = (text: string, marks: RegExp): string => text.replace(marks, (mark) => `&#${mark.charCodeAt(0)};`);

/** The view as XML. What a view leaves out is lost: comments, the doctype and the layout between elements. */
export function writeTree({ root }: TreeView): Buffer {
  const pieces = ['<?xml version="1.0" encoding="UTF-8"?>\n'];
  const write = (node: TreeNode): void => {
    if (typeof node === 'string') return void pieces.push(escaped(node, /[&<>\r]/g));
    const attributes = Object.entries(node.attributes).map(
      ([key, value]) => ` ${key}="${escaped(value, /[&<"\t\r\n]/g)}"`,
    );
    pieces.push(`<${node.name}${attributes.join('')}>`);
    writtenChildren(node).forEach(write);
    pieces.push(`</${node.name}>`);
  };
  write(root);
  return Buffer.from(pieces.join(''));
}
