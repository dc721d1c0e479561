import type { Entry, Json, Pointer, Shape } from '../../../kernel/index.js';
import { ownValue, preview, previewList } from '../json-values.js';
import { isPartial, placeIn, topOf, type PointedValue, type Role } from './places.js';
import { comparedStrings, parseSelector, selectMembers, writtenKey, type Selector } from './selectors.js';
import { buildPointer, parsePointer, parsePosition } from './syntax.js';

export interface Found {
  status: 'found';
  value: Json;
  /** The values passed on the way: the view first, and the value's parent last. */
  trail: Json[];
  role: Role;
  /** The view may hold only part of the value. */
  partial: boolean;
}

/** `absent`: the pointer names no value. `failed`: it is ambiguous, or misses on the way. */
export interface Unresolved {
  status: 'absent' | 'failed' | 'undecided';
  reason: string;
}

export type Resolution = Found | Unresolved;

/** The first key of each shape's view. A pointer that starts with one was written for that shape. */
const TOP_KEYS = new Set(['lines', 'groups', 'root', 'tables', 'entries']);
const VIEWS = new Set<Role>(['lines', 'groups', 'tree', 'tables', 'entries']);

/** Follows a pointer through a `Reading`, or through any view given with its shape. */
export function resolvePointer(reading: { shape: Shape; view: Json }, pointer: Pointer): Resolution {
  const segments = parsePointer(pointer);
  if (!segments) return { status: 'failed', reason: `${preview(pointer)} is not a pointer` };
  const trail: Json[] = [];
  let place = topOf(reading.shape, reading.view);
  for (const [index, segment] of segments.entries()) {
    const next = step(place, segment, index === segments.length - 1);
    if ('status' in next)
      return { ...next, reason: `${buildPointer(segments.slice(0, index)) || 'the file'} ${next.reason}` };
    trail.push(place.value);
    place = next;
  }
  return { status: 'found', value: place.value, trail, role: place.role, partial: isPartial(place) };
}

function step(place: PointedValue, segment: string, isLast: boolean): PointedValue | Unresolved {
  const { value, role } = place;
  if (Array.isArray(value) && segment.startsWith('[')) return select(place, value, segment, isLast);
  if (role === 'entry' && segment === 'view' && (value as Entry).shape === null)
    return { status: 'undecided', reason: `has no view: ${(value as Entry).view_error?.cause ?? 'it was not read'}` };
  const member = Array.isArray(value) ? value[parsePosition(segment) ?? value.length] : ownValue(value, segment);
  if (member !== undefined) return placeIn(place, segment, member);
  if (VIEWS.has(role) && TOP_KEYS.has(segment))
    return { status: 'failed', reason: `is of another format than the pointer expects: it has no "${segment}"` };
  if (place.cut) return { status: 'undecided', reason: `is truncated, and may have left out ${preview(segment)}` };
  return { status: 'absent', reason: `has no ${preview(segment)}` };
}

function select(place: PointedValue, members: Json[], segment: string, isLast: boolean): PointedValue | Unresolved {
  const selector = parseSelector(segment);
  if (!selector) return { status: 'failed', reason: `is a list, and ${segment} is not a selector like [KEY=VALUE]` };
  if (place.cut) return { status: 'undecided', reason: `is truncated, so ${segment} can't see every member` };
  const inTree = place.role === 'children';
  const matches = selectMembers(members, selector, inTree);
  if (matches.length === 1) return placeIn(place, segment, matches[0] as Json);
  if (matches.length > 1)
    return { status: 'failed', reason: `has ${matches.length} members that match ${segment}, which must name one` };
  const reason = `has no member that matches ${segment}${nearMisses(members, selector, inTree)}`;
  return { status: isLast ? 'absent' : 'failed', reason };
}

/** What the members hold where the selector lost the last of them. */
function nearMisses(members: Json[], selector: Selector, inTree: boolean): string {
  let candidates = members;
  for (const condition of selector) {
    const kept = selectMembers(candidates, [condition], inTree);
    if (kept.length === 0) {
      const held = [...new Set(candidates.flatMap((member) => comparedStrings(member, condition, inTree)))];
      return held.length ? ` (there ${writtenKey(condition)} is ${previewList(held)})` : '';
    }
    candidates = kept;
  }
  return '';
}
