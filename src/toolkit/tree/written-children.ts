import type { Element, TreeNode } from '../../kernel/index.js';

// The XML view drops the space in `<p><b>one</b> <i>two</i></p>` as layout. A document's reader sees two words.
const written = new WeakMap<TreeNode[], TreeNode[]>();

/** The elements among `children`. The single spaces between them are remembered. */
export function onlyElements(children: TreeNode[]): TreeNode[] {
  const elements = children.filter((child) => typeof child !== 'string');
  if (children.includes(' '))
    written.set(
      elements,
      children.filter((child) => typeof child !== 'string' || child === ' '),
    );
  return elements;
}

/** An element's children, with the single spaces between them that the XML view leaves out. */
export function writtenChildren({ children }: Element): TreeNode[] {
  return written.get(children) ?? children;
}

/** The children, each as `change` gives it, with those spaces still remembered. The same list if none changed. */
export function mapWrittenChildren({ children }: Element, change: (child: TreeNode) => TreeNode): TreeNode[] {
  let changed: TreeNode[] | undefined;
  children.forEach((child, index) => {
    const made = change(child);
    if (made !== child) (changed ??= [...children])[index] = made;
  });
  const [result, spaced] = [changed ?? children, written.get(children)];
  let next = 0;
  if (changed && spaced)
    written.set(
      result,
      spaced.map((child) => (typeof child === 'string' ? child : result[next++]!)),
    );
  return result;
}
