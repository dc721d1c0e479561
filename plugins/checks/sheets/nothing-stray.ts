// {"kind": "nothing_stray", "file": "sales.xlsx", "guard": true}
import type { Check, CheckKind } from '../../../src/kernel/index.js';
import { failed, passed, undecided } from '../../../src/toolkit/meaning/verdicts.js';
import { MOST_CAPTIONS } from '../../../src/toolkit/sheets/relocation.js';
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
}

/** Where a chart or a table may stand on any sheet, the guard lets it be added to each. This sees that it was added once. */
export const nothingStray: CheckKind<NothingStray> = {
  name: 'nothing_stray',
  fields: (zod) => ({ from: zod.string().optional(), with_summary: zod.boolean().optional() }),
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
      firstMiss(added, (sheet) => strayOn(sheet, check));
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
  const stray = loose.find(({ attributes }) => attributes.type !== 'text') ?? loose[MOST_CAPTIONS];
  return stray && `${sheet.say(stray)} ${sayHolding(stray)}`;
}
