import type { Place } from '../../../kernel/index.js';
import { wordsOf } from './index.js';
import { namesShowing } from './view-state-words.js';

export const SETTINGS = /(?:settings|state)$/i;
const GENERIC_SETTING = /^(?:key|group|number|string|boolean|array|object)$/;

/** A name that a pattern can hold as it is. */
export function isPlain(name: string): boolean {
  return name !== '' && !/[[\]*]/.test(name);
}

/** The name of a setting such as <key name="window-width"> or <property name="kdenlive:zoom">, if it says view state. */
export function showingSetting({ element }: Place): string | undefined {
  const key = ['name', 'key'].find((one) => isPlain(element.attributes[one] ?? ''));
  if (!key) return undefined;
  const name = element.attributes[key]!;
  const isGeneric = GENERIC_SETTING.test(element.name);
  const isToken =
    isGeneric ||
    (!name.includes(' ') && wordsOf(name).length > 1 && (element.children.length <= 1 || SETTINGS.test(name)));
  return isToken && namesShowing(name) ? `${element.name}[@${key}=${name}]` : undefined;
}
