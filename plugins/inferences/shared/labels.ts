import type { Samples } from '../../../src/kernel/index.js';
import { isUuid } from '../../../src/toolkit/meaning/noise/index.js';
import { isNameLike, localName } from '../../../src/toolkit/tree/naming/index.js';

/** The attribute that tells the members of a tag apart best, if any is name-like. */
export function labelOf(tag: string, samples: Samples): string | undefined {
  const count = samples.placesOf(tag).length;
  const candidates = [...samples.valuesOf(tag)].filter(
    ([field, values]) =>
      (isNameLike(field) || /^(?:summary|subject|caption|description|id|key|na|nm)$/i.test(localName(field))) &&
      values.length === count &&
      values.every((value) => !isToken(value)) &&
      values.some((value) => /\p{L}/u.test(value)),
  );
  const rank = ([field, values]: [string, string[]]): number =>
    new Set(values).size + (/^(?:name|title|label)$/i.test(field) ? 0.5 : 0);
  return candidates.sort((a, b) => rank(b) - rank(a))[0]?.[0];
}

export function isToken(value: string): boolean {
  return (
    /^-?[0-9]+$/.test(value) ||
    /^[A-Za-z]{1,2}[0-9]+$/.test(value) ||
    isUuid(value) ||
    /^_?[0-9a-f]{16,}$/.test(value) ||
    /^(?=.*[0-9])(?=.*[a-z].*[A-Z]|.*[A-Z].*[a-z].*[0-9].*[A-Za-z]|[0-9a-f]+$)[\w-]{10,}$/.test(value)
  );
}
