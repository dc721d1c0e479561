// {"editor.fontSize": 14, /* a comment */ "[python]": {"editor.tabSize": 4},} is editor.fontSize and [python].editor.tabSize.
import type * as Jsonc from 'jsonc-parser';
import type { Json } from '../../../kernel/index.js';
import { lazyLibrary } from '../../libraries.js';
import { malformed, malformedAt } from '../../read-failures.js';
import { isJsonObject } from '../../tree/json-values.js';
import type { Dialect } from '../dialect.js';

const jsonc = lazyLibrary<typeof Jsonc>('jsonc-parser');

export const commentedJsonDialect: Dialect = {
  accepts: ({ path }, text) => /\.jsonc?$/.test(path) || /^\s*(?:\{|\/[/*])/.test(text),
  read(_document, text) {
    const errors: Jsonc.ParseError[] = [];
    const values = new Map<string, Json>();
    try {
      const value = jsonc().parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true }) as
        Json | undefined;
      if (errors[0]) throw malformedAt('JSON', jsonc().printParseErrorCode(errors[0].error), text, errors[0].offset);
      if (value !== undefined && !isJsonObject(value)) throw malformed('as settings', 'it holds no object');
      collect(value ?? {}, '', values);
    } catch (error) {
      throw error instanceof RangeError ? malformed('JSON', 'it is nested too deeply') : error;
    }
    return { values };
  },
};

function collect(value: Json, key: string, values: Map<string, Json>): void {
  if (!isJsonObject(value)) values.set(key, value);
  else for (const [name, inner] of Object.entries(value)) collect(inner, key ? `${key}.${name}` : name, values);
}
