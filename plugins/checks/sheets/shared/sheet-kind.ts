import type { z } from 'zod';
import type { Check, CheckKind, Documents, Verdict, Zod } from '../../../../src/kernel/index.js';
import { wholeContent } from '../../../../src/toolkit/meaning/checks/whole-content.js';
import { failed, passed, undecided } from '../../../../src/toolkit/meaning/verdicts.js';
import { parseArea, parseAreas, sizeOf, type Area } from '../../../../src/toolkit/sheets/addresses.js';
import { sheetName } from '../../../../src/toolkit/sheets/formula.js';
import { withNewLinesAt } from '../../../../src/toolkit/sheets/new-lines.js';
import { withCellsPlacedAs, withLinesOrderedAs, withSheetsNamedAs } from '../../../../src/toolkit/sheets/relocation.js';
import { Workbook, type Worksheet } from '../../../../src/toolkit/sheets/workbook.js';
import { ENGINE_LIBRARIES } from '../../../../src/toolkit/sheets/computing/engine.js';

const MOST_CELLS = 2_000_000;
const MOST_RANGES_SAID = 4;

/** Names and addresses are the demonstration's. All but the first two say how the attempt's may differ. */
export interface SheetCheck extends Check {
  sheet: string;
  /** The seed's document that `file` was made from, as by Save As. */
  from?: string;
  /** A new sheet may have another name. */
  any_name?: boolean;
  /** What it asks for may stand on another sheet, or on a new one. */
  any_sheet?: boolean;
  /** What a new sheet holds may start at another cell. */
  anywhere?: boolean;
  /** The rows and the columns of its table may stand in another order. */
  any_order?: boolean;
  /** These new columns, or rows, may have gone in elsewhere in the table: `D E`, or `7`. */
  movable_column?: string;
  movable_row?: string;
}

/** One sheet in the three states. */
export interface Scene {
  book: Workbook;
  sheet: Worksheet;
  seedBook: Workbook | undefined;
  seed: Worksheet | undefined;
  shownBook: Workbook;
  shown: Worksheet;
}

interface SheetKind<C extends SheetCheck> {
  name: string;
  /** It needs the formula engine. */
  computes?: boolean;
  fields(zod: Zod): z.ZodRawShape;
  problem?(check: C): string | undefined;
  /** What the check wants, as a clause. */
  wants(check: C): string;
  /** What is there instead, or why that can't be told. Undefined when the check holds. */
  miss(check: C, scene: Scene): string | Error | undefined;
}

/** A kind of check on one sheet of a workbook. */
export function sheetKind<C extends SheetCheck>(kind: SheetKind<C>): CheckKind<C> {
  return {
    name: kind.name,
    libraries: ['numfmt', ...(kind.computes ? ENGINE_LIBRARIES : [])],
    fields: (zod) => ({
      sheet: zod.string(),
      from: zod.string().optional(),
      any_name: zod.boolean().optional(),
      any_sheet: zod.boolean().optional(),
      any_order: zod.boolean().optional(),
      anywhere: zod.boolean().optional(),
      movable_column: zod
        .string()
        .regex(/^[A-Z]{1,3}(?: [A-Z]{1,3})*$/)
        .optional(),
      movable_row: zod
        .string()
        .regex(/^[1-9][0-9]*(?: [1-9][0-9]*)*$/)
        .optional(),
      ...kind.fields(zod),
    }),
    problem: (check) =>
      check.view === 'raw' ? 'it reads the content view; leave out its view' : kind.problem?.(check),
    baselineFiles: ({ file, from }) => (from ? [file, from] : [file]),
    explain: (check) => `in ${check.file}, ${kind.wants(check)}`,
    async evaluate(check, { attempt, seed, demonstration }) {
      const { file } = check;
      const shownBook = await workbookIn(demonstration, file, `the demonstration's ${file}`);
      if ('passed' in shownBook) return undecided(shownBook.reason);
      const shown = shownBook.sheet(check.sheet);
      if (!shown) return undecided(`the demonstration's ${file} has no sheet "${check.sheet}"`);
      const saved = await workbookIn(attempt, file, file);
      if ('passed' in saved) return saved;
      const seeded = await workbookIn(seed, check.from ?? file, file);
      const seedBook = 'passed' in seeded ? undefined : seeded;
      const book = placedAsShown(check, saved, { seedBook, shownBook, shown });
      const sheet = check.any_name || saved.sheet(check.sheet) ? book.sheet(check.sheet) : undefined;
      const scene = sheet && {
        book,
        sheet,
        seedBook,
        seed: seedBook && formerSheet(shown, seedBook, shownBook),
        shownBook,
        shown,
      };
      const elsewhere = (check.any_sheet ? book.sheets : [])
        .filter((other) => other !== sheet && !other.element.attributes.hidden)
        .map((other) => ({ book, sheet: other, seedBook, seed: seedBook?.sheet(other.name), shownBook, shown }));
      const misses: (string | Error | undefined)[] = [];
      for (const one of [...(scene ? [scene] : []), ...elsewhere])
        if (!misses.includes(undefined)) misses.push(kind.miss(check, one));
      const miss =
        misses.find((one) => one instanceof Error) ??
        misses[0] ??
        `there is no ${check.any_name ? 'new sheet' : `sheet "${check.sheet}"`}`;
      if (misses.includes(undefined)) return passed(`in ${file}, ${kind.wants(check)}`);
      const wanted = `wanted in ${file} that ${kind.wants(check)}, but`;
      return typeof miss === 'string' ? failed(`${wanted} ${miss}`) : undecided(`${wanted} ${miss.message}`);
    },
  };
}

