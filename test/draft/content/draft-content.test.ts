import { expect } from 'chai';
import { describeCapture } from '../../../src/workflows/describe.js';
import { environment } from '../../helpers/workbench.js';
import { drafted, testScenarios } from './scenario.js';

const LIST = 'Home\n- sweep\n- cook\n\nWork\n- call\n- file\n';
const withTea = (before: string) => LIST.replace(before, `- tea\n${before}`);
const numbers = (count: number) => Array.from({ length: count }, (_, n) => `item ${n}`);
const json = (value: unknown) => JSON.stringify(value, undefined, 1);
const svg = (body: string) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="100mm" height="100mm" viewBox="0 0 100 100">${body}</svg>`;
const disc = (id: string, x = 20, more = '') => `<circle id="${id}" cx="${x}" cy="20" r="5" ${more}/>`;
const ROOMS = '<rect id="hall" width="50" height="50"/><rect id="yard" x="50" width="50" height="50"/>';
const PEOPLE = `CREATE TABLE people(id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT, seen TEXT DEFAULT CURRENT_TIMESTAMP);
  CREATE TABLE pets(id INTEGER PRIMARY KEY, name TEXT, owner REFERENCES people(id));
  INSERT INTO people VALUES (1, 'Ann', '2020-01-01 10:00:00'), (2, 'Bo', '2020-01-01 10:00:00');`;
const database = (sql = '') => ({ 'Documents/a.db': { sqlite: PEOPLE + sql } });
const LETTER = 'Dear Sam\nThe rent is due on Monday\nPlease pay by transfer\nYours\n';
const PNG = (height: string) => ({ base64: `iVBORw0KGgoAAAANSUhEUgAAAAIAAAA${height}CAYAAAA=` });

describe('drafts from the content view', () => {
  testScenarios({
    'a new line floats in its block': {
      prompt: 'Add "- tea" to the Home list.',
      seed: LIST,
      end: withTea('- cook'),
      right: [withTea('- sweep'), LIST.replace('- cook\n', '- cook\n- tea \n').replaceAll('\n', '\r\n')],
      wrong: [
        withTea('- call'),
        withTea('Work'),
        withTea('Home'),
        withTea('- cook') + '- tea\n',
        withTea('- cook').replace('- file\n', ''),
      ],
    },
    '"after" pins it': {
      prompt: 'Add "- tea" after "- sweep".',
      seed: LIST,
      end: withTea('- cook'),
      wrong: [withTea('- sweep'), LIST.replace('- cook\n', '- cook\n- tea\n')],
    },
    '"after" in quotes does not': {
      prompt: 'Add "- tea" to the list "Home, after work".',
      seed: LIST,
      end: withTea('- cook'),
      right: [withTea('- sweep')],
    },
    'new lines of prose keep their order': {
      prompt: 'Add the lines "one" and "two".',
      seed: 'a\nb\n',
      end: 'a\none\ntwo\nb\n',
      right: ['a\nb\none\ntwo\n'],
      wrong: ['a\ntwo\none\nb\n', 'a\none\nb\n'],
    },
    'one of two equal lines is removed': {
      seed: 'a\nx\nb\nx\nc\n',
      end: 'a\nx\nb\nc\n',
      right: ['a\nx\nb\nc'],
      wrong: ['a\nb\nx\nc\n', 'a\nb\nc\n'],
    },
    'a line moves': {
      prompt: 'Move d to the top.',
      seed: 'a\nb\nc\nd\n',
      end: 'd\na\nb\nc\n',
      right: ['d\na\nb\nc'],
      wrong: ['a\nd\nb\nc\n', 'd\nb\na\nc\n', 'd\na\nb\nc\nd\n'],
    },
    'a large edit is compared with the demonstration': {
      seed: numbers(60).join('\n'),
      end: numbers(60).reverse().join('\n'),
      right: [numbers(60).reverse().join('\r\n')],
      wrong: [numbers(59).reverse().join('\n'), numbers(60).sort().join('\n')],
    },
    'line ends count when they are the edit': {
      seed: 'a\nb\n',
      end: 'a\r\nb\r\n',
      right: ['a\r\nb'],
      wrong: ['a\r\nb\n', 'a\r\nc\r\n'],
    },
    'a line that holds a time is edited': {
      prompt: 'Mark the job as done.',
      seed: '2026-01-02 10:00:01 job open\nrest\n',
      end: '2026-01-02 10:00:01 job done\nrest\n',
      right: ['2026-01-02 10:00:01 job done\nrest'],
      wrong: ['2026-01-02 10:00:01 job gone\nrest\n'],
    },
    'a JSON key is renamed and an item added': {
      file: 'Documents/a.json',
      seed: json({ old: 1, tags: ['x', 'y'] }),
      end: json({ new: 1, tags: ['x', 'y', 'z'] }),
      right: ['{"tags":["z","x","y"],"new":1.0}'],
      wrong: [
        json({ new: '1', tags: ['x', 'y', 'z'] }),
        json({ old: 1, new: 1, tags: ['x', 'y', 'z'] }),
        json({ new: 1, tags: ['y', 'x', 'z'] }),
      ],
    },
    'a new row may get any key, and others refer to it': {
      prompt: 'Add Cy, with the pet Rex.',
      seed: database(),
      end: database("INSERT INTO people(name) VALUES ('Cy'); INSERT INTO pets VALUES (1, 'Rex', 3)"),
      right: [
        database("INSERT INTO people VALUES (9, 'Cy', '2031-01-01 09:00:00'); INSERT INTO pets VALUES (4, 'Rex', 9)"),
      ],
      wrong: [database("INSERT INTO people(name) VALUES ('Cy'); INSERT INTO pets VALUES (1, 'Rex', 2)")],
    },
    'a time that a trigger would stamp is free': {
      prompt: 'Rename Bo to Bob.',
      seed: database(),
      end: database("UPDATE people SET name = 'Bob', seen = '2026-05-05 10:00:00' WHERE id = 2"),
      right: [database("UPDATE people SET name = 'Bob', seen = '2027-01-01 11:11:11' WHERE id = 2")],
      wrong: [
        database("UPDATE people SET name = 'Bob' WHERE id = 1"),
        database("UPDATE people SET name = 'Bob' WHERE id = 2; DROP TABLE pets"),
      ],
    },
    'a new shape stays in the shape that holds it, in the colour asked for': {
      file: 'Pictures/a.svg',
      prompt: 'Draw a red circle in the hall.',
      seed: svg(ROOMS),
      end: svg(ROOMS + disc('c1', 20, 'fill="red"')),
      right: [svg(ROOMS + disc('c7', 35, 'style="fill:#F00"'))],
      wrong: [svg(ROOMS + disc('c1', 80, 'fill="red"')), svg(ROOMS + disc('c1', 20, 'fill="blue"'))],
    },
    'stacking is a relation among the shapes named': {
      file: 'Pictures/a.svg',
      prompt: 'Put the sun in front of the moon.',
      seed: svg(disc('sun', 1) + disc('moon', 2) + disc('star', 3) + disc('comet', 4)),
      end: svg(disc('moon', 2) + disc('sun', 1) + disc('star', 3) + disc('comet', 4)),
      right: [svg(disc('moon', 2) + disc('star', 3) + disc('comet', 4) + disc('sun', 1))],
      wrong: [svg(disc('moon', 2) + disc('sun', 1) + disc('comet', 4) + disc('star', 3))],
    },
    'Save As is compared with its source, which must stay': {
      prompt: 'Change Monday to Friday and save as b.txt.',
      seed: { 'Documents/a.txt': LETTER },
      end: { 'Documents/a.txt': LETTER, 'Documents/b.txt': LETTER.replace('Monday', 'Friday') },
      right: [
        {
          'Documents/a.txt': LETTER,
          'Documents/b.txt~': '',
          'Documents/b.txt': LETTER.replace('Monday', 'Friday').trim(),
        },
      ],
      wrong: [
        { 'Documents/a.txt': LETTER, 'Documents/b.txt': LETTER },
        {
          'Documents/a.txt': LETTER.replace('Monday', 'Friday'),
          'Documents/b.txt': LETTER.replace('Monday', 'Friday'),
        },
        { 'Documents/b.txt': LETTER.replace('Monday', 'Friday') },
      ],
    },
    'a rename leaves nothing behind': {
      seed: { 'Documents/a.txt': LETTER },
      end: { 'Documents/b.txt': LETTER },
      right: [{ 'Documents/b.txt': LETTER.trim() }],
      wrong: [{ 'Documents/a.txt': LETTER, 'Documents/b.txt': LETTER }, { 'Documents/b.txt': 'Dear Sam\n' }, {}],
    },
    'a new document is compared with nothing': {
      prompt: 'Write b.json with the port 80 and the hosts a and b.',
      seed: { 'Documents/a.txt': LETTER },
      end: { 'Documents/a.txt': LETTER, 'Documents/b.json': json({ port: 80, hosts: ['a', 'b'] }) },
      right: [{ 'Documents/a.txt': LETTER, 'Documents/b.json': '{"hosts":["a","b"],"port":80}' }],
      wrong: [
        { 'Documents/a.txt': LETTER, 'Documents/b.json': json({ port: 80, hosts: ['a', 'b'], more: 1 }) },
        { 'Documents/a.txt': LETTER },
      ],
    },
    'a new picture is known by its type and size': {
      seed: { 'Pictures/a.txt': 'x' },
      end: { 'Pictures/a.txt': 'x', 'Pictures/b.png': PNG('D') },
      right: [{ 'Pictures/a.txt': 'x', 'Pictures/b.png': { base64: `${PNG('D').base64.slice(0, -1)}AAAAA` } }],
      wrong: [
        { 'Pictures/a.txt': 'x', 'Pictures/b.png': PNG('E') },
        { 'Pictures/a.txt': 'x', 'Pictures/b.png': 'text' },
      ],
    },
    'what differs between right saves is free': {
      file: 'Documents/a.xml',
      seed: '<a><b n="x" size="1" salt="p"/><b n="y" size="1" salt="q"/></a>',
      end: '<a><b n="x" size="2" salt="r"/><b n="y" size="1" salt="q"/><c kind="note" tint="red"/></a>',
      also: ['<a><b n="x" size="2" salt="s"/><b n="y" size="1" salt="t"/><c kind="note" tint="blue"/></a>'],
      right: ['<a><b n="x" size="2" salt="u"/><b n="y" size="1" salt="v"/><c kind="note" tint="grey"/></a>'],
      wrong: [
        '<a><b n="x" size="3" salt="r"/><b n="y" size="1" salt="q"/><c kind="note" tint="red"/></a>',
        '<a><b n="x" size="2" salt="r"/><b n="y" size="1" salt="q"/><c kind="link" tint="red"/></a>',
      ],
    },
    'if all of the edit differs between them, either way will do': {
      file: 'Documents/a.json',
      seed: '{"tint":"red"}',
      end: '{"tint":"grey"}',
      also: ['{"tint":"gray"}'],
      right: ['{ "tint": "gray" }'],
      wrong: ['{"tint":"green"}'],
    },
    'right saves that differ in the edit are each accepted whole, and no mix of them': {
      file: 'Documents/a.csv',
      prompt: 'Add a column Profit, and fill it in.',
      seed: 'in,out\n5,3\n9,4\n',
      end: 'in,out,Profit\n5,3,=A2-B2\n9,4,=A3-B3\n',
      also: ['in,out,Profit\n5,3,2\n9,4,5\n'],
      right: ['in,out,Profit\r\n5,3,2\r\n9,4,5\r\n'],
      wrong: ['in,out,Profit\n5,3,0\n9,4,0\n', 'in,out,Profit\n5,3,2\n9,4,=A3-B3\n', 'in,out,Profit\n6,3,2\n9,4,5\n'],
    },
    'another right order of a large edit is compared with its own save': {
      seed: Array.from({ length: 40 }, (_, index) => `item ${index}\n`).join(''),
      end: Array.from({ length: 40 }, (_, index) => `item ${39 - index}\n`).join(''),
      also: [Array.from({ length: 40 }, (_, index) => `item ${(index * 7) % 40}\n`).join('')],
      right: [Array.from({ length: 40 }, (_, index) => `item ${(index * 7) % 40}\r\n`).join('')],
      wrong: [Array.from({ length: 40 }, (_, index) => `item ${(index * 9) % 40}\n`).join('')],
    },
    'what a save with no edit changes is free': {
      seed: 'run 1\nbody\nend\n',
      end: 'run 2\nbody\nend now\n',
      resaved: ['run 3\nbody\nend\n'],
      right: ['run 9\nbody\nend now\n'],
      wrong: ['run 2\nbody\nend\n', 'run 2\nend now\n'],
    },
  });

  it('warns of text that the prompt gives no way to know', async () => {
    const codes = async (prompt: string) =>
      (await drafted({ prompt, seed: LIST, end: withTea('- cook') })).draft.notes.map(({ code }) => code);
    expect(await codes('Add a drink to the list.')).to.deep.equal(['unstated_value']);
    expect(await codes('Add tea to the list.')).to.deep.equal([]);
  });

  it('lists what is left free, and gives each exception a reason', async () => {
    const { draft } = await drafted({ seed: LIST, end: withTea('- cook') });
    expect(draft.free?.map(({ what }) => what)).to.deep.equal(['the place of the new line "- tea"']);
    expect(draft.guards[0]?.except).to.deep.equal([
      {
        pointer: '/root',
        allow: 'addition',
        matching: { name: 'line' },
        reason: 'part of the edit, which add-tea checks',
      },
    ]);
  });

  it('says why the raw view suggests nothing for a change', async () => {
    const { capture } = await drafted({ seed: 'a\n\n\nb\n', end: 'a\nb\n' });
    const { task, notes } = (await describeCapture(environment, { capture, view: 'raw' })).result;
    expect([task.checks, notes.map(({ code }) => code)]).to.deep.equal([[], ['nothing_suggested']]);
  });

  const inFiles = (text: string, folder = (_name: string) => 'Documents') =>
    Object.fromEntries(numbers(40).map((name) => [`${folder(name)}/${name}.txt`, `${name}\n${text}`]));
  const inFolders = (text: string) => inFiles(text, (name) => name);
  testScenarios({
    'checks and guards every file, past the cap of 32': {
      seed: inFiles('a'),
      end: inFiles('b'),
      wrong: ['item 9\na', 'b'].map((text) => ({ ...inFiles('b'), 'Documents/item 9.txt': text })),
    },
    'keeps a new row of a CSV file under its header': {
      file: 'Documents/stock.csv',
      prompt: 'Add 3 pears.',
      seed: 'item,count\nfigs,1\n',
      end: 'item,count\nfigs,1\npears,3\n',
      right: ['item,count\npears,3\nfigs,1\n'],
      wrong: ['pears,3\nitem,count\nfigs,1\n'],
    },
    'reads JSON with comments by its lines': {
      file: 'Documents/settings.json',
      prompt: 'Set the size to 14.',
      seed: '{\n  // in points\n  "size": 12\n}\n',
      end: '{\n  // in points\n  "size": 14\n}\n',
      wrong: ['{\n  // in points\n  "size": 15\n}\n', '{\n  // in points\n  "size": 14\n', '{"size": 14}'],
    },
    'drafts the mending of broken JSON': {
      file: 'Documents/settings.json',
      prompt: 'Mend the syntax.',
      seed: '{"a": 1,}',
      end: '{"a": 1}',
      right: ['{ "a": 1 }\n'],
      wrong: ['{"a": 1,,}', '{}'],
    },
    'keeps an indented line under its parent': {
      prompt: 'Add pear to the fruit.',
      seed: '- fruit\n  - fig\n- veg\n  - kale\n',
      end: '- fruit\n  - fig\n  - pear\n- veg\n  - kale\n',
      right: ['- fruit\n  - pear\n  - fig\n- veg\n  - kale\n'],
      wrong: ['- fruit\n  - fig\n- veg\n  - kale\n  - pear\n'],
    },
    'keeps a row in the body of its table': {
      prompt: 'Add pear to the table.',
      seed: '| a |\n|---|\n| fig |\nSo far.\n',
      end: '| a |\n|---|\n| fig |\n| pear |\nSo far.\n',
      right: ['| a |\n|---|\n| pear |\n| fig |\nSo far.\n'],
      wrong: ['| a |\n| pear |\n|---|\n| fig |\nSo far.\n', '| a |\n|---|\n| fig |\nSo far.\n| pear |\n'],
    },
    'keeps a numbered line at its number': {
      prompt: 'Add the step dry.',
      seed: '1. soak\n2. wash\n',
      end: '1. soak\n2. wash\n3. dry\n',
      wrong: ['3. dry\n1. soak\n2. wash\n'],
    },
    "keeps a script's first line first": {
      prompt: 'Add set -e to the script.',
      seed: '#!/bin/sh\nls\n',
      end: '#!/bin/sh\nset -e\nls\n',
      wrong: ['set -e\n#!/bin/sh\nls\n'],
    },
    'lets an item that moved to another heading stand anywhere under it': {
      prompt: 'Move cook to Done.',
      seed: 'To do:\n- cook\n- shop\n\nDone:\n- wash\n',
      end: 'To do:\n- shop\n\nDone:\n- wash\n- cook\n',
      right: ['To do:\n- shop\n\nDone:\n- cook\n- wash\n'],
      wrong: ['To do:\n- shop\n- cook\n\nDone:\n- wash\n', 'To do:\n- cook\n- shop\n\nDone:\n- wash\n- cook\n'],
    },
    'requires an encoding where the prompt speaks of it': {
      prompt: 'Add tea, and save the file as UTF-8.',
      seed: { 'Documents/a.txt': { text: 'café\n', encoding: 'latin1' } },
      end: 'café\ntea\n',
      wrong: [{ 'Documents/a.txt': { text: 'café\ntea\n', encoding: 'latin1' } }, '\ufeffcafé\ntea\n'],
    },
    'leaves the encoding free elsewhere': {
      prompt: 'Add tea.',
      seed: 'café\n',
      end: 'café\ntea\n',
      right: [{ 'Documents/a.txt': { text: 'café\ntea\n', encoding: 'latin1' } }, '\ufeffcafé\ntea\n'],
    },
    'guards every folder, however many': {
      seed: { ...inFolders('a'), 'item 9/other.txt': 'kept' },
      end: { ...inFolders('b'), 'item 9/other.txt': 'kept' },
      wrong: [inFolders('b')],
    },
  });
});
