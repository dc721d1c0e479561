import type { Element } from '../../../src/kernel/index.js';
import { present, textElement, type Attributes } from '../office/attributes.js';
import { rounded } from '../office/measures.js';

export type Settings = Record<string, string | undefined>;

export interface Run {
  text: string;
  /** The whole format, as a cell's. */
  format: Attributes;
}

export const PLAIN: Attributes = {};
export const SIDES = ['top', 'bottom', 'left', 'right'] as const;
export const FONT_FIELDS = ['font', 'font_size', 'bold', 'italic', 'underline', 'strike', 'color', 'position'];

/** What looks the same as nothing set. */
const DEFAULTS: Settings = { color: '#000000', fill: '#ffffff', valign: 'bottom', indent: '0', rotation: '0' };

/** The settings that differ from the defaults, and from the workbook's `base` font. */
export function effectiveFormat(settings: Settings, base: Settings): Attributes {
  const set = Object.entries(present(settings)).filter(([name, value]) => value !== (base[name] ?? DEFAULTS[name]));
  return set.length > 0 ? Object.fromEntries(set) : PLAIN;
}

export function flag(isSet: boolean): string | undefined {
  return isSet ? 'true' : undefined;
}

export function measure(points: number | undefined): string | undefined {
  return points === undefined ? undefined : rounded(points, 1);
}

/** `line` is such as `thin` or `medium dashed`. */
export function border(line: string | undefined, colour: string | undefined): string | undefined {
  return line && colour && colour !== DEFAULTS.color ? `${line} ${colour}` : line;
}

/** A text's font is its cell's where it has one throughout, and otherwise stands on a `<run>` for each part. */
export function formattedText(runs: Run[], cellFormat: Attributes): { format: Attributes; parts: Element[] } {
  const merged: Run[] = [];
  for (const { text, format } of runs) {
    const last = merged.at(-1);
    if (last && (text === '\n' || FONT_FIELDS.every((name) => last.format[name] === format[name]))) last.text += text;
    else if (text) merged.push({ text, format });
  }
  const font = (format: Attributes): Attributes =>
    Object.fromEntries(Object.entries(format).filter(([name]) => FONT_FIELDS.includes(name)));
  const rest = Object.fromEntries(Object.entries(cellFormat).filter(([name]) => !FONT_FIELDS.includes(name)));
  if (merged.length > 1) {
    return { format: rest, parts: merged.map(({ text, format }) => textElement('run', font(format), text)) };
  }
  return { format: { ...rest, ...font(merged[0]?.format ?? cellFormat) }, parts: [] };
}
