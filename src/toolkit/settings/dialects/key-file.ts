// Under [qt], qt-bgcone=0 is qt/qt-bgcone. A line such as #qt-bgcone=1 notes that key's default.
import type { Json } from '../../../kernel/index.js';
import { malformed } from '../../read-failures.js';
import type { Dialect } from '../dialect.js';

const HEADER = /^\[(.*?)\]\s*(?:[#;].*)?$/;
const NOTED_DEFAULT = /^#([\w.-]+)=(.*)$/;

export const keyFileDialect: Dialect = {
  accepts: () => true,
  read(_document, text) {
    const [values, defaults] = [new Map<string, Json>(), new Map<string, Json>()];
    let group = '';
    for (const line of text.split('\n').map((one) => one.trim())) {
      const [header, noted, equals] = [HEADER.exec(line), NOTED_DEFAULT.exec(line), line.indexOf('=')];
      if (header) group = `${header[1]}/`;
      else if (noted) defaults.set(group + noted[1]!, noted[2]!);
      else if (/^(?:[#;]|$)/.test(line)) continue;
      else if (equals > 0) values.set(group + line.slice(0, equals).trimEnd(), line.slice(equals + 1).trimStart());
      else throw malformed('as a key file', 'a line is neither a header, a key nor a comment');
    }
    return { values, defaults };
  },
};
