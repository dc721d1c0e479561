import type { ContentDecoder, Element, Limits } from '../../src/kernel/index.js';
import { element } from '../../src/toolkit/tree/elements.js';
import { pastLimit } from '../../src/toolkit/read-failures.js';
import { pointFields } from './curves.js';
import { entitiesOf } from './entities.js';
import { decodeCharacters } from './escapes.js';
import { penFields } from './pen.js';
import { DxfRecord, opensAsDxf, readRecords, written } from './records.js';
import { DXF_RULES } from './rules.js';

/** The blocks that a program makes for itself: the two spaces, and each dimension's picture. */
const AUTOMATIC_BLOCK = /^[*$](?:model_space|paper_space|d[0-9]*$)/;
/** By the header's number. A drawing that names no unit is taken to be in millimetres. */
const UNITS = ['millimetres', 'inches', 'feet', 'miles', 'millimetres', 'centimetres', 'metres', 'kilometres'];

/** A DXF drawing of any version as its layers, blocks and entities. */
export const dxfDecoder: ContentDecoder = {
  name: 'dxf',
  accepts: ({ result }) => result.shape === 'lines' && opensAsDxf(result.view.lines),
  decode: ({ result }, limits) => drawing(result.shape === 'lines' ? readRecords(result.view) : [], limits),
  rules: DXF_RULES,
};

function drawing(records: DxfRecord[], limits: Limits): Element {
  if (records.length > limits.elements) throw pastLimit('elements', limits.elements);
  const layers = new Map([['0', layer('0')]]);
  const blocks: Element[] = [];
  const entities: Element[] = [];
  let section = '';
  /** Where entities go: to the drawing, to a block, or nowhere. */
  let holder: Element['children'] | undefined;
  for (const [index, record] of records.entries()) {
    if (record.type === 'SECTION' || record.type === 'ENDSEC') {
      section = record.text(2);
      holder = section === 'ENTITIES' ? entities : undefined;
    } else if (section === 'TABLES' && record.type === 'LAYER') {
      const name = decodeCharacters(record.text(2));
      layers.set(name, layer(name, record));
    } else if (section === 'BLOCKS' && (record.type === 'BLOCK' || record.type === 'ENDBLK')) {
      const name = decodeCharacters(record.text(2));
      const block = element('block', { name, ...pointFields(record.point(10)) });
      holder = record.type === 'BLOCK' && !AUTOMATIC_BLOCK.test(name.toLowerCase()) ? block.children : undefined;
      if (holder) blocks.push(block);
    } else if (holder && record.type !== 'VERTEX') {
      for (const entity of entitiesOf(record, verticesAfter(records, index))) {
        holder.push(entity);
        // A layer that is only used comes into being, and a save then lists it.
        const name = entity.attributes.layer ?? '0';
        if (!layers.has(name)) layers.set(name, layer(name));
      }
    }
  }
  return element('drawing', { units: unitsOf(records) }, [...layers.values(), ...blocks, ...entities]);
}

function verticesAfter(records: DxfRecord[], index: number): DxfRecord[] {
  let end = index + 1;
  while (records[end]?.type === 'VERTEX') end++;
  return records.slice(index + 1, end);
}

function layer(name: string, record = new DxfRecord('LAYER')): Element {
  return element('layer', {
    name,
    ...penFields(record),
    hidden: String(record.hasFlag(70, 1) || record.number(62) < 0),
    locked: String(record.hasFlag(70, 4)),
    printed: String(record.number(290, 1) !== 0),
  });
}

function unitsOf(records: DxfRecord[]): string {
  const header = records.find((record) => record.type === 'SECTION' && record.text(2) === 'HEADER');
  const code =
    header
      ?.split(9)
      .find((variable) => variable.text(9) === '$INSUNITS')
      ?.number(70) ?? 0;
  return UNITS[code] ?? `unit ${written(code)}`;
}
