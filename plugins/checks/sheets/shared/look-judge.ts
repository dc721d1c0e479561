import type { z } from 'zod';
import type { Zod } from '../../../../src/kernel/index.js';
import { holdsCell, positionKey, positionsIn, type Position } from '../../../../src/toolkit/sheets/addresses.js';
import { whyIllegible } from '../../../../src/toolkit/sheets/legibility.js';
import {
  directLook,
  EMPTY_CELL_FIELDS,
  facingBorders,
  LOOK_FIELDS,
  looksAlike,
} from '../../../../src/toolkit/sheets/looks.js';
import { colourByFormat } from '../../../../src/toolkit/sheets/shown-numbers.js';
import { storedValue, type Attributes, type Value } from '../../../../src/toolkit/sheets/values.js';
import {
  EMPHASIS,
  EMPHASISING,
  fieldsOf,
  HIGHLIGHT,
  unmetField,
  type WantedLook,
} from '../../../../src/toolkit/sheets/wanted-look.js';
import type { Worksheet } from '../../../../src/toolkit/sheets/workbook.js';
import { areasIn, firstMiss, rangeProblem, type Scene, type SheetCheck } from './sheet-kind.js';

const KNOWN_FIELDS = [HIGHLIGHT, EMPHASIS, ...LOOK_FIELDS];

export interface LookCheck extends SheetCheck {
  range: string;
  look: WantedLook;
}

/** What conditional formats lay over a cell of one of the scene's sheets. */
export type Overlay = (sheet: Worksheet, position: Position) => Attributes;

export function lookFields(zod: Zod): z.ZodRawShape {
  return { range: zod.string(), look: lookField(zod) };
}

export function lookField(zod: Zod): z.ZodType {
  const style = zod.strictObject({
    kind: zod
      .enum(['general', 'number', 'currency', 'percent', 'scientific', 'fraction', 'date', 'time', 'text'])
      .optional(),
    symbol: zod.string().optional(),
    decimals: zod.number().int().nonnegative().optional(),
    grouping: zod.boolean().optional(),
    accounting: zod.boolean().optional(),
    parts: zod.string().optional(),
    order: zod.string().optional(),
    month_name: zod.boolean().optional(),
  });
  return zod.record(zod.string(), zod.union([zod.string(), zod.null(), style]));
}

export function lookProblem(check: LookCheck): string | undefined {
  const fields = Object.keys(check.look);
  const unknown = fields.find((field) => !KNOWN_FIELDS.includes(field));
  if (fields.length > 0 && unknown === undefined) return rangeProblem(check);
  return `its look ${unknown ? `has "${unknown}"` : 'is empty'}; use ${KNOWN_FIELDS.join(', ')}`;
}

/** Judges that some cells of a sheet have a look, and that no others were given it. */
export class LookJudge {
  private readonly fields: string[];

  constructor(
    private readonly check: LookCheck,
    private readonly scene: Scene,
    private readonly overlay: Overlay = () => ({}),
  ) {
    this.fields = fieldsOf(check.look);
  }

  miss(targets: Position[]): string | undefined {
    const { sheet, shown } = this.scene;
    const keys = new Set(targets.map(positionKey));
    const [rows, columns] = [new Set(targets.map(({ row }) => row)), new Set(targets.map(({ column }) => column))];
    const areas = [...sheet.placed('format'), ...sheet.placed('condition')].map(({ area }) => area);
    // Beyond the table, a look may run on along its row or column.
    const outside = areas
      .map(({ top, left }) => ({ row: top, column: left }))
      .filter(({ row, column }) => !holdsCell(shown.used, row, column) && !rows.has(row) && !columns.has(column));
    const isOther = (position: Position): boolean => !keys.has(positionKey(position));
    return (
      firstMiss(targets, (position) => this.lacks(position)) ??
      firstMiss(this.table(areas.length > 0), (position) => isOther(position) && this.gained(position)) ??
      firstMiss(outside, (position) => this.gained(position))
    );
  }

