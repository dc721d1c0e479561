// The database that GTK applications share, or the text that `dconf dump /` prints of it.
import type { Json } from '../../../kernel/index.js';
import { DCONF_DATABASE, isDconfDatabase, readDconfDatabase } from '../dconf/database.js';
import type { Dialect } from '../dialect.js';
import { keyFileDialect } from './key-file.js';

export const dconfDialect: Dialect = {
  accepts: ({ path }) => path === DCONF_DATABASE,
  read(document, text) {
    if (isDconfDatabase(document.bytes)) return { values: new Map(Object.entries(readDconfDatabase(document.bytes))) };
    const dumped = [...keyFileDialect.read(document, text).values];
    return { values: new Map(dumped.map(([key, value]): [string, Json] => [`/${key.replace(/^\/+/, '')}`, value])) };
  },
};
