import fs from 'node:fs';
import path from 'node:path';
import { WORKBOOK_RULES } from '../../../formats/shared/spreadsheet/rules.js';
import type { ContentRule, Element, Limits } from '../../../src/kernel/index.js';
import { PACKAGE_ROOT } from '../../../src/package-root.js';
import { compareTrees } from '../../../src/toolkit/meaning/comparison/compare-trees.js';
import { Meaning } from '../../../src/toolkit/meaning/comparison/meaning.js';
import { sayDifference } from '../../../src/toolkit/meaning/comparison/wording.js';
import { descendants } from '../../../src/toolkit/tree/elements.js';
import { expectSoundContent, runVectors } from '../../conformance/run-vectors.js';
import { zipOf } from '../make-files.js';

export const FIXTURES = path.join(PACKAGE_ROOT, 'test/fixtures/spreadsheets');
export const fixture = (name: string) => fs.readFileSync(path.join(FIXTURES, name));

/** Each file's content view or failure. */
export async function decodeInBoth(files: (string | Buffer)[], name = 'book', limits: Partial<Limits> = {}) {
  const vectors = files.map((file) => ({ name, files: { [name]: file }, contents: { [name]: null }, limits }));
  return (await runVectors(vectors)).map(({ typescript }, index) => {
    expectSoundContent(typescript.contents[name], `file ${index}`);
    return typescript.contents[name] as Element & { error?: string };
  });
}

export function differences(before: Element, after: Element, rules: ContentRule[] = WORKBOOK_RULES) {
  return compareTrees(before, after, rules).map((difference) => sayDifference(difference, new Meaning(rules)));
}

export const members = (root: Element, tag: string) => descendants(root, tag).map(({ attributes }) => attributes);

const escaped = (text: string) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('"', '&quot;');

const ODS_STYLES = {
  bold: '<style:text-properties fo:font-weight="bold"/>',
  normal: '<style:text-properties fo:font-weight="normal" fo:color="#000000"/>',
  red: '<style:table-cell-properties fo:background-color="#ff0000"/>',
  RED: '<style:table-cell-properties fo:background-color="#FF0000"/>',
  middle: '<style:table-cell-properties style:vertical-align="middle"/>',
};

/** A flat OpenDocument spreadsheet whose one sheet holds `table`. */
export function ods(table: string, sheet = 'S') {
  const styles = Object.entries(ODS_STYLES).map(
    ([name, properties]) => `<style:style style:name="${name}" style:family="table-cell">${properties}</style:style>`,
  );
  return `<office:document><office:automatic-styles>${styles.join('')}</office:automatic-styles><office:body>
    <office:spreadsheet><table:table table:name="${escaped(sheet)}">${table}</table:table></office:spreadsheet>
    </office:body></office:document>`;
}

export const row = (cells: string, repeats = 1) =>
  `<table:table-row table:number-rows-repeated="${repeats}">${cells}</table:table-row>`;
export const cell = (attributes = '', text = '') =>
  `<table:table-cell ${attributes}>${text && `<text:p>${text}</text:p>`}</table:table-cell>`;
export const styled = (style: string, text = '', repeats = 1) =>
  cell(`table:style-name="${style}" table:number-columns-repeated="${repeats}"`, text);
export const formula = (text: string, result?: number) =>
  cell(
    `table:formula="of:=${escaped(text)}"${result === undefined ? '' : ` office:value-type="float" office:value="${result}"`}`,
  );

/** A workbook whose one worksheet holds `sheet`. Style 1 is a date, 2 is bold, 3 is "not bold" and 4 is filled. */
export function xlsx(sheet: string, name = 'S', settings = '') {
  const relationships = (...targets: [string, string][]) =>
    `<Relationships>${targets.map(([kind, to]) => `<Relationship Id="${kind}" Type="x/${kind}" Target="${to}"/>`).join('')}</Relationships>`;
  const parts = {
    '_rels/.rels': relationships(['officeDocument', 'book.xml']),
    '_rels/book.xml.rels': relationships(['worksheet', 'sheet.xml'], ['styles', 'styles.xml']),
    'book.xml': `<workbook>${settings}<sheets><sheet name="${escaped(name)}" r:id="worksheet"/></sheets></workbook>`,
    'sheet.xml': `<worksheet>${sheet}</worksheet>`,
    'styles.xml': `<styleSheet><fonts><font/><font><b/></font><font><b val="0"/></font></fonts>
      <fills><fill/><fill><patternFill patternType="solid"><fgColor rgb="00FF0000"/></patternFill></fill></fills>
      <cellXfs><xf/><xf numFmtId="14"/><xf fontId="1"/><xf fontId="2"/><xf fillId="1"/></cellXfs></styleSheet>`,
  };
  return zipOf(Object.entries(parts).map(([name, data]) => ({ name, data })));
}

export const sheetData = (cells: string) => `<sheetData><row>${cells}</row></sheetData>`;

export function gnumeric(cells: string, name = 'S', rest = '') {
  return `<gnm:Workbook><gnm:Sheets><gnm:Sheet><gnm:Name>${escaped(name)}</gnm:Name>${rest}
    <gnm:Cells>${cells}</gnm:Cells></gnm:Sheet></gnm:Sheets></gnm:Workbook>`;
}
