import type { RawEdit, Site, Specimen } from '../../../kernel/index.js';
import { parseDecimal } from '../../text/numbers.js';
import { remembered } from '../../remembering.js';
import { firstOf, valueKey, valuesUnder, type Scalar } from './sites.js';

const MOST_VALUES = 20_000;

/** A value that the edit entered, with each place where the file holds it, as a cell holds its number and shows it. */
export interface EditedValue {
  value: Scalar;
  copies: (Site<Scalar> & { edit: RawEdit })[];
  /** The prompt quotes it, or gives it as a number too long to be there by chance. No state without it is right. */
  demanded: boolean;
}

/** Those that the prompt states come first. */
export function editedValues(specimen: Specimen): EditedValue[] {
  const byValue = new Map<string | number, EditedValue>();
  for (const copy of firstOf(entered(specimen), MOST_VALUES)) {
    const { value, edit } = copy;
    remembered(byValue, valueKey(value), () => ({
      value,
      copies: [],
      demanded: isDemanded(specimen, value, edit),
    })).copies.push(copy);
  }
  const rank = ({ value, demanded }: EditedValue): number => (demanded ? 0 : specimen.states(value) ? 1 : 2);
  const values = [...byValue.values()];
  return [0, 1, 2].flatMap((wanted) => values.filter((one) => rank(one) === wanted));
}

function* entered({ edits }: Specimen): Iterable<EditedValue['copies'][number]> {
  for (const edit of edits)
    for (const site of valuesUnder({ path: edit.path, value: edit.after ?? null })) yield { ...site, edit };
}

function isDemanded(specimen: Specimen, value: Scalar, { before, path }: RawEdit): boolean {
  const text = String(value);
  if (parseDecimal(text) !== undefined)
    return !!before && path[0] !== 'lines' && text.length > 2 && specimen.states(value);
  return text.length > 2 && specimen.reading.quotesExactly(text);
}
