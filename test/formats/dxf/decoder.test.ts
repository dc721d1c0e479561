import { expect } from 'chai';
import { dxfDecoder } from '../../../formats/dxf/decoder.js';
import { childElements, wholeText } from '../../../src/toolkit/tree/elements.js';
import { decodeInBoth, drawing, testPairs } from '../drawings.js';

/** `0=POINT 10=3` stands for the four lines that a file holds. */
function dxf(part: string) {
  if (part.includes('\n')) return part;
  const section = part.startsWith('0=LAYER') ? 'TABLES' : part.startsWith('0=BLOCK') ? 'BLOCKS' : 'ENTITIES';
  return `0=SECTION 2=${part.startsWith('9=') ? 'HEADER' : section} ${part} 0=ENDSEC 0=EOF `.replace(/[= ]+/g, '\n');
}

describe('the DXF content view', () => {
  describe('is the same for', () => {
    testPairs(dxfDecoder, dxf, {
      "a script's file and LibreCAD's save of it": [drawing('panel.dxf'), drawing('panel-librecad.dxf')],
      'another order, handles and spelled-out defaults': [
        '0=POINT 10=1 0=CIRCLE 40=2.0',
        '0=CIRCLE 5=4F 8=0 6=ByLayer 62=256 370=-1 40=1.99999999 0=POINT 10=1',
      ],
      'a line drawn the other way': ['0=LINE 10=1 20=0 11=1 21=5', '0=LINE 10=0.99999999 20=5 11=1 21=0'],
      'a closed polyline from another corner, the other way round': [
        '0=LWPOLYLINE 70=1 10=0 20=0 42=0.5 10=4 20=0 10=4 20=3',
        '0=POLYLINE 70=1 0=VERTEX 10=4 20=3 0=VERTEX 10=4 20=0 42=-0.5 0=VERTEX 10=0 20=0 0=SEQEND',
      ],
      'angles a turn apart': ['0=ARC 40=1 50=-90 51=360', '0=ARC 40=1 50=270 51=0'],
      'an ellipse from its other axis': [
        '0=ELLIPSE 11=4 40=0.5 41=0 42=1',
        '0=ELLIPSE 21=2 40=2 41=-1.5707963 42=-0.5707963',
      ],
      'another current layer': ['9=$CLAYER 8=0', '9=$CLAYER 8=NOTES 9=$INSUNITS 70=4'],
      "a dimension's own block": ['', '0=BLOCK 2=*D1 0=LINE 11=5 0=ENDBLK'],
    });
  });

  describe('differs narrowly for', () => {
    testPairs(dxfDecoder, dxf, {
      'what LibreCAD loses of an R12 drawing, and nothing else': [
        drawing('bracket.dxf'),
        drawing('bracket-librecad.dxf'),
        'layer colour',
        'layer hidden',
        'layer line_type',
      ],
      'a radius': ['0=CIRCLE 40=3', '0=CIRCLE 40=3.01', 'circle radius'],
      'an entity drawn twice': ['0=POINT', '0=POINT 0=POINT', 'added point'],
      'the other part of a circle': ['0=ARC 50=0 51=90', '0=ARC 50=90 51=0', 'arc start_angle', 'arc end_angle'],
      'an exploded polyline': ['0=LWPOLYLINE 10=0 20=0 10=4 20=0', '0=LINE 11=4', 'line polyline'],
      'a frozen layer': ['0=LAYER 2=A 70=0', '0=LAYER 2=A 70=1', 'layer hidden'],
      "a layer's colour": ['0=LAYER 2=A 62=1', '0=LAYER 2=A 62=1 420=16711681', 'layer colour'],
      'what a block holds': ['0=BLOCK 2=B 0=POINT 0=ENDBLK', '0=BLOCK 2=B 0=POINT 20=1 0=ENDBLK', 'point y'],
      'an entity of an unknown kind': ['0=MESH 5=A 10=1', '0=MESH 5=B 10=2', 'entity groups'],
      'the unit': ['9=$INSUNITS 70=4', '9=$INSUNITS 70=1', 'drawing units'],
    });
  });

  it('reads texts as they are shown', async () => {
    const [bracket, panel] = await decodeInBoth([drawing('bracket.dxf'), drawing('panel.dxf')]);
    expect(wholeText(childElements(bracket!, 'text')[0]!)).to.equal('Träger ⌀10 45° ±1');
    expect(wholeText(childElements(panel!, 'text')[0]!)).to.equal('First line\nSecond bold °');
  });

  it('has no view of a drawing that is cut short or out of step, and leaves other text alone', async () => {
    const whole = dxf('0=POINT 10=1');
    const [cut, shifted, other] = await decodeInBoth([
      whole.slice(0, -6),
      whole.replace('POINT\n', ''),
      '0\nSECTION\n',
    ]);
    expect([cut!.error, shifted!.error]).to.deep.equal(['malformed', 'malformed']);
    expect(other!.name).to.not.be.oneOf(['drawing', undefined]);
  });
});