  /** Undefined where the cell has the look, and where it holds nothing that the look would show in. */
  unmet(position: Position, look: Attributes): string | undefined {
    const visible = Object.entries(this.check.look).filter(([field]) => this.shows(field, position));
    const { seed, sheet, book } = this.scene;
    // Where an insertion or a sort brought another cell here, the seed's look says nothing of it.
    const isOld = seed?.at(position)?.attributes.value === sheet.at(position)?.attributes.value;
    const old = { font_size: book.root.attributes.font_size ?? '10', ...(isOld && directLook(seed, position)) };
    return unmetField(look, Object.fromEntries(visible), this.valueAt(position), old);
  }

  shows(field: string, position: Position): boolean {
    if (field === HIGHLIGHT || EMPTY_CELL_FIELDS.includes(field)) return true;
    const cell = this.scene.sheet.at(position);
    return cell !== undefined && (field !== 'number_format' || typeof this.valueAt(position) !== 'string');
  }

  private table(withEmptyCells: boolean): Iterable<Position> {
    const { sheet, shown } = this.scene;
    return withEmptyCells ? positionsIn(shown.used) : sheet.cells;
  }

  private lacks(position: Position): string | undefined {
    const { sheet, shown } = this.scene;
    const look = this.lookOf(sheet, position);
    const field = this.unmet(position, look);
    if (field) return `${sheet.say(position)} ${sayHas(field === HIGHLIGHT ? 'fill' : field, look)}`;
    const why = whyIllegible(position, { sheet, look }, { sheet: shown, look: this.lookOf(shown, position) });
    return why && `${sheet.say(position)} ${why}`;
  }

  private gained(position: Position): string | undefined {
    const { sheet, seed, shown } = this.scene;
    const [look, old] = [this.lookOf(sheet, position), this.lookOf(seed, position)];
    if (looksAlike(look, old) && look.scale === old.scale) return undefined;
    const model = this.lookOf(shown, position);
    const isUnlike = (field: string): boolean => look[field] !== old[field] && look[field] !== model[field];
    const overlaid = Object.keys(this.overlay(sheet, position));
    const field = [...this.fields, ...overlaid].find(
      (one) => isUnlike(one) && (one === 'scale' || this.shows(one, position)),
    );
    if ((!field && !isUnlike('number_format')) || sheet.isInPivot(position)) return undefined;
    const why = whyIllegible(position, { sheet, look }, { sheet: shown, look: model });
    if (why || !field) return why && `${sheet.say(position)} ${why}`;
    // Another check has the cells whose look the demonstration changes, and a new cell's is free but in these columns.
    const isAnothers = this.isNew(position)
      ? !areasIn(this.check).some((area) =>
          holdsCell({ ...area, bottom: position.row }, position.row, position.column),
        ) || model[field] !== undefined
      : [...EMPHASISING, 'scale', field].some((one) => old[one] !== model[one] && !one.startsWith('font'));
    return isAnothers ? undefined : `${sheet.say(position)} ${sayHas(field, look)} too`;
  }

  private isNew(position: Position): boolean {
    const { sheet, seed } = this.scene;
    return sheet.at(position) !== undefined && !seed?.at(position);
  }

  lookOf(sheet: Worksheet | undefined, position: Position): Attributes {
    if (!sheet) return {};
    const own = directLook(sheet, position);
    return {
      ...(this.fields.some((field) => field.startsWith('border_')) && facingBorders(sheet, position)),
      ...own,
      ...(own.number_format && colourByFormat(this.valueAt(position), own.number_format)),
      ...this.overlay(sheet, position),
    };
  }

  private valueAt(position: Position): Value {
    const { sheet, shown } = this.scene;
    return storedValue(sheet.at(position)?.attributes) ?? storedValue(shown.at(position)?.attributes) ?? 1;
  }
}

function sayHas(field: string, look: Attributes): string {
  const [name, value] = [field.replaceAll('_', ' '), look[field]];
  if (value === 'true') return `is ${name}`;
  return value === undefined ? `has no ${name}` : `has ${name} ${value}`;
}
