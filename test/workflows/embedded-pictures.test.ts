import { expect } from 'chai';
import { zipOf } from '../formats/make-files.js';
import { barn, jpegOf, marked, pngOf } from '../helpers/pictures.js';
import { exported, gradedByBoth, homeWith, imported } from '../helpers/workbench.js';

const file = 'Documents/a.odt';
const NAMESPACES = ['office', 'text', 'drawing', 'manifest']
  .map((name) => `xmlns:${name.replace('drawing', 'draw')}="urn:oasis:names:tc:opendocument:xmlns:${name}:1.0"`)
  .join(' ');

function letter(text: string, name: string, picture: Buffer) {
  const image = `<draw:frame><draw:image xmlns:xlink="http://www.w3.org/1999/xlink" xlink:href="${name}"/></draw:frame>`;
  const body = `<office:body><office:text><text:p>${text}</text:p><text:p>${image}</text:p></office:text></office:body>`;
  const entries = {
    mimetype: 'application/vnd.oasis.opendocument.text',
    'content.xml': `<office:document-content ${NAMESPACES}>${body}</office:document-content>`,
    [name]: picture,
  };
  return { [file]: zipOf(Object.entries(entries).map(([entry, data]) => ({ name: entry, data }))) };
}

describe('a picture in a document', () => {
  it('is the same when it is stored again, and not when a detail is added', async () => {
    const capture = await imported(
      letter('Monday', 'Pictures/a.png', pngOf(barn)),
      letter('Friday', 'Pictures/a.png', pngOf(barn)),
    );
    const bundle = await exported(capture, undefined, { prompt: 'Change Monday to Friday.', taskName: 'day' });
    const attempts = [jpegOf(barn), jpegOf(marked(barn))].map((bytes) =>
      homeWith(letter('Friday', 'Pictures/b.jpg', bytes)),
    );
    expect((await gradedByBoth(bundle, attempts)).map(({ passed }) => passed)).to.deep.equal([true, false]);
  });
});
