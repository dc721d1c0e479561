import { expect } from 'chai';
import { misgraded } from '../../helpers/misgraded.js';
import { databaseOf } from '../make-files.js';

type Note = [id: number, name: string, father: number, sequence: number, markup?: string];

const notes = (...rows: Note[]) =>
  databaseOf(
    'CREATE TABLE node (node_id INTEGER UNIQUE, name TEXT, txt TEXT);' +
      'CREATE TABLE children (node_id INTEGER UNIQUE, father_id INTEGER, sequence INTEGER);' +
      rows
        .map(
          ([id, name, father, sequence, markup = '<rich_text>Sow in May</rich_text>']) =>
            `INSERT INTO node VALUES (${id}, '${name}', '<?xml version="1.0"?>\n<node>${markup}</node>\n');` +
            `INSERT INTO children VALUES (${id}, ${father}, ${sequence});`,
        )
        .join(''),
  );
const TOP: Note[] = [
  [1, 'Garden', 0, 1],
  [4, 'Kitchen', 0, 2],
];
const [BEANS, LEEKS]: [Note, Note] = [
  [2, 'Beans', 1, 1],
  [3, 'Leeks', 1, 2],
];
const seed = notes(...TOP, BEANS, LEEKS);
const FILE = 'Documents/notes.db';

describe('formats/sqlite/undeclared-rules', () => {
  it('lets a new row take any key, and renumber its neighbours', async () => {
    const missed = await misgraded(
      FILE,
      'Under Garden, add a node "Garlic" with the text "Sow in May", anywhere among the others.',
      {
        seed,
        end: notes(...TOP, BEANS, LEEKS, [5, 'Garlic', 1, 3]),
        right: [
          notes(...TOP, BEANS, LEEKS, [9, 'Garlic', 1, 3]),
          notes(...TOP, BEANS, [3, 'Leeks', 1, 3], [5, 'Garlic', 1, 2]),
        ],
        wrong: [
          notes(...TOP, BEANS, LEEKS, [5, 'Garlic', 4, 1]),
          notes(...TOP, [2, 'Beans', 1, 2], [3, 'Leeks', 1, 1], [5, 'Garlic', 1, 3]),
          notes(...TOP, BEANS, [3, 'Leeks', 4, 1], [5, 'Garlic', 1, 2]),
        ],
      },
    );
    expect(missed).to.deep.equal([]);
  });

  it('requires an order that the edit changed', async () => {
    const missed = await misgraded(FILE, 'Move Leeks before Beans.', {
      seed,
      end: notes(...TOP, [2, 'Beans', 1, 2], [3, 'Leeks', 1, 1]),
      right: [notes(...TOP, [2, 'Beans', 1, 2], [7, 'Leeks', 1, 1])],
      wrong: [notes(...TOP, BEANS, [3, 'Leeks', 1, 5]), notes(...TOP, BEANS, [3, 'Leeks', 4, 1])],
    });
    expect(missed).to.deep.equal([]);
  });

  it('reads XML in a cell however its text is cut', async () => {
    const withText = (markup: string) => notes(...TOP, [2, 'Beans', 1, 1, markup], LEEKS);
    const missed = await misgraded(FILE, 'In Beans, change May to June.', {
      seed,
      end: withText('<rich_text>Sow in June</rich_text>'),
      right: [withText('<rich_text>Sow </rich_text><rich_text>in </rich_text><rich_text>June</rich_text><rich_text/>')],
      wrong: [
        withText('<rich_text>Sow in </rich_text><rich_text weight="heavy">June</rich_text>'),
        withText('<rich_text>Sow in July</rich_text>'),
      ],
    });
    expect(missed).to.deep.equal([]);
  });
});
