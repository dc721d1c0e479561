// Of a fill, a font colour and bold that the demonstration set, "shade them red" asks for a red fill.
import type { Prompt } from '../../../src/kernel/index.js';
import { numberStyle, type NumberStyle } from '../../../src/toolkit/sheets/shown-numbers.js';
import { ANY, HIGHLIGHT, type WantedLook } from '../../../src/toolkit/sheets/wanted-look.js';
import { wantedColour } from './colours.js';
import type { SheetEdit } from './sheet-edit.js';

/** The fields that changed, with undefined for one that was unset. */
export type LookChange = Record<string, string | undefined>;

const CONCEPTS: [fields: RegExp, concepts: string[]][] = [
  [/^(?:fill|color|pattern)$/, ['colour', 'highlight', 'background', 'shade', 'stand out']],
  [
    /^number_format$/,
    ['format', 'currency', 'money', 'percent', 'decimal places', 'accounting', 'thousands', 'show as'],
  ],
  [/^font$/, ['font']],
  [/^font_size$/, ['font', 'size', 'larger', 'smaller', 'points']],
  [/^position$/, ['superscript', 'subscript']],
  [/^(?:align|valign)$/, ['align', 'centre', 'justify']],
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
    if (field === 'number_format' && isNew) return asksForKind(numberStyle(value).kind, edit);
    const isColour = field === 'fill' || field === 'color';
    const isNamed = isColour ? prompt.statesText(value) : field === 'font' && prompt.holds(value);
    return isAll || isNamed || edit.asks(...conceptsOf(field)) || (isColour && !isNew && prompt.colours.length > 0);
  };
  const asked = Object.entries(change).filter(([field, value]) => isAsked(field, value));
  const look = Object.fromEntries(
    asked.map(([field, value]) => [field, value === undefined ? null : wantedOf(field, value, edit)]),
  );
  return prompt.isRead && !edit.asks('same look') ? withOneHighlight(look, change, edit) : look;
}

function asksForKind(kind: NumberStyle['kind'], edit: SheetEdit): boolean {
  if (kind === 'currency') return edit.asks('currency', 'accounting', 'as money');
  if (kind === 'percent') return edit.asks('percent');
  return edit.asks('number format', ...(kind === 'number' ? ['decimal places', 'thousands'] : []));
}

function wantedOf(field: string, value: string, edit: SheetEdit): WantedLook[string] {
  const { prompt } = edit;
  if (field === 'fill' || field === 'color') return wantedColour(value, prompt);
  if (!prompt.isRead || edit.asks('same look')) return value;
  if (field === 'number_format') return wantedStyle(value, edit) ?? value;
  const isPlainBorder = field.startsWith('border_') && !edit.asks('line style') && prompt.colours.length === 0;
  return isPlainBorder || (field === 'underline' && !edit.asks('line style')) ? ANY : value;
}

/** What the prompt says of a usual format. Any other must show each value as the demonstration's does. */
function wantedStyle(format: string, edit: SheetEdit): Partial<NumberStyle> | undefined {
  const { kind, symbol, decimals, grouping, accounting } = numberStyle(format);
  if (!['number', 'currency', 'percent', 'scientific'].includes(kind) || edit.asks('negative numbers'))
    return undefined;
  const told = promptAbout(kind, edit.prompt);
  const asksDecimals = told.asksFor('decimal places') || (kind === 'number' && !edit.asks('thousands'));
  return {
    kind,
    ...(symbol && { symbol }),
    ...((asksDecimals || !edit.prompt.knows('decimal places')) && { decimals }),
    ...(edit.asks('thousands') && kind !== 'percent' && { grouping }),
    ...(edit.asks('accounting') && accounting && { accounting }),
  };
}

/** A sentence on the decimals of a percentage says nothing of a currency's. */
function promptAbout(kind: string, prompt: Prompt): Prompt {
  const [own, other] = kind === 'percent' ? ['percent', 'money'] : ['money', 'percent'];
  return prompt.speaksOf(own) && prompt.about('decimal places').speaksOf(other) ? prompt.about(own) : prompt;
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
