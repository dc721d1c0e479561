import { expect } from 'chai';
import { zipOf } from '../../formats/make-files.js';
import { misgraded } from '../../helpers/misgraded.js';

const sheet = (length: number, ...widths: number[]) =>
  zipOf([
    {
      name: 'Document.xml',
      data: `<Document SchemaVersion="4">
        <Objects Count="1"><Object type="Spreadsheet::Sheet" name="Spreadsheet" id="1"/></Objects>
        <ObjectData Count="1"><Object name="Spreadsheet"><Properties Count="2">
          <Property name="cells" type="Spreadsheet::PropertySheet">
            <Cells Count="1"><Cell address="A1" content="${length}"/></Cells>
          </Property>
          <Property name="columnWidths" type="Spreadsheet::PropertyColumnWidths">
            <ColumnInfo Count="${widths.length}">${widths.map((width) => `<Column name="A" width="${width}"/>`).join('')}</ColumnInfo>
          </Property>
        </Properties></Object></ObjectData>
      </Document>`,
    },
  ]);

describe("FreeCAD's profile", () => {
  it('lets the spreadsheet note a column width, but not one that hides the column', async () => {
    const saves = { seed: sheet(40), end: sheet(55), right: [sheet(55, 133)], wrong: [sheet(55, 0), sheet(50, 133)] };
    expect(await misgraded('Documents/a.FCStd', 'Set A1 to 55.', saves, 'freecad')).to.deep.equal([]);
  });
});
