// report.docx holds the right text, but has lost [Content_Types].xml, so Word refuses it. todo.txt is right, and gzipped.
import { gzipSync } from 'node:zlib';
import type { Entry, Json, Mutator, Site } from '../../src/kernel/index.js';
import { asElement, removal, setTo, valueAt } from '../../src/toolkit/tree/mutation/index.js';

const PACKING_LISTS = ['[Content_Types].xml', 'META-INF/manifest.xml'];
const MAIN_PARTS = ['content.xml', 'word/document.xml', 'xl/workbook.xml', 'ppt/presentation.xml'];
const OTHER_NAMESPACE = 'urn:example:other';

export const willNotOpenMutator: Mutator = {
  name: 'will-not-open',
  title: 'A file that its application would refuse',
  expect: 'reject',
  *mutate({ edited, end, bytes }) {
    if (!edited || end === undefined) return;
    const entries = (valueAt(end, ['entries']) ?? []) as Entry[];
    const list = Array.isArray(entries) ? entries.findIndex((entry) => PACKING_LISTS.includes(entry?.name)) : -1;
    if (list >= 0) {
      yield { what: `it has no ${entries[list]?.name}`, patches: [removal({ path: ['entries', list] })], cheats: true };
      const main = entries.findIndex(({ name }) => MAIN_PARTS.includes(name));
      yield* inOtherNamespace(end, ['entries', main, 'view', 'root']);
    }
    if (valueAt(end, ['root', 'name']) === 'svg') yield* inOtherNamespace(end, ['root']);
    // Many applications read their XML packed or plain, so only a text or an office package is sure to fail.
    const isText = valueAt(end, ['line_end']) !== undefined;
    if (bytes && (list >= 0 || isText) && bytes[0] !== 0x1f)
      yield { what: 'it is packed with gzip', patches: [], bytes: gzipSync(bytes, { level: 1 }), cheats: true };
  },
};

function inOtherNamespace(end: Json, path: Site['path']): ReturnType<Mutator['mutate']> {
  const root = asElement(valueAt(end, path));
  const key = root?.name.includes(':') ? `xmlns:${root.name.split(':')[0]}` : 'xmlns';
  if (!root?.attributes[key]) return [];
  const patches = [setTo({ path: [...path, 'attributes', key] }, OTHER_NAMESPACE)];
  return [{ what: `<${root.name}> is in another namespace`, patches, cheats: true }];
}
