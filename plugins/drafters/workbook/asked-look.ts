// Of a fill, a font colour and bold that the demonstration set, "shade them red" asks for a red fill.
import { colourByFormat, numberStyle, type NumberStyle } from '../../../src/toolkit/sheets/shown-numbers.js';
import {
  ANY,
  EMPHASIS,
  EMPHASISING,
  HIGHLIGHT,
  WEIGHTS,
  type WantedLook,
} from '../../../src/toolkit/sheets/wanted-look.js';
import { wantedColour } from './colours.js';
import { wantedStyle } from './number-styles.js';
import type { SheetEdit } from './sheet-edit.js';

/** The fields that changed, with undefined for one that was unset. */
export type LookChange = Record<string, string | undefined>;

const CONCEPTS: [fields: RegExp, concepts: string[]][] = [
  [/^(?:fill|color|pattern)$/, ['colour', 'highlight', 'background', 'shade', 'fill colour']],
  [
    /^number_format$/,
    ['date style', 'format', 'currency', 'money', 'percent', 'decimal places', 'accounting', 'thousands', 'show as'],
  ],
  [/^font$/, ['font']],
  [/^font_size$/, ['font', 'size', 'larger', 'smaller', 'points']],
  [/^position$/, ['superscript', 'subscript']],
  [/^align$/, ['align', 'centre', 'justify']],
  [/^valign$/, ['vertical place']],
  [/^(?:border_|diagonal)/, ['border', 'ruled line']],
  [/^(?:locked|formula_hidden)$/, ['lock', 'protect', 'editable']],
  [/^rotation$/, ['rotate', 'slant']],
];

export function conceptsOf(field: string): string[] {
  return CONCEPTS.find(([fields]) => fields.test(field))?.[1] ?? [field];
}

/** In a new cell an application copies or guesses a format, so there a look must be asked for in so many words. */
export function askedLook(change: LookChange, isNew: boolean, edit: SheetEdit): WantedLook {
  const { prompt } = edit;
  const isAll = !isNew && (edit.isAllAsked || !prompt.isGiven || edit.asks('same look'));
  const isAsked = (field: string, value = ''): boolean => {
    // Red for negative numbers may come from a number format, which is then only a means.
    const isMeans =
      field === 'number_format' &&
      colourByFormat(-1, value).color &&
      prompt.colours.length > 0 &&
      !edit.asks('brackets');
    if (field === 'number_format' && (isNew || isMeans)) return asksForKind(numberStyle(value).kind, edit);
    const isColour = field === 'fill' || field === 'color';
    const isNamed = isColour ? prompt.statesText(value) : field === 'font' && prompt.holds(value);
    return isAll || isNamed || edit.asks(...conceptsOf(field)) || (isColour && !isNew && prompt.colours.length > 0);
  };
  const asked = Object.entries(change).filter(([field, value]) => isAsked(field, value));
  const look = Object.fromEntries(
    asked.map(([field, value]) => [field, value === undefined ? null : wantedOf(field, value, edit)]),
  );
  if (!prompt.isRead || edit.asks('same look')) return look;
  const emphasises = (fields: string[]): boolean =>
    fields.some((field) => EMPHASISING.includes(field) && change[field]);
  const isOpen = !emphasises(Object.keys(look)) || prompt.about('stand out').speaksOf('suggestion');
  if (!isOpen || !emphasises(Object.keys(change)) || !edit.asks('stand out'))
    return withOneHighlight(look, change, edit);
  const others = Object.entries(look).filter(([field]) => !EMPHASISING.includes(field));
  // A new heading only copies its neighbours' looks, and "flag it" asks for a word.
  return isNew ? look : { ...Object.fromEntries(others), [EMPHASIS]: ANY };
}

function asksForKind(kind: NumberStyle['kind'], edit: SheetEdit): boolean {
  if (kind === 'currency') return edit.asks('currency', 'accounting', 'as money');
  if (kind === 'percent') return edit.asks('percent');
  return kind === 'number' && edit.prompt.colours.length > 0
    ? edit.asks('decimal places', 'thousands')
    : edit.asks('number format', ...(kind === 'number' ? ['decimal places', 'thousands'] : []));
}

function wantedOf(field: string, value: string, edit: SheetEdit): WantedLook[string] {
  const { prompt } = edit;
  if (field === 'fill' || field === 'color') return wantedColour(value, prompt);
  if (!prompt.isRead || edit.asks('same look')) return value;
  if (field === 'number_format') return wantedStyle(value, edit) ?? value;
  if (field === 'font_size') return wantedSize(Number(value), edit) ?? value;
  if (field.startsWith('border_')) return wantedBorder(value, edit);
  return field === 'underline' && !edit.asks('line style') ? ANY : value;
}

function wantedBorder(border: string, edit: SheetEdit): string {
  const { prompt } = edit;
  const [line = '', colour] = border.split(/ (?=#)/);
  const isMeasured = prompt.about('border').quantities.some(({ unit }) => ['pt', 'px', 'mm'].includes(unit));
  const weight = isMeasured ? undefined : Object.keys(WEIGHTS).find((one) => WEIGHTS[one]!.includes(line));
  const traits = [
    ...(edit.asks('line style') ? [weight ?? line] : []),
    ...(colour && prompt.statesText(colour) ? [wantedColour(colour, prompt)] : []),
  ];
  return traits.join(', ') || ANY;
}

function wantedSize(size: number, edit: SheetEdit): string | undefined {
  const { prompt } = edit;
  if (prompt.quantities.some(({ value, unit }) => value === size || unit === 'pt') || edit.asks('factor'))
    return undefined;
  const [isLarger, isSmaller] = [edit.asks('larger', 'large type'), edit.asks('smaller')];
  return isLarger === isSmaller ? undefined : isLarger ? 'larger' : 'smaller';
}

/** A style or a preset sets both colours where the prompt means one, or leaves the choice. */
function withOneHighlight(look: WantedLook, change: LookChange, edit: SheetEdit): WantedLook {
  const { fill, color, ...rest } = look;
  if (typeof fill !== 'string' && typeof color !== 'string') return look;
  const [asksFill, asksFont] = [edit.asks('background', 'shade', 'fill colour'), edit.asks('font colour')];
  const isStated = (field: string): boolean => edit.prompt.statesText(change[field] ?? '');
  const main =
    typeof fill === 'string' && (typeof color !== 'string' || isStated('fill') || !isStated('color')) ? fill : color;
  const isTwoColours = fill && color && isStated('fill') && isStated('color') && fill !== color;
  if (isTwoColours || (asksFill && asksFont)) return look;
  if (asksFill && fill) return { ...rest, fill };
  if (asksFont && color) return { ...rest, color };
  return asksFill || asksFont ? look : { ...rest, [HIGHLIGHT]: main! };
}
