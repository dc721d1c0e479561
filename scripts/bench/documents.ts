// Generated documents. The same size always gives the same bytes.
import { databaseOf, zipOf } from '../../test/formats/make-files.js';

const ITEMS = ['lamp', 'desk', 'chair', 'shelf', 'rug', 'mirror', 'clock'];
const ODF_PREFIXES = ['office', 'style', 'table', 'text']
  .map((prefix) => `xmlns:${prefix}="urn:oasis:names:tc:opendocument:xmlns:${prefix}:1.0"`)
  .concat('xmlns:calcext="urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0"')
  .concat('xmlns:fo="urn:oasis:names:tc:opendocument:xmlns:xsl-fo-compatible:1.0"')
  .join(' ');

const ODF_STYLES =
  '<office:automatic-styles><style:style style:name="Marked" style:family="table-cell">' +
  '<style:table-cell-properties fo:background-color="#ffff00"/></style:style></office:automatic-styles>';

export interface Order {
  code: string;
  item: string;
  quantity: number;
  price: number;
  /** In a sheet: the columns that its total multiplies, by default `CD`. Empty for no total. */
  factors?: string;
  /** In a sheet: its cells are yellow. */
  marked?: boolean;
  /** In a sheet's first row: the condition under which totals are highlighted. */
  highlight?: string;
}

export function orders(count: number): Order[] {
  return Array.from({ length: count }, (_, n) => ({
    code: `A-${100_000 + n}`,
    item: ITEMS[n % ITEMS.length]!,
    quantity: 1 + (n % 9),
    price: (100 + ((n * 7919) % 90_001)) / 100,
  }));
}

/** With the attributes that LibreOffice writes, which make most of the file. */
export function spreadsheet(rows: Order[], emptyRows = 0): Buffer {
  const cell = (type: string, shown: string | number, more = ''): string =>
    `<table:table-cell${more} office:value-type="${type}" calcext:value-type="${type}"><text:p>${shown}</text:p></table:table-cell>`;
  const number = (value: number, formula = ''): string => cell('float', value, `${formula} office:value="${value}"`);
  const written = rows.map(({ code, item, quantity, price, factors = 'CD', marked }, n) => {
    const product = [...factors].map((column) => `[.${column}${n + 1}]`).join('*');
    const total = factors && number(quantity * price, ` table:formula="of:=${product}"`);
    const cells = [cell('string', code), cell('string', item), number(quantity), number(price), total];
    const style = marked ? ' table:default-cell-style-name="Marked"' : '';
    return `<table:table-row table:style-name="ro1"${style}>${cells.join('')}</table:table-row>`;
  });
  if (emptyRows)
    written.push(
      `<table:table-row table:number-rows-repeated="${emptyRows}"><table:table-cell table:number-columns-repeated="1024"/></table:table-row>`,
    );
  const highlight = rows[0]?.highlight;
  if (highlight)
    written.push(
      `<calcext:conditional-formats><calcext:conditional-format calcext:target-range-address="Orders.E1:Orders.E${rows.length}">` +
        `<calcext:condition calcext:apply-style-name="Marked" calcext:value="${highlight}" calcext:base-cell-address="Orders.E1"/>` +
        '</calcext:conditional-format></calcext:conditional-formats>',
    );
  return odf('spreadsheet', `<table:table table:name="Orders">${written.join('')}</table:table>`);
}

export function report(rows: Order[]): Buffer {
  return odf('text', rows.map((order) => `<text:p>${sentence(order)}</text:p>`).join(''));
}

function odf(kind: string, body: string): Buffer {
  const content = `<office:document-content ${ODF_PREFIXES}>${ODF_STYLES}<office:body><office:${kind}>${body}</office:${kind}></office:body></office:document-content>`;
  return zipOf([
    { name: 'mimetype', data: `application/vnd.oasis.opendocument.${kind}`, method: 0 },
    { name: 'content.xml', data: content },
  ]);
}

export function drawing(rows: Order[]): string {
  const paths = rows.map(
    ({ code, quantity, price }) =>
      `<path id="${code}" d="m ${price},${quantity} 5,0 c 1,2 3,4 5,6 z" style="fill:#336699;stroke:#000;stroke-width:${quantity}"/>`,
  );
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1000 1000">\n${paths.join('\n')}\n</svg>\n`;
}

/** Only 63 of the lines differ. */
export function repeatedLines(rows: Order[]): string {
  return rows.map(({ item, quantity }) => `${quantity} of ${item}\n`).join('');
}

export function distinctLines(rows: Order[]): string {
  return rows.map((order) => `${sentence(order)}\n`).join('');
}

function sentence({ code, item, quantity, price }: Order): string {
  return `Order ${code} is for ${quantity} of ${item} at ${price}.`;
}

export function separatedValues(rows: Order[]): string {
  return ['code,item,quantity,price', ...rows.map((order) => Object.values(order).join(',')), ''].join('\n');
}

export function database(rows: Order[]): Buffer {
  const values = rows.map(({ code, quantity }) => `('${code}',${quantity})`);
  return databaseOf(
    `CREATE TABLE orders(code TEXT PRIMARY KEY, quantity INTEGER); INSERT INTO orders VALUES ${values.join()}`,
  );
}

/** A format that no decoder or profile knows, so its rules are inferred. */
export function unknownXml(rows: Order[]): string {
  const items = ITEMS.map((name, n) => `<item id="${n + 1}" name="${name}"/>`);
  const records = rows.map(
    ({ code, item, quantity, price }, n) =>
      `<order id="${n + 1}" name="${code}" item-id="${ITEMS.indexOf(item) + 1}" modified="2024-03-01T09:30:00">\n` +
      `  <quantity>${quantity}</quantity>\n  <price>${price}</price>\n  <note>Leave it with the neighbour if nobody is in.</note>\n</order>`,
  );
  return `<?xml version="1.0"?>\n<ledger>\n${[...items, ...records].join('\n')}\n</ledger>\n`;
}
