// {"pointer": SHEET, "allow": "members", "matching": {"name": "cell"}, "cells": "H2:H301"} stands for 300 entries.
import type { Exception, Place, TreeDifference } from '../../../kernel/index.js';
import { holdsArea, parseAreas, type Area } from '../../sheets/addresses.js';
import { heldByAny } from '../../sheets/area-index.js';
import { areaOfMember, worksheetOf } from '../../sheets/workbook.js';
import { keyOf } from '../../tree/places.js';
import { isMatch } from '../members/matching.js';

/** As `cells`, those that the attempt's pivot tables fill. */
export const PIVOT_CELLS = 'pivot';
const PLACE_FIELDS = ['address', 'range'];

/** An entry of `except` that lets some of a container's members be added, changed or removed. */
export class MemberAllowance {
  private readonly isInCells: (area: Area) => boolean;

  constructor(
    private readonly container: string,
    private readonly exception: Exception,
  ) {
    this.isInCells = heldByAny(parseAreas(exception.cells));
  }

  covers(difference: TreeDifference): boolean {
    const { fields, cells } = this.exception;
    if (keyOf(difference.before) === this.container) {
      if (!('member' in difference)) return false;
      const own = Object.keys(difference.member.element.attributes).filter((field) => !PLACE_FIELDS.includes(field));
      // A pivot table that replaces a cell has destroyed it.
      const isLost =
        cells === PIVOT_CELLS && difference.kind === 'removed' && difference.member.element.name === 'cell';
      return (
        !isLost &&
        own.every((field) => fields?.includes(field) ?? true) &&
        this.takesIn(difference.member, difference.after)
      );
    }
    if (cells === PIVOT_CELLS && difference.before.element.name === 'cell') return false;
    if (fields && !(difference.kind === 'value' && fields.includes(difference.field))) return false;
    let [before, after]: (Place | undefined)[] = [difference.before, difference.after];
    while (before?.parent && keyOf(before.parent) !== this.container) [before, after] = [before.parent, after?.parent];
    return after?.parent !== undefined && this.takesIn(after, after.parent);
  }

  private takesIn({ element }: Place, container: Place): boolean {
    const { matching, cells } = this.exception;
    if (matching !== undefined && !isMatch(element, matching, true)) return false;
    if (cells === undefined) return true;
    const own = areaOfMember(element);
    if (own === undefined) return false;
    if (cells !== PIVOT_CELLS) return this.isInCells(own);
    const pivots = worksheetOf(container.element).placed('pivot');
    return pivots.some(({ area }) => holdsArea(area, own));
  }
}
