// {"nodes": [{"uid": "5f…", "data": {"Name": "Ada"}, "children": ["9c…"]}]} reads as
// <nodes uid="5f…" data.Name="Ada">, with <children>9c…</children> in it. The other inferences go by tags and attributes.
import type { ContentRule, Element, Inference, Samples } from '../../src/kernel/index.js';
import { remembered } from '../../src/toolkit/remembering.js';
import { childElements, ownText } from '../../src/toolkit/tree/elements.js';
import { namesKey } from '../../src/toolkit/tree/naming/vocabulary.js';
import { isToken } from './shared/labels.js';

const SCALARS = ['string', 'number', 'boolean', 'null'];
const TAG = /^(?!(?:string|number|boolean|null|object|array|run)$)[A-Za-z_][\w-]*$/;
const evidence = 'each object of the list has a key of its own';

export const jsonRecordsInference: Inference = {
  name: 'json-records',
  infer(samples) {
    if (samples.saves.isApplicationState || !['object', 'array'].includes(samples.saves.end.name)) return [];
    const lists = listsIn(samples);
    const named = (test: (item: Element) => boolean): [string, Element[]][] =>
      [...lists].filter(([, items]) => items.length > 0 && items.every(test));
    const records = named((item) => item.name === 'object' && keyOf(item) !== undefined);
    const keys = new Set(records.flatMap(([, items]) => items.map(keyOf)));
    const links = named((item) => item.name === 'string' && keys.has(ownText(item)));
    return [
      ...links.map(([name]): ContentRule => {
        return { rule: 'rename', at: `array[@key=${name}]/string`, to: name, evidence: 'each is the key of a record' };
      }),
      ...records.flatMap(([name]) => recordRules(name)),
    ];
  },
};

/** The items of all the lists that share a name. */
function listsIn(samples: Samples): Map<string, Element[]> {
  const lists = new Map<string, Element[]>();
  for (const { element } of samples.placesOf('array')) {
    const name = element.attributes.key ?? '';
    if (!TAG.test(name)) continue;
    const items = remembered(lists, name, (): Element[] => []);
    for (const item of childElements(element)) items.push(item);
  }
  return lists;
}

function keyOf(record: Element): string | undefined {
  return childElements(record)
    .filter(({ attributes }) => namesKey(attributes.key ?? ''))
    .map(ownText)
    .find(isToken);
}

function recordRules(name: string): ContentRule[] {
  const scalarsIn = (holder: string): string[] => SCALARS.map((type) => `${holder}/${type}`);
  const rest = [`${name}/array`, `${name}/object`];
  return [
    { rule: 'rename', at: `array[@key=${name}]/object`, to: name, evidence },
    // A value under the name "key" would replace the name of the object that holds it.
    { rule: 'field', at: scalarsIn(`${name}/object`).map((at) => `${at}[!@key=key]`), named_by: 'key', evidence },
    { rule: 'field', at: [...scalarsIn(name), `${name}/object[!>*]`], named_by: 'key', evidence },
    { rule: 'identify', at: rest, by: ['key'], fixed: true, label: '{key}', evidence },
    { rule: 'unordered', at: rest, evidence },
  ];
}
