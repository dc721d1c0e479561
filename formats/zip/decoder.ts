import {
  UnreadableError,
  type ContentDecoder,
  type Element,
  type Entry,
  type LinesView,
  type Reading,
} from '../../src/kernel/index.js';
import { element } from '../../src/toolkit/tree/elements.js';
import { jsonDecoder, valueTree } from '../json/decoder.js';
import { groupsTree, keyFileDecoder } from '../keyfile/decoder.js';
import { refuseDamagedPackage } from '../shared/office/damaged-package.js';
import { linesTree, refuseManyLines } from '../text/decoder.js';
import { LINE_ROLES } from '../text/roles.js';
import { plainTree } from '../xml/decoder.js';
import { pictureHashOf } from './picture-entries.js';
import { openingOf } from './small-entries.js';

const ENTRY = '/archive/entry';

/** `<archive><entry name="a.xml">…its tree…</entry><entry name="b.png" sha256="…"/></archive>` */
export const archiveDecoder: ContentDecoder = {
  name: 'archive',
  accepts: ({ result }) => result.shape === 'entries',
  decode(document, limits) {
    refuseDamagedPackage(document);
    const { result } = document;
    const files = result.shape === 'entries' ? result.view.entries.filter(({ name }) => !name.endsWith('/')) : [];
    refuseManyLines(
      files.reduce((sum, { shape, view }) => sum + (shape === 'lines' ? (view as LinesView).lines.length : 0), 0),
      limits,
    );
    return element(
      'archive',
      {},
      files.sort((a, b) => Number(a.name > b.name) - Number(a.name < b.name)).map(entryElement),
    );
  },
  rules: [
    { rule: 'identify', at: ENTRY, by: ['name'], label: '{name}' },
    { rule: 'unordered', at: ENTRY, reason: "the order of an archive's entries means nothing" },
    { rule: 'derived', at: ENTRY, fields: ['opening', 'picture'], reason: 'the hash covers it' },
    ...jsonDecoder.rules,
    ...keyFileDecoder.rules,
    ...LINE_ROLES,
  ],
  generic: true,
};

function entryElement(entry: Entry): Element {
  const { name, sha256, view_error: failure } = entry;
  const tree = entry.shape && treeOf(entry as unknown as Reading);
  if (tree) return element('entry', { name }, [tree]);
  if (sha256 === null)
    throw new UnreadableError(failure?.code ?? 'not_read', `its entry ${name}: ${failure?.cause ?? 'it was not read'}`);
  const [opening, picture] = [openingOf(entry), pictureHashOf(entry)];
  return element('entry', { name, sha256, ...(opening && { opening }), ...(picture && { picture }) });
}

function treeOf({ shape, view }: Reading): Element | undefined {
  if (shape === 'tree') return plainTree(view.root);
  if (shape === 'lines') return linesTree(view.lines);
  if (shape === 'groups') return groupsTree(view);
  return shape === 'value' ? valueTree(view) : undefined;
}
