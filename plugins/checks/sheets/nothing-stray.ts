// {"kind": "nothing_stray", "file": "sales.xlsx", "guard": true}
import type { Check, CheckKind } from '../../../src/kernel/index.js';
import { failed, passed, undecided } from '../../../src/toolkit/meaning/verdicts.js';
import { holdsCell } from '../../../src/toolkit/sheets/addresses.js';
import { isReference, resolvedTerms } from '../../../src/toolkit/sheets/references.js';
import { MOST_CAPTIONS, mostCaptionsOn } from '../../../src/toolkit/sheets/relocation.js';
import type { Workbook, Worksheet } from '../../../src/toolkit/sheets/workbook.js';
import { childElements } from '../../../src/toolkit/tree/elements.js';
import { HIDING } from './has-sheet.js';
import { sayHolding } from './shared/cells.js';
import { firstMiss, workbookIn } from './shared/sheet-kind.js';

const OBJECTS = ['chart', 'pivot'];
const ARRANGING = ['cell', 'format', 'row', 'column', 'merge'];

export interface NothingStray extends Check {
  /** The seed's document that `file` was made from. */
  from?: string;
  /** A `has_summary` check judges the new cells, and one pivot table may give them. */
  with_summary?: boolean;
  /** New cells may hold the choices of a validation's list, under a heading, and nothing else. */
  with_lists?: boolean;
}

/** Where a chart or a table may stand on any sheet, the guard lets it be added to each. This sees that it was added once. */
export const nothingStray: CheckKind<NothingStray> = {
  name: 'nothing_stray',
  libraries: [],
  fields: (zod) => ({
    from: zod.string().optional(),
    with_summary: zod.boolean().optional(),
    with_lists: zod.boolean().optional(),
  }),
  baselineFiles: ({ file, from }) => (from ? [file, from] : [file]),
  explain: ({ file }) => `in ${file}, no chart, pivot table or sheet is added but those asked for`,
  async evaluate(check, { attempt, seed, demonstration }) {
    const { file, from = file } = check;
    const fine = passed(`in ${file}, nothing stray is added`);
    if (attempt.digest(file) === undefined) return fine;
    const book = await workbookIn(attempt, file, file);
    if ('passed' in book) return book;
    const shown = await workbookIn(demonstration, file, `the demonstration's ${file}`);
    const old = await workbookIn(seed, from, `the seed's ${from}`);
    if ('passed' in shown) return undecided(shown.reason);
    if ('passed' in old) return undecided(old.reason);
    const count = ({ sheets }: Workbook, tag: string): number => sheets.flatMap((one) => one.members(tag)).length;
    const most = (tag: string): number =>
      Math.max(count(shown, tag), count(old, tag) + Number(tag === 'pivot' && check.with_summary === true));
    const added = book.sheets.filter(({ name }) => !old.sheet(name));
    const miss =
      firstMiss(OBJECTS, (tag) => count(book, tag) > most(tag) && `there is a ${tag} too many`) ??
      (check.with_lists ? besideLists(book, [old, shown]) : firstMiss(added, (sheet) => strayOn(sheet, check)));
    return miss ? failed(`in ${file}, ${miss}`) : fine;
  },
};

function strayOn(sheet: Worksheet, { with_summary: withSummary }: NothingStray): string | undefined {
  const members = childElements(sheet.element);
  const state = HIDING.find((field) => sheet.element.attributes[field]);
  if (state) return `the new sheet ${sheet.name} is ${state.replace('_', ' ')}`;
  const other = members.find(({ name }) => ![...OBJECTS, ...ARRANGING].includes(name));
  if (other) return `the new sheet ${sheet.name} holds a ${other.name}`;
  if (!members.some(({ name }) => OBJECTS.includes(name)) && !(withSummary && sheet.cells.length > MOST_CAPTIONS))
    return withSummary && sheet.cells.some(({ attributes }) => attributes.formula)
      ? undefined
      : `the new sheet ${sheet.name} holds nothing that was asked for`;
  const loose = withSummary ? [] : sheet.cells.filter((cell) => !sheet.isInPivot(cell));
  const stray = loose.find(({ attributes }) => attributes.type !== 'text') ?? loose[mostCaptionsOn(sheet)];
  return stray && `${sheet.say(stray)} ${sayHolding(stray)}`;
}

function besideLists(book: Workbook, known: Workbook[]): string | undefined {
  const lists = book.sheets.flatMap((sheet) =>
    sheet
      .members('validation')
      .flatMap(({ attributes }) =>
        attributes.allow === 'list' ? resolvedTerms(attributes.formula ?? '', book, sheet) : [],
      )
      .filter(isReference)
      .map(({ sheet: name = sheet.name, area }) => ({ holder: book.sheetCalled(name), area })),
  );
  return firstMiss(book.sheets, (sheet) => {
    const twins = known.map((one) => one.sheet(sheet.name));
    const areas = lists.filter(({ holder }) => holder === sheet).map(({ area }) => ({ ...area, top: area.top - 1 }));
    const isMore = areas.length === 0 || childElements(sheet.element).some(({ name }) => !ARRANGING.includes(name));
    if (twins.every((twin) => !twin) && isMore) return `the new sheet ${sheet.name} is not just a list's choices`;
    const table = twins[0]?.cells.length ? twins[0].used : undefined;
    const stray = sheet.cells.find(
      (cell) =>
        !twins.some((twin) => twin?.at(cell)) &&
        ((table && holdsCell(table, cell.row, cell.column)) ||
          !areas.some((area) => holdsCell(area, cell.row, cell.column))),
    );
    return stray && `${sheet.say(stray)} ${sayHolding(stray)}`;
  });
}
