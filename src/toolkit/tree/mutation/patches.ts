import type { Json, JsonObject, Patch, RawEdit, Site } from '../../../kernel/index.js';
import { ownValue } from '../json-values.js';
import { remembered } from '../../remembering.js';

export function setTo({ path }: Pick<Site, 'path'>, value: Json): Patch {
  return { op: 'set', path, value };
}

export function removal({ path }: Pick<Site, 'path'>): Patch {
  return { op: 'remove', path };
}

/** Puts a member into a list, after the one at the site. */
export function insertionAfter({ path }: Pick<Site, 'path'>, value: Json): Patch {
  return { op: 'insert', path: [...path.slice(0, -1), Number(path.at(-1)) + 1], value };
}

export function undoing({ path, before, after }: RawEdit): Patch {
  if (!before) return { op: 'remove', path };
  return { op: after === undefined ? 'insert' : 'set', path, value: before.value };
}

/** A copy of the view that shares all that the patches leave alone. */
export function applyPatches(view: Json, patches: readonly Patch[]): Json {
  return patched(view, patches, 0) ?? null;
}

function patched(held: Json | undefined, patches: readonly Patch[], depth: number): Json | undefined {
  const own = patches.findLast(({ path }) => path.length === depth);
  if (own) return own.op === 'remove' ? undefined : own.value;
  if (patches.length === 0 || typeof held !== 'object' || held === null) return held;
  const byKey = new Map<string | number | undefined, Patch[]>();
  for (const patch of patches) remembered(byKey, patch.path[depth], () => []).push(patch);

  if (!Array.isArray(held)) {
    const keys = new Set([...Object.keys(held), ...byKey.keys()].map(String));
    const members = [...keys].map((key) => [key, patched(ownValue(held, key), byKey.get(key) ?? [], depth + 1)]);
    return Object.fromEntries(members.filter(([, value]) => value !== undefined)) as JsonObject;
  }
  const members: Json[] = [];
  for (let index = 0; index <= held.length; index++) {
    const others: Patch[] = [];
    for (const patch of byKey.get(index) ?? []) {
      if (patch.op === 'insert' && patch.path.length === depth + 1) members.push(patch.value);
      else others.push(patch);
    }
    const member = others.length ? patched(held[index], others, depth + 1) : held[index];
    if (member !== undefined) members.push(member);
  }
  return members;
}
