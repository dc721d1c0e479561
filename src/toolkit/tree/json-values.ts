import type { Json, JsonObject } from '../../kernel/index.js';

export function isJsonObject(value: Json | undefined): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function isJsonNumber(value: unknown): value is number | bigint {
  return typeof value === 'number' || typeof value === 'bigint';
}

/** A member that the object itself holds, so that `constructor` is a key like any other. */
export function ownValue(owner: Json | undefined, key: string): Json | undefined {
  return isJsonObject(owner) && Object.hasOwn(owner, key) ? owner[key] : undefined;
}

/** Numbers by value, never a boolean for a number, objects whatever their keys' order, arrays in order. */
export function jsonEqual(left: Json | undefined, right: Json | undefined): boolean {
  if (left === right) return true;
  // Loose equality compares a bigint with a number exactly.
  if (isJsonNumber(left) && isJsonNumber(right)) return left == right;
  if (Array.isArray(left) && Array.isArray(right))
    return left.length === right.length && left.every((member, index) => jsonEqual(member, right[index]));
  if (!isJsonObject(left) || !isJsonObject(right)) return false;
  const keys = Object.keys(left);
  return keys.length === Object.keys(right).length && keys.every((key) => jsonEqual(left[key], ownValue(right, key)));
}

const PREVIEW_LENGTH = 200;

/** A value as a message shows it: compact JSON, cut short, at a cost that doesn't grow with the value. */
export function preview(value: Json): string {
  return compactJson(value, PREVIEW_LENGTH);
}

export function compactJson(value: Json, longest: number): string {
  let shown = '';
  for (const piece of pieces(value, longest)) {
    shown += piece;
    if (shown.length > longest) return `${shown.slice(0, longest).toWellFormed()}…`;
  }
  return shown;
}

function* pieces(value: Json, longest: number): Generator<string> {
  if (typeof value === 'string') yield JSON.stringify(value.slice(0, longest));
  else if (typeof value !== 'object' || value === null) yield String(value);
  else {
    const isArray = Array.isArray(value);
    let separator = '';
    yield isArray ? '[' : '{';
    for (const [key, member] of isArray ? value.entries() : Object.entries(value)) {
      yield separator + (isArray ? '' : `${JSON.stringify(key)}:`);
      yield* pieces(member, longest);
      separator = ',';
    }
    yield isArray ? ']' : '}';
  }
}

/** The first few values, for a message. */
export function previewList(values: readonly Json[], most = 5): string {
  const more = values.length > most ? ` and ${values.length - most} more` : '';
  return values.slice(0, most).map(preview).join(', ') + more;
}
