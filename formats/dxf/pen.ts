import { written, type DxfRecord, type Fields } from './records.js';

const BY_BLOCK = 0;
const BY_LAYER = 256;
/** Colour 7 is black on paper and white on a dark screen. */
const FIRST_COLOURS = ['#ff0000', '#ffff00', '#00ff00', '#00ffff', '#0000ff', '#ff00ff', '#000000'];

/** The colour, line type and line width of an entity, or of a layer, which has nothing to take them from. */
export function penFields(record: DxfRecord): Fields {
  const isLayer = record.type === 'LAYER';
  const type = record.text(6, isLayer ? 'continuous' : 'bylayer').toLowerCase();
  const width = record.number(370, isLayer ? -3 : -1);
  const inherited = width === -1 ? 'by layer' : width === -2 ? 'by block' : 'default';
  return {
    colour: colourOf(record, Math.abs(record.number(62, isLayer ? 7 : BY_LAYER))),
    line_type: type.replace(/^by(?=layer$|block$)/, 'by '),
    line_width: width > 0 ? written(width / 100) : inherited,
  };
}

function colourOf(record: DxfRecord, index: number): string {
  const exact = Math.floor(record.number(420, -1));
  if (exact >= 0) return `#${(exact % 0x1000000).toString(16).padStart(6, '0')}`;
  if (index === BY_LAYER || index === BY_BLOCK) return index === BY_LAYER ? 'by layer' : 'by block';
  return FIRST_COLOURS[index - 1] ?? `index ${written(index)}`;
}
