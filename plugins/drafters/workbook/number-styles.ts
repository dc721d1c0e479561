// "As a percentage" leaves the decimals open, and "with the month's name" the order of a date's parts.
import { numberStyle, type NumberStyle } from '../../../src/toolkit/sheets/shown-numbers.js';
import type { SheetEdit } from './sheet-edit.js';

/** A format's code, or a date given as a model. */
const MODEL_DATE =
  /\b(?:dd?|mm+|yy+|tt|jj+|aa+)\b.?\b(?:dd?|mm+|yy+|tt|jj+|aa+)\b|\biso\b|[0-9][-/.][0-9]+[-/.][0-9]|\b(?:19|20)[0-9]{2}\b(?!\.[a-z])|[0-9][ -][A-Z][a-z]{2}|[A-Z][a-z]{2}[ -][0-9]/;

/** What the prompt says of a usual format. Any other must show each value as the demonstration's does. */
export function wantedStyle(format: string, edit: SheetEdit): Partial<NumberStyle> | undefined {
  const style = numberStyle(format);
  const { kind, symbol, decimals, grouping, accounting } = style;
  if (kind === 'date') return /[hs]|ddd/.test(format) ? undefined : wantedDate(style, edit);
  const isSigned = format.includes(';') && edit.asks('negative numbers');
  if (!['number', 'currency', 'percent', 'scientific'].includes(kind) || isSigned) return undefined;
  const isRounded = asksForDecimals(kind, edit) || (kind === 'number' && !edit.asks('thousands'));
  return {
    kind,
    ...(symbol && isCurrencyKnown(edit) && { symbol }),
    ...(isRounded && { decimals }),
    ...(edit.asks('thousands') && kind !== 'percent' && { grouping }),
    ...(edit.asks('accounting') && accounting && { accounting }),
  };
}

/** A clause on the decimals of a percentage says nothing of a currency's, and "with cents" nothing of a percentage's. */
function asksForDecimals(kind: NumberStyle['kind'], edit: SheetEdit): boolean {
  const { prompt } = edit;
  if (!prompt.knows('decimals') || (kind !== 'percent' && edit.asks('cents'))) return true;
  const [own, other] = kind === 'percent' ? ['percent', 'money'] : ['money', 'percent'];
  const isOthers = prompt.saysTogether('decimals', other) && !prompt.saysTogether('decimals', own);
  return edit.asks('decimals') && !(isOthers && prompt.speaksOf(own));
}

/** The prompt or the workbook says which currency is meant. */
function isCurrencyKnown(edit: SheetEdit): boolean {
  const hasSign = (text = ''): boolean => /\p{Sc}|\b(?:USD|EUR|GBP|JPY)\b/u.test(text);
  return (
    edit.asks('currency name') ||
    hasSign(edit.prompt.text) ||
    edit.seedBook.sheets.some(({ cells }) =>
      cells.some(({ attributes }) => hasSign(attributes.value) || hasSign(attributes.number_format)),
    )
  );
}

function wantedDate(
  { parts, order, month_name: monthName }: NumberStyle,
  edit: SheetEdit,
): Partial<NumberStyle> | undefined {
  const { text } = edit.prompt;
  const [asksOrder, asksName] = [edit.asks('date order'), edit.asks('month name')];
  if (MODEL_DATE.test(text) || MODEL_DATE.test(text.toLowerCase()) || edit.asks('date length')) return undefined;
  const isUndated = edit.seed?.cells.every(({ attributes }) => attributes.type !== 'date') ?? true;
  if (!asksOrder && !asksName && !isUndated) return undefined;
  return { kind: 'date', ...(asksOrder ? { order } : { parts }), ...(asksName && { month_name: monthName }) };
}
