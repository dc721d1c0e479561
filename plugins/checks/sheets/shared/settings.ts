import type { z } from 'zod';
import type { Zod } from '../../../../src/kernel/index.js';
import { ANY } from '../../../../src/toolkit/sheets/wanted-look.js';
import { isShadeOf } from '../../../../src/toolkit/text/colours.js';
import { parseDecimal } from '../../../../src/toolkit/text/numbers.js';

/** Lengths drift between units. */
const DRIFT = 0.02;

/** An attribute's value, `any` for one that is set, null for none, or a list of those that will do. */
export type WantedSetting = string | number | null | (string | null)[];
export type WantedSettings = Record<string, WantedSetting>;

export function settingsField(zod: Zod): z.ZodType {
  const text = zod.string().nullable();
  return zod.record(zod.string(), zod.union([text, zod.number(), zod.array(text)]));
}

/** A number is a length. Where the value lists colours, each may be given by its name, or just its ends as `red to green`. */
export function meetsSetting(found: string | undefined, wanted: WantedSetting): boolean {
  if (Array.isArray(wanted)) return wanted.some((one) => meetsSetting(found, one));
  if (wanted === null || found === undefined) return wanted === null && found === undefined;
  if (typeof wanted === 'number') return Math.abs((parseDecimal(found) ?? NaN) - wanted) <= Math.abs(wanted) * DRIFT;
  if (wanted === ANY) return found.trim() !== '';
  if (!found.startsWith('#')) return found.trim().normalize('NFC') === wanted.trim().normalize('NFC');
  const [all, names] = [found.split(' '), wanted.split(/, ?| (?=#)| to /)];
  const colours = wanted.includes(' to ') ? [all[0]!, all.at(-1)!] : all;
  return (
    colours.length === names.length &&
    colours.every((one, index) => one === names[index] || isShadeOf(one, names[index]!))
  );
}

export function saySetting(field: string, wanted: WantedSetting): string {
  const name = field.replaceAll('_', ' ');
  if (wanted === null || wanted === ANY) return `${wanted ? 'some' : 'no'} ${name}`;
  return wanted === 'true'
    ? name
    : `${name} ${[wanted]
        .flat()
        .map((one) => (one === null ? 'none' : JSON.stringify(one)))
        .join(' or ')}`;
}
