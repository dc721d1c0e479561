// <item oor:path="/org.example/Save"><prop oor:name="Auto"><value>true</value></prop></item> is /org.example/Save/Auto.
import type { Element, Json } from '../../../kernel/index.js';
import { malformed } from '../../read-failures.js';
import { attribute, childElements, wholeText } from '../../tree/elements.js';
import type { Dialect } from '../dialect.js';

/** A path spells a set's member with its type, as `Factory['text']`, where a node has the name alone. */
const MEMBER = /\/[^/[\]]*\['([^']*)'\]/g;

export const registryDialect: Dialect = {
  accepts: (_document, text) => text.trimStart().startsWith('<'),
  read({ result }) {
    if (!result.shape) throw malformed('XML', result.error.cause);
    if (result.shape !== 'tree' || result.view.root.name !== 'oor:items' || result.view.truncated)
      throw malformed('as a registry', 'it is no whole list of items');
    const values = new Map<string, Json>();
    for (const item of childElements(result.view.root, 'item'))
      collect(item, (attribute(item, 'oor:path') ?? '').replace(MEMBER, '/$1'), values);
    return { values };
  },
};

function collect(owner: Element, key: string, values: Map<string, Json>): void {
  if (attribute(owner, 'oor:op') === 'remove') values.set(key, '(removed)');
  for (const child of childElements(owner)) {
    if (child.name !== 'value') collect(child, `${key}/${attribute(child, 'oor:name') ?? ''}`, values);
    else values.set(key, childElements(child, 'it').map(wholeText).join(', ') || wholeText(child));
  }
}
