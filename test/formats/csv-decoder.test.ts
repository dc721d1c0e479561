import { csvDecoder } from '../../formats/csv/decoder.js';
import { testContentDecoder } from '../../src/testers.js';
import { element } from '../../src/toolkit/tree/elements.js';

const name = 'prices.csv';
const cell = (column: string, text: string) => element('cell', { column }, [text]);

describe('the CSV decoder', () => {
  testContentDecoder(
    csvDecoder,
    {
      decodes: {
        'a row with an empty cell': {
          name,
          content: 'tea,,"1,5"\n',
          tree: element('table', { separator: ',' }, [element('row', {}, [cell('A', 'tea'), cell('C', '1,5')])]),
        },
      },
      equates: { 'quotes and line ends': { name, before: 'tea,2\n', after: '"tea","2"\r\n\r\n' } },
      distinguishes: { 'a value in another column': { name, before: 'tea,2,\n', after: 'tea,,2\n' } },
      leaves: { 'a note': { name: 'prices.txt', content: 'tea,2\n' } },
    },
    it,
  );
});