export async function workbookIn(documents: Documents, file: string, name: string): Promise<Workbook | Verdict> {
  const result = await documents.content(file);
  if (!result) return failed(`${name} does not exist`);
  const content = wholeContent(result, name);
  if ('passed' in content) return content;
  return content.view.root.name === 'workbook' ? new Workbook(content.view.root) : failed(`${name} is no workbook`);
}

/** The seed's sheet of that name or, if the edit renamed it, in that place. */
function formerSheet({ name }: Worksheet, seedBook: Workbook, shownBook: Workbook): Worksheet | undefined {
  const former = seedBook.sheetNames[shownBook.sheetNames.indexOf(name)] ?? name;
  return seedBook.sheet(name) ?? (shownBook.sheet(former) ? undefined : seedBook.sheet(former));
}

function placedAsShown(
  { anywhere, any_order: anyOrder, movable_column: columns, movable_row: rows }: SheetCheck,
  attempt: Workbook,
  { seedBook, shownBook, shown }: Pick<Scene, 'seedBook' | 'shownBook' | 'shown'>,
): Workbook {
  const [named, seed] = [withSheetsNamedAs(shownBook, seedBook, attempt), seedBook?.sheet(shown.name)];
  const lines = (columns ?? rows)?.replace(/\w+/g, '$&:$&');
  if (seed) return lines ? withNewLinesAt(lines, seed, named, shown) : named;
  const placed = anywhere ? withCellsPlacedAs(shown, named) : named;
  return anyOrder ? withLinesOrderedAs(shown, placed) : placed;
}

export function rangeProblem({ range }: { range: string }): string | undefined {
  if (!range.split(' ').every((part) => !part.includes('!') && parseArea(part)))
    return `its range "${range}" is not like B2, or B2:B9, or several of those with spaces between`;
  const size = parseAreas(range).reduce((sum, area) => sum + sizeOf(area), 0);
  return size > MOST_CELLS || /(?:^| )[A-Z]+(?::|$)/.test(range)
    ? `its range has whole columns, or over ${MOST_CELLS.toLocaleString('en')} cells; give its last row`
    : undefined;
}

export function areasIn({ range }: { range: string }): Area[] {
  return parseAreas(range);
}

/** `Hires!H2:H301`, or `B1 of the new sheet`. */
export function sayRange({ sheet, any_name: anyName, range }: SheetCheck & { range: string }): string {
  const ranges = range.split(' ');
  const more = ranges.length > MOST_RANGES_SAID ? ` and ${ranges.length - MOST_RANGES_SAID} more` : '';
  const listed = ranges.slice(0, MOST_RANGES_SAID).join(', ') + more;
  return anyName ? `${listed} of the new sheet` : `${sheetName(sheet)}!${listed}`;
}

export function saySheet({ sheet, any_name: anyName, any_sheet: anySheet }: SheetCheck): string {
  if (anySheet) return 'some sheet';
  return anyName ? 'the new sheet' : `the sheet ${sheet}`;
}

/** The first answer that `miss` gives. */
export function firstMiss<Item>(
  items: Iterable<Item>,
  miss: (item: Item) => string | false | undefined,
): string | undefined {
  for (const item of items) {
    const found = miss(item);
    if (found) return found;
  }
  return undefined;
}
