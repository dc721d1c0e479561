// {"kind": "cells_hold", "file": "hires.xlsx", "sheet": "Hires", "range": "G4 G9 G20", "value": 0}
import { positionsIn, type Position } from '../../../src/toolkit/sheets/addresses.js';
import { withinBudget, type Steps } from '../../../src/toolkit/sheets/computing/budget.js';
import { Calculation } from '../../../src/toolkit/sheets/computing/calculation.js';
import { withoutAnchors } from '../../../src/toolkit/sheets/formula.js';
import { directLook, LOOK_FIELDS } from '../../../src/toolkit/sheets/looks.js';
import {
  isError,
  sameValue,
  serialOf,
  storedValue,
  type Attributes,
  type Value,
} from '../../../src/toolkit/sheets/values.js';
import { preview, previewList } from '../../../src/toolkit/tree/json-values.js';
import { illegible, sayHolding } from './shared/cells.js';
import {
  areasIn,
  firstMiss,
  rangeProblem,
  sayRange,
  sheetKind,
  type Scene,
  type SheetCheck,
} from './shared/sheet-kind.js';

/** A date or a time is written as in the content view. A text that looks like one starts with an apostrophe. */
type Entry = string | number | boolean | null;

export interface CellsHold extends SheetCheck {
  range: string;
  /** For every cell, or one for each, row by row. With neither, they hold what the demonstration's do. */
  value?: Entry;
  values?: Entry[];
  any_text?: boolean;
  any_case?: boolean;
  /** The demonstration's values, each once, in any order. */
  unordered?: boolean;
  /** A formula with that result will do, and so will the result of the demonstration's formula. */
  or_computed?: boolean;
  /** The cells were moved, and have kept their formats. */
  with_formats?: boolean;
}

export const cellsHold = sheetKind<CellsHold>({
  name: 'cells_hold',
  fields(zod) {
    const [entry, flag] = [
      zod.union([zod.string(), zod.number(), zod.boolean(), zod.null()]),
      zod.boolean().optional(),
    ];
    const flags = { any_text: flag, any_case: flag, unordered: flag, or_computed: flag, with_formats: flag };
    return { range: zod.string(), value: entry.optional(), values: zod.array(entry).optional(), ...flags };
  },
  problem(check) {
    const { value, values } = check;
    if (rangeProblem(check) || !values) return rangeProblem(check);
    if (value !== undefined) return 'it has both value and values; keep one';
    const size = [...positionsIn(...areasIn(check))].length;
    return size === values.length ? undefined : `it has ${values.length} values for ${size} cells`;
  },
  wants(check) {
    const { value, values, any_text: anyText, with_formats: withFormats } = check;
    if (anyText || value === null) return `${sayRange(check)} ${anyText ? 'holds some text' : 'is empty'}`;
    const given = values ?? (value === undefined ? undefined : [value]);
    const model = `what the demonstration has there${withFormats ? ', formatted alike' : ''}`;
    return `${sayRange(check)} holds ${given ? previewList(given) : model}${check.unordered ? ', in any order' : ''}`;
  },
  miss(check, scene) {
    return withinBudget((steps) => missIn(check, scene, steps));
  },
});

function missIn(check: CellsHold, scene: Scene, steps: Steps): string | undefined {
  const { book, sheet, shown } = scene;
  let calculation: Calculation | undefined;
  const withResult = (position: Position): Attributes => {
    const { attributes = {} } = (check.or_computed ? sheet.filling(position) : sheet.at(position)) ?? {};
    if (!check.or_computed || !attributes.formula || (attributes.result !== undefined && !attributes.array))
      return attributes;
    const value = (calculation ??= new Calculation(book, steps)).valueAt(sheet, position);
    return { ...attributes, result: isError(value) ? value.error : String(value ?? '') };
  };
  const positions = [...positionsIn(...areasIn(check))];
  if (check.unordered) {
    const found = new Set(positions.map(withResult).map(({ value, result }) => value ?? result));
    const lost = positions.map((one) => shown.at(one)?.attributes.value).find((value) => !found.has(value));
    return lost === undefined ? firstMiss(positions, (one) => illegible(one, scene)) : `it lacks ${preview(lost)}`;
  }
  return firstMiss(positions.entries(), ([index, position]) => {
    const entry = check.values ? check.values[index] : check.value;
    const model = shown.at(position);
    if (holds(withResult(position), entry, model?.attributes ?? {}, check))
      return check.with_formats ? otherFormat(position, scene) : illegible(position, scene);
    const instead = entry === undefined && !check.any_text ? `, where the demonstration's ${sayHolding(model)}` : '';
    return `${sheet.say(position)} ${sayHolding(sheet.at(position))}${instead}`;
  });
}

function holds(found: Attributes, entry: Entry | undefined, model: Attributes, check: CellsHold): boolean {
  if (check.any_text) return found.type === 'text' && /[\p{L}\p{N}]/u.test(found.value ?? '');
  if (entry === undefined && model.formula !== undefined && check.or_computed) {
    const [own, right] = [found.value ?? found.result ?? '', model.result ?? ''];
    return own.normalize('NFC') === right.normalize('NFC');
  }
  if (entry === undefined && model.formula !== undefined)
    return withoutAnchors(found.formula ?? '') === withoutAnchors(model.formula) && found.array === model.array;
  const wanted = entry === undefined ? storedValue(model) : valueOf(entry);
  if (found.formula !== undefined) {
    const result = typeof wanted === 'string' ? (found.result ?? null) : storedValue(found);
    return check.or_computed === true && wanted !== null && sameValue(result, wanted);
  }
  const value = storedValue(found);
  if (typeof value === 'number' && typeof wanted === 'number' && found.type === 'number') return value === wanted;
  const spelled = (one: Value): Value => {
    if (typeof one !== 'string') return one;
    return (check.any_case ? one.toLowerCase() : one).normalize('NFC');
  };
  return sameValue(spelled(value), spelled(wanted));
}

function valueOf(entry: Entry): Value {
  return typeof entry === 'string' ? (serialOf(entry) ?? entry.replace(/^'/, '')) : entry;
}

/** A format may travel with its cell or stay in its place. A font that only one of them names came from a first save. */
function otherFormat(position: Position, scene: Scene): string | undefined {
  const { sheet, shown, seed } = scene;
  if (!sheet.at(position)) return undefined;
  const [look, wanted, old] = [sheet, shown, seed].map((one) => directLook(one, position)) as [
    Attributes,
    Attributes,
    Attributes,
  ];
  const field = LOOK_FIELDS.find((one) => {
    const isFilledIn = one.startsWith('font') && !(look[one] && wanted[one]);
    return look[one] !== wanted[one] && (look[one] === undefined || look[one] !== old[one]) && !isFilledIn;
  });
  if (field) return `${sheet.say(position)} has ${field} ${look[field] ?? 'not set'}, not ${wanted[field] ?? 'unset'}`;
  const link = sheet.at(position)?.attributes.link;
  return link === shown.at(position)?.attributes.link
    ? illegible(position, scene)
    : `${sheet.say(position)} has another link`;
}
