import type { Check, Claim, Exception, Freedom, Place, Prompt, TreeDifference } from '../../../src/kernel/index.js';
import type { Drafting } from '../../../src/toolkit/drafting/drafting.js';
import { pointerTo } from '../../../src/toolkit/meaning/members/locate.js';
import { areaNames, holdsArea, type Area, type Position } from '../../../src/toolkit/sheets/addresses.js';
import { heldByAny } from '../../../src/toolkit/sheets/area-index.js';
import type { WantedLook } from '../../../src/toolkit/sheets/wanted-look.js';
import { areaOfMember, Workbook, worksheetOf, type Worksheet } from '../../../src/toolkit/sheets/workbook.js';
import { tokensOf } from '../../../src/toolkit/text/words.js';
import { childPlaces } from '../../../src/toolkit/tree/places.js';
import type { SheetCheck } from '../../checks/sheets/shared/sheet-kind.js';
import { originsIn, type Origins } from './origins.js';

/** One kind of change to a sheet. It takes the differences that it accounts for. */
export type SheetPart = (edit: SheetEdit) => Claim[];

/** What the demonstration did to one sheet, and the means to write checks for it. */
export class SheetEdit {
  readonly prompt: Prompt;
  readonly shown: Worksheet;
  /** Undefined for a new sheet. */
  readonly seed: Worksheet | undefined;
  readonly shownBook: Workbook;
  readonly seedBook: Workbook;
  readonly origins: Origins;
  /** The fields that each of its checks has. */
  readonly common: Pick<
    SheetCheck,
    'sheet' | 'from' | 'any_name' | 'anywhere' | 'any_order' | 'movable_column' | 'movable_row'
  >;
  /** The cells whose content a check already has. */
  readonly settled: Area[] = [];
  /** The cells that the edit enters or formats, whose columns an application may widen. */
  readonly touched: Area[] = [];
  /** The cells that are judged as a summary, wherever an attempt has them. */
  summary: Area | undefined;
  /** What the prompt asks of its figures' look. */
  summaryLook: WantedLook = {};

  constructor(
    readonly drafting: Drafting,
    readonly places: { before: Place | undefined; after: Place },
    /** Those inside the sheet that nothing has taken yet. */
    public open: TreeDifference[],
    /** Nothing that the prompt asks for was found, so all of the edit is taken as asked. */
    readonly isAllAsked: boolean,
    from: string | undefined,
  ) {
    this.prompt = drafting.prompt;
    this.shown = worksheetOf(places.after.element);
    this.seed = places.before && worksheetOf(places.before.element);
    [this.seedBook, this.shownBook] = [new Workbook(drafting.seed.element), new Workbook(drafting.end.element)];
    this.origins = originsIn(this.seed, this.shown);
    this.common = { sheet: this.shown.name, ...(from && { from }) };
  }

  /** The prompt uses one of the concepts, or might without rea noticing. */
  asks(...concepts: string[]): boolean {
    const { prompt } = this;
    return concepts.some((concept) => prompt.asksFor(concept) || (prompt.isGiven && !prompt.knows(concept)));
  }

  /** Takes the open differences in, or of, the members that `isTaken` picks. */
  take(isTaken: (member: Place, difference: TreeDifference) => boolean): TreeDifference[] {
    const taken = new Set(this.open.filter((one) => isTaken(memberOf(one), one)));
    this.open = this.open.filter((one) => !taken.has(one));
    return [...taken];
  }

  takeIn(areas: Area[], ...tags: string[]): TreeDifference[] {
    const isHeld = heldByAny(areas);
    return this.take(({ element }) => {
      const own = tags.includes(element.name) ? areaOfMember(element) : undefined;
      return own !== undefined && isHeld(own);
    });
  }

  isSettled({ row, column }: Position): boolean {
    return this.settled.some((area) => holdsArea(area, { top: row, left: column, bottom: row, right: column }));
  }

  check(verb: string, subject: string, kind: string, fields: Record<string, unknown>): Check {
    const words = tokensOf(`${verb} ${subject}`.normalize('NFD').replace(/\p{M}/gu, '')).filter((word) =>
      /^[a-z0-9]+$/.test(word),
    );
    const given = Object.entries({ ...this.common, ...fields }).filter(
      ([, value]) => value !== undefined && value !== false,
    );
    return {
      id: words.slice(0, 5).join('-'),
      kind,
      file: this.drafting.file,
      ...Object.fromEntries(given),
    };
  }

  /** Entries of `except` for this sheet. A new sheet needs none, since the guard does not look inside it. */
  allowing(reason: string, ...entries: Exception[]): Exception[] {
    const { before } = this.places;
    return before
      ? entries.map((entry) => ({ pointer: pointerTo(before, this.drafting.meaning), ...entry, reason }))
      : [];
  }

  /** The same for each sheet of the seed. */
  allowingOnEach(reason: string, ...entries: Exception[]): Exception[] {
    const { seed, meaning } = this.drafting;
    return childPlaces(seed)
      .filter(({ element }) => element.name === 'sheet')
      .flatMap((sheet) => entries.map((entry) => ({ pointer: pointerTo(sheet, meaning), ...entry, reason })));
  }

  freedom(what: string, reason: string): Freedom {
    const { file, meaning } = this.drafting;
    return { file, pointer: pointerTo(this.places.after, meaning), what, reason };
  }
}

export function members(name: string, areas?: Area[], fields?: string[]): Exception {
  return { allow: 'members', matching: { name }, ...(areas && { cells: areaNames(areas) }), ...(fields && { fields }) };
}

export function checkedBy({ id }: Check): string {
  return `part of the edit, which ${id} checks`;
}

/** The sheet's member that a difference is about or lies in, or the sheet for one of its own settings. */
export function memberOf(difference: TreeDifference): Place {
  let place = 'member' in difference ? difference.member : difference.after;
  while (place.parent?.parent?.parent) place = place.parent;
  return place;
}

/** Whether a difference changes, adds or removes no more than these attributes of a member. */
export function concernsOnly(difference: TreeDifference, fields: string[]): boolean {
  if (difference.kind === 'value') return fields.includes(difference.field);
  const own = 'member' in difference ? Object.keys(difference.member.element.attributes) : [''];
  return own.every((field) => field === 'address' || field === 'range' || fields.includes(field));
}
