// A view's shape says what each value in it is, and which of them the reader may have cut short.
import type { EntriesView, Entry, Json, Shape, Table, TablesView } from '../../../kernel/index.js';
import { ownValue } from '../json-values.js';

export type Role =
  | Shape
  | 'listing'
  | 'entry'
  | 'table-set'
  | 'table'
  | 'element'
  | 'children'
  | 'attributes'
  /** A text node or an attribute's value. */
  | 'text';

/** A value of a view. */
export interface PointedValue {
  value: Json;
  role: Role;
  /** The view may leave out some of this value's own members. */
  cut: boolean;
}

export function topOf(shape: Shape, view: Json): PointedValue {
  const flagged = shape === 'lines' || shape === 'tree' || shape === 'entries';
  return { value: view, role: shape, cut: flagged && ownValue(view, 'truncated') === true };
}

/** The place of `value`, which `parent` holds under `key`. */
export function placeIn(parent: PointedValue, key: string, value: Json): PointedValue {
  const role = roleIn(parent.role, key, value);
  if (role === 'entry') return { value, role, cut: false };
  if (role === 'table') return { value, role, cut: (value as Table).truncated };
  if (parent.role === 'entry' && key === 'view') return topOf((parent.value as Entry).shape ?? 'value', value);
  return { value, role, cut: parent.cut && typeof value === 'object' && value !== null };
}

function roleIn(parent: Role, key: string, value: Json): Role {
  if (parent === 'tree' && key === 'root') return 'element';
  if (parent === 'element' && (key === 'children' || key === 'attributes')) return key;
  if (parent === 'children') return typeof value === 'string' ? 'text' : 'element';
  if (parent === 'attributes') return 'text';
  if (parent === 'entries' && key === 'entries') return 'listing';
  if (parent === 'listing') return 'entry';
  if (parent === 'tables' && key === 'tables') return 'table-set';
  return parent === 'table-set' ? 'table' : 'value';
}

/** Whether the view may leave out any part of the value, however deep. */
export function isPartial({ value, role, cut }: PointedValue): boolean {
  if (cut) return true;
  if (role === 'entries') return (value as EntriesView).entries.some(isPartialEntry);
  if (role === 'listing') return (value as Entry[]).some(isPartialEntry);
  if (role === 'entry') return isPartialEntry(value as Entry);
  if (role !== 'tables' && role !== 'table-set') return false;
  const tables = role === 'tables' ? (value as TablesView).tables : (value as TablesView['tables']);
  return Object.values(tables).some((table) => table.truncated);
}

function isPartialEntry({ shape, view }: Entry): boolean {
  return shape === null || isPartial(topOf(shape, view));
}
