import fs from 'node:fs';
import path from 'node:path';
import { parse } from 'csv-parse/sync';
import { Refusal } from '../../kernel/index.js';
import { decodeText } from '../../toolkit/text/encodings.js';
import { standsIn } from './substitution.js';

const SEPARATORS = ['\t', ';', ','];
const DECIMAL = /^-?\d+([.,]\d+)?$/;
const THOUSANDS = /^[1-9]\d{0,2}[.,]\d{3}$/;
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
  const [head, ...body] = tableIn(file, prompt);
  if (!head || body.length === 0)
    throw badValues(
      file,
      "has no rows of new values. Put the prompt's values in the first row, and a row for each variant under it.",
    );
  const columns = head.cells.flatMap((cell, index) => {
    const value = isValue(cell) && asInPrompt(cell, prompt);
    return value ? [{ index, value, wantsPoint: cell.includes(',') && !value.includes(',') }] : [];
  });
  const header = columns.map(({ value }) => value);
  const repeated = header.find((value, index) => header.indexOf(value) !== index);
  if (repeated) throw badValues(file, `has two columns for ${JSON.stringify(repeated)}. Keep one.`);
  const rows = body.map(({ number, cells }): Row => {
    const values = columns.map(({ index, wantsPoint }) => {
      const cell = cells[index] ?? '';
      return wantsPoint && DECIMAL.test(cell) ? cell.replace(',', '.') : cell;
    });
    const named = cells[head.cells.findIndex(isSeed)];
    const seed = named ? seedHome(named, file) : undefined;
    const fault = [
      cells.some((cell, index) => cell !== '' && !head.cells[index]) &&
        'It has more values than the first row. Quote a value that holds a comma.',
      values.includes('') && `It has no value for ${JSON.stringify(header[values.indexOf('')])}.`,
      values.some((value) => /\p{Cc}/u.test(value)) &&
        'A value holds a line break or a tab, which would be typed as a key.',
      named && !seed && `Its seed ${named} is not a folder, beside ${file} or here.`,
    ].find((one) => !!one);
    return { number, values, ...(seed && { seed }), ...(fault && { fault }) };
  });
  return { header, rows };
}

/** From the header down. */
function tableIn(file: string, prompt: string): Line[] {
  const status = fs.statSync(file, { throwIfNoEntry: false });
  if (!status || status.isDirectory()) throw badValues(file, 'is not a file. Name a CSV file.');
  if (status.size > MOST_BYTES) throw badValues(file, 'is larger than 1 MiB. Split it.');
  const text = decodeText(fs.readFileSync(file))?.replace(/^"?sep=."?[\r\n]+/i, '');
  if (text === undefined) throw badValues(file, 'is not text. Save it as CSV.');
  const stranger = ([head]: Line[]): string | undefined =>
    head?.cells.find((cell) => isValue(cell) && !asInPrompt(cell, prompt));
  const readings = SEPARATORS.map((separator) => linesOf(text, separator)).filter((lines) => !!lines);
  const fitting = [...readings, ...readings.map(withoutTitle)].find((lines) => stranger(lines) === undefined);
  if (fitting) return fitting;
  const [widest] = readings.toSorted((a, b) => filled(b[0]) - filled(a[0]));
  if (!widest) throw badValues(file, 'has a quote that is never closed. Save it again as CSV.');
  throw badValues(
    file,
    `has ${JSON.stringify(stranger(widest))} in its first row, but the prompt does not. That row holds the values to replace, as the prompt gives them: ${prompt}`,
  );
}

/** A title above the table has one cell. */
function withoutTitle(lines: Line[]): Line[] {
  return lines.slice(
    Math.max(
      0,
      lines.findIndex((line) => filled(line) > 1),
    ),
  );
}

/** A spreadsheet saves 8.50 as 8.5, or as 8,5. */
function asInPrompt(cell: string, prompt: string): string | undefined {
  if (standsIn(prompt, cell)) return cell;
  const worth = (number: string): number => Number(number.replace(',', '.'));
  const equal = (prompt.match(/\d+[.,]\d+/g) ?? []).filter(
    (number) =>
      DECIMAL.test(cell) && !THOUSANDS.test(number) && worth(number) === worth(cell) && standsIn(prompt, number),
  );
  return new Set(equal).size === 1 ? equal[0] : undefined;
}

const isSeed = (cell: string): boolean => cell.toLowerCase() === 'seed';
const isValue = (cell: string): boolean => cell !== '' && !isSeed(cell);
const filled = (line: Line | undefined): number => line?.cells.filter((cell) => cell !== '').length ?? 0;
const badValues = (file: string, cause: string): Refusal => new Refusal('bad_values', `${file} ${cause}`);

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
