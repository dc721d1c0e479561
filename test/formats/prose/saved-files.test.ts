import { expect } from 'chai';
import type { Element } from '../../../src/kernel/index.js';
import { descendants, wholeText } from '../../../src/toolkit/tree/elements.js';
import { decodeInBoth } from '../drawings.js';
import { fixture, testPairs } from './documents.js';

describe('text documents and slides that applications saved', () => {
  testPairs({
    "ignores the first save of another program's DOCX": [
      fixture('report.python-docx.docx'),
      fixture('report.resaved.docx'),
    ],
    'reads a DOCX saved as ODT alike': [fixture('report.python-docx.docx'), fixture('report.saved-as.odt')],
    'reads flat ODF alike': [fixture('club.odt'), fixture('club.saved-as.fodt')],
    "sees no change where LibreOffice saves another program's PPTX": [
      fixture('harvest.python-pptx.pptx'),
      fixture('harvest.resaved.pptx'),
    ],
    'sees only what LibreOffice changes as it saves an ODP as PPTX': [
      fixture('regatta.odp'),
      fixture('regatta.saved-as.pptx'),
      'paragraph align',
      'cell fill',
    ],
  });

  const found = (tree: Element, tag: string, name?: string) =>
    descendants(tree, tag).flatMap((one) => (name ? (one.attributes[name] ?? []) : wholeText(one)));

  for (const name of ['club.odt', 'club.saved-as.docx', 'club.saved-as.abw']) {
    it(`finds every part of ${name}`, async () => {
      const tree = (await decodeInBoth([fixture(name)]))[0]!;
      expect(found(tree, 'header')).to.deep.equal(['Head']);
      expect(found(tree, 'footnote')).to.deep.equal(['A footnote']);
      expect(found(tree, 'endnote')).to.deep.equal(['An endnote']);
      expect(found(tree, 'comment', 'value')).to.deep.equal(['A comment']);
      expect(found(tree, 'bookmark', 'name')).to.deep.equal(['here']);
      expect(found(tree, 'field', 'kind')).to.deep.equal(['page number', 'date']);
      expect(found(tree, 'run', 'link')).to.deep.equal(['https://example.org/']);
      expect(found(tree, 'image', 'hash')).to.deep.equal(['2d7af49051c81eb2', '5f6b97c41de3add7']);
      expect(found(tree, 'cell', 'fill')).to.deep.equal(['#ccffcc']);
      expect(found(tree, 'cell', 'row_span')).to.deep.equal(['2']);
      expect(found(tree, 'cell', 'column_span')).to.deep.equal(['2']);
      expect(found(tree, 'shape')).to.include('In a frame');
      expect(found(tree, 'index')).to.have.length(1);
      expect(found(tree, 'page_break')).to.have.length(1);
    });
  }

  it('finds every part of a presentation', async () => {
    const tree = (await decodeInBoth([fixture('harvest.python-pptx.pptx')]))[0]!;
    expect(found(tree, 'slide', 'title')).to.deep.equal(['Harvest', 'Crops', 'Shapes', 'Table']);
    expect(found(tree, 'slide', 'hidden')).to.deep.equal(['false', 'false', 'false', 'true', 'false']);
    expect(found(tree, 'slide', 'background')).to.include('#ffffc8');
    expect(found(tree, 'notes')).to.deep.equal(['Say hello']);
    expect(found(tree, 'shape', 'role')).to.include.members(['subtitle', 'body', 'text box', 'ellipse', 'line']);
    expect(found(tree, 'shape', 'rotation')).to.deep.equal(['330']);
    expect(found(tree, 'cell')).to.deep.equal(['t00', 't01', 't10', 't11']);
    expect(found(tree, 'chart')).to.deep.equal(['S a b 1 2.5']);
  });
});
