import { Refusal } from '../../../src/kernel/index.js';
import { preview } from '../../../src/toolkit/tree/json-values.js';

/** The names of splits and styles may also hold underscores. */
export const LABEL = /^[a-z0-9][a-z0-9_-]*$/;

/** Names become paths, TOML and shell words as they stand. `noun` says what they name. */
export function refuseUnsafeNames(noun: string, names: string[], form = /^[a-z0-9][a-z0-9-]*$/): void {
  const taken = new Set<string>();
  for (const name of names) {
    if (!form.test(name))
      throw new Refusal('bad_name', `The name ${preview(name)} may hold only lowercase letters, digits and hyphens.`);
    if (taken.has(name))
      throw new Refusal('repeated_name', `The name "${name}" is taken by another ${noun}. Choose another.`);
    taken.add(name);
  }
}
