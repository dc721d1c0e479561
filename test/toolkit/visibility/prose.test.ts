import { PROSE_RULES } from '../../../formats/shared/prose/rules.js';
import { docx, flatOdf, testPairs } from '../../formats/prose/documents.js';
import { testCauses } from './causes.js';

describe('what is plain to see on a slide', () => {
  const PAGE =
    '<style:page-layout style:name="L"><style:page-layout-properties fo:page-width="28cm" fo:page-height="16cm"/></style:page-layout>';
  const MASTER =
    '<office:master-styles><style:master-page style:name="M" style:page-layout-name="L"/></office:master-styles>';
  const at = (x: number, y: number, width: number, height: number) =>
    `svg:x="${x}cm" svg:y="${y}cm" svg:width="${width}cm" svg:height="${height}cm"`;
  const BODY = `<draw:frame presentation:class="outline" draw:style-name="old" ${at(1, 3, 26, 11)}><draw:text-box><text:p>Monday: the coast</text:p><text:p>Friday: schools</text:p></draw:text-box></draw:frame>`;
  const note = (box = at(2, 12, 8, 2), before = '') =>
    `<draw:frame draw:style-name="new" ${box}><draw:text-box>${before}<text:p>Draft figures</text:p></draw:text-box></draw:frame>`;
  const style = (name: string, { frame = 'draw:fill="none"', paragraph = '', text = '' }) =>
    `<style:style style:name="${name}" style:family="graphic"><style:graphic-properties draw:fill-color="#000080" ${frame}/><style:paragraph-properties ${paragraph}/><style:text-properties fo:font-size="24pt" ${text}/></style:style>`;
  const slide = (members: string, look = {}) =>
    flatOdf(
      `<draw:page draw:master-page-name="M">${BODY}${members}</draw:page>`,
      PAGE + style('old', {}) + style('new', look) + style('plate', PLATE),
      'presentation',
    ).replace('<office:body>', `${MASTER}<office:body>`);
  const shape = (tag: string, box: string) => `<draw:${tag} draw:style-name="plate" ${box}/>`;
  const PLATE = { frame: 'draw:fill="solid" draw:auto-grow-height="false"', text: 'fo:color="#ffffff"' };

  testCauses(PROSE_RULES, slide(note()), {
    'beside the bullets, in their frame': [slide(note(at(14, 3, 8, 2)))],
    'right under the bullets': [slide(note(at(1, 5.1, 8, 2)))],
    'printed on a bullet': [slide(note(at(1, 4, 8, 2))), 'overprinted'],
    'a plate over a bullet': [slide(note(at(1, 4, 8, 2)), PLATE), 'covered'],
    'a plate beside the bullets': [slide(note(at(10, 3, 17, 11)), PLATE)],
    'an ellipse over the bullets': [slide(note() + shape('ellipse', at(0, 2, 9, 4))), 'covered'],
    'a group over the bullets': [slide(`${note()}<draw:g>${shape('rect', at(0, 2, 9, 4))}</draw:g>`), 'covered'],
    'a frame that sticks out, with its words on the slide': [slide(note(at(20, 12, 14, 2)))],
    'words at the end of such a frame': [slide(note(at(21, 12, 9, 2)), { paragraph: 'fo:text-align="end"' }), 'page'],
    'a wide inset': [slide(note(), { frame: 'draw:fill="none" fo:padding-left="1.5cm"' })],
    'pushed off by an inset': [slide(note(), { frame: 'draw:fill="none" fo:padding-top="9cm"' }), 'page'],
    'pushed off by an indent': [slide(note(at(19, 12, 8, 2)), { paragraph: 'fo:margin-left="12cm"' }), 'page'],
    'pushed off by empty lines': [slide(note(undefined, '<text:p/>'.repeat(6))), 'page'],
    'pushed off its plate': [
      slide(note(at(12, 6, 8, 2)), { ...PLATE, frame: `${PLATE.frame} fo:padding-top="3cm"` }),
      ...['colour', 'overflow'],
    ],
    'tight letters': [slide(note(), { text: 'fo:letter-spacing="-1.5pt"' })],
    'piled letters': [slide(note(), { text: 'fo:letter-spacing="-5.5pt"' }), 'letter_spacing/font_size'],
    'lines lower than their letters': [slide(note(), { paragraph: 'fo:line-height="8pt"' }), 'line_spacing/font_size'],
  });
});

describe('what is plain to see in a text', () => {
  const line = (look = '') => `<w:p><w:pPr>${look}</w:pPr><w:r><w:t>Valley walk</w:t></w:r></w:p>`;
  const table = (look = '', own = '') =>
    `<w:tbl><w:tblPr>${own}</w:tblPr><w:tblGrid><w:gridCol w:w="1700"/></w:tblGrid><w:tr><w:tc>${line(look)}</w:tc></w:tr></w:tbl>`;
  const withFooter = (body: string, section = '', settings = '') =>
    docx(`${body}<w:sectPr><w:footerReference w:type="default" r:id="ftr"/>${section}</w:sectPr>`, {
      ftr: line(),
      settings,
    });
  const listed = (indent: number) =>
    docx(line('<w:numPr><w:numId w:val="1"/></w:numPr>'), {
      numbering: `<w:abstractNum w:abstractNumId="0"><w:lvl w:ilvl="0"><w:pPr><w:ind w:left="${indent}"/></w:pPr></w:lvl></w:abstractNum><w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>`,
    });

  testCauses(PROSE_RULES, withFooter(line() + table()), {
    'a footer that the first page lacks': [withFooter(line(), '<w:titlePg/>'), 'no_footer_on'],
    'a footer that even pages lack': [withFooter(line(), '', '<w:evenAndOddHeaders/>'), 'no_footer_on'],
    'a footer that the first page repeats': [
      withFooter(line(), '<w:footerReference w:type="first" r:id="ftr"/><w:titlePg/>'),
    ],
    'a quotation': [withFooter(line('<w:ind w:left="1440" w:right="1440"/>'))],
    'indents that meet': [withFooter(line('<w:ind w:left="5000" w:right="5000"/>')), 'indent_left+indent_right'],
    'an item that its list indents': [listed(720)],
    'an item that its list pushes off the page': [
      listed(-5000),
      'indent_left',
      'indent_left+indent_right',
      'indent_left+indent_first',
    ],
    'a table beside the page': [withFooter(table('', '<w:tblInd w:w="30000"/>')), 'indent'],
    'margins wider than their cells': [
      withFooter(table('', '<w:tblCellMar><w:left w:w="9000"/></w:tblCellMar>')),
      'inset',
    ],
    'black on a pattern of black': [
      withFooter(line('<w:shd w:val="pct95" w:color="000000" w:fill="FFFFFF"/>')),
      'colour',
    ],
    'an indent in a cell': [withFooter(table('<w:ind w:left="300"/>'))],
    'an indent out of its cell': [withFooter(table('<w:ind w:left="2000"/>')), 'narrowest'],
  });
});

describe("a slide's background", () => {
  const deck = (colour: string, opacity: string) =>
    flatOdf(
      '<draw:page draw:style-name="d"/>',
      `<style:style style:name="d" style:family="drawing-page"><style:drawing-page-properties draw:fill="solid" draw:fill-color="${colour}" draw:opacity="${opacity}"/></style:style>`,
      'presentation',
    );

  testPairs({
    'is white where it is transparent': [deck('#ffffff', '100%'), deck('#000080', '0%')],
    'is paler where it is half so': [deck('#000080', '100%'), deck('#000080', '50%'), 'slide background'],
  });
});
