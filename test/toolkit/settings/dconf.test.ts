import fs from 'node:fs';
import path from 'node:path';
import { expect } from 'chai';
import { loadDconf, readDconf } from '../../../src/desktop/dconf.js';
import { DCONF_DATABASE, readDconfDatabase } from '../../../src/toolkit/settings/dconf/database.js';
import { expectOnlyRefusals } from '../../helpers/fuzzing.js';
import { homeWith } from '../../helpers/workbench.js';

const VALUES = [
  ...[
    'true',
    '-4',
    'uint32 8',
    'int64 -5',
    'uint64 18446744073709551615',
    'int16 3',
    'byte 0x07',
    '0.1',
    '2.0',
    '-1.5e30',
  ],
  ...[
    "''",
    `"it's"`,
    String.raw`'a\n"é😀" \\'`,
    '@as []',
    "['a', 'bc']",
    '[uint32 1, 2]',
    `['${'x'.repeat(300)}', 'y']`,
  ],
  ...[
    "(1, 'a', true)",
    "('a',)",
    "[('xkb', 'us'), ('xkb', 'de')]",
    "{'a': <1>, 'b': <['x']>}",
    '@a{ss} {}',
    '@mi 4',
    '@ms nothing',
  ],
];

describe('the dconf reader', () => {
  let database: Buffer;
  before(() => {
    const home = homeWith({});
    loadDconf(home, Object.fromEntries(VALUES.map((value, index) => [`/org/example/f${index % 3}/k${index}`, value])));
    database = fs.readFileSync(path.join(home, DCONF_DATABASE));
  });

  it('gives each key as dconf itself prints it', () => {
    const keys = readDconfDatabase(database);
    expect(Object.keys(keys)).to.have.length(VALUES.length);
    expect({ keys }).to.deep.equal(readDconf(database));
  });

  it('refuses or reads a damaged database, and never crashes', () =>
    expectOnlyRefusals(database, readDconfDatabase, 2000));
});
