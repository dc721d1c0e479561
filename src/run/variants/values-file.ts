import fs from 'node:fs';
import path from 'node:path';
import { parse } from 'csv-parse/sync';
import { Refusal } from '../../kernel/index.js';
import { decodeText } from '../../toolkit/text/encodings.js';
import { standsIn } from './substitution.js';

const SEPARATORS = ['\t', ';', ','];
const MOST_BYTES = 1 << 20;

export interface Row {
  /** As a spreadsheet numbers it, counting the header. */
  number: number;
  values: string[];
  /** Another seed home. */
  seed?: string;
  /** Why it can't be used. */
  fault?: string;
}

export interface Values {
  /** The values as the prompt gives them. */
  header: string[];
  rows: Row[];
}

/** The header must stand in the prompt, which also settles what separates the columns. */
export function readValues(file: string, prompt: string): Values {
  const refuse = (cause: string): Refusal => new Refusal('bad_values', `${file} ${cause}`);
  const status = fs.statSync(file, { throwIfNoEntry: false });
  if (!status || status.isDirectory()) throw refuse('is not a file. Name a CSV file.');
  if (status.size > MOST_BYTES) throw refuse('is larger than 1 MiB. Split it.');
  const text = decodeText(fs.readFileSync(file))?.replace(/^"?sep=."?[\r\n]+/i, '');
  if (text === undefined) throw refuse('is not text. Save it as CSV.');
  const isSeed = (cell: string): boolean => cell.toLowerCase() === 'seed';
  const missing = ([header]: Line[]): string[] =>
    header?.cells.filter((cell) => cell !== '' && !isSeed(cell) && !standsIn(prompt, cell)) ?? [];
  const readings = SEPARATORS.map((separator) => linesOf(text, separator)).filter((lines) => !!lines);
  const lines =
    readings.find((one) => missing(one).length === 0) ??
    readings.toSorted((a, b) => (b[0]?.cells.length ?? 0) - (a[0]?.cells.length ?? 0))[0];
  if (!lines) throw refuse('has a quote that is never closed. Save it again as CSV.');
  const [head, ...body] = lines;
  const [absent] = missing(lines);
  if (absent !== undefined)
    throw refuse(
      `has ${JSON.stringify(absent)} in its first row, but the prompt does not. That row holds the values to replace, as the prompt gives them: ${prompt}`,
    );
  if (!head || body.length === 0)
    throw refuse(
      "has no rows of new values. Put the prompt's values in the first row, and a row for each variant under it.",
    );
  const repeated = head.cells.find((cell, index) => cell !== '' && head.cells.indexOf(cell) !== index);
  if (repeated) throw refuse(`has two columns for ${JSON.stringify(repeated)}. Keep one.`);
  const columns = [...head.cells.keys()].filter(
    (index) => head.cells[index] !== '' && !isSeed(head.cells[index] ?? ''),
  );
  const rows = body.map(({ number, cells }): Row => {
    const values = columns.map((index) => cells[index] ?? '');
    const named = cells[head.cells.findIndex(isSeed)];
    const seed = named ? seedHome(named, file) : undefined;
    const fault = [
      cells.some((cell, index) => cell !== '' && !head.cells[index]) &&
        'It has more values than the first row. Quote a value that holds a comma.',
      values.includes('') && `It has no value for ${JSON.stringify(head.cells[columns[values.indexOf('')] ?? 0])}.`,
      values.some((value) => /\p{Cc}/u.test(value)) &&
        'A value holds a line break or a tab, which would be typed as a key.',
      named && !seed && `Its seed ${named} is not a folder, beside ${file} or here.`,
    ].find((one) => !!one);
    return { number, values, ...(seed && { seed }), ...(fault && { fault }) };
  });
  return { header: columns.map((index) => head.cells[index] ?? ''), rows };
}

interface Line {
  number: number;
  cells: string[];
}

function linesOf(text: string, delimiter: string): Line[] | undefined {
  try {
    return parse(text, {
      delimiter,
      record_delimiter: ['\r\n', '\n', '\r'],
      relax_column_count: true,
      relax_quotes: true,
      ltrim: true,
    })
      .map((cells, index) => ({ number: index + 1, cells: cells.map((cell) => cell.trim().normalize()) }))
      .filter(({ cells }) => cells.some((cell) => cell !== ''));
  } catch {
    return undefined;
  }
}

function seedHome(named: string, file: string): string | undefined {
  return [path.dirname(file), '.']
    .map((base) => path.resolve(base, named))
    .find((folder) => fs.statSync(folder, { throwIfNoEntry: false })?.isDirectory());
}
