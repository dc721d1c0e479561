import type { DraftContext, Place, TreeDifference } from '../../kernel/index.js';
import type { Drafting } from '../../toolkit/drafting/drafting.js';
import { isTooLarge } from '../../toolkit/drafting/partial.js';
import { wholeView } from '../../toolkit/drafting/saved-trees.js';
import { comparedFields } from '../../toolkit/meaning/comparison/fingerprint.js';
import { namesField } from '../../toolkit/meaning/comparison/meaning.js';
import { formatNumber, parseDecimal } from '../../toolkit/text/numbers.js';
import { tokensOf } from '../../toolkit/text/words.js';
import { wholeText } from '../../toolkit/tree/elements.js';
import { isNameLike } from '../../toolkit/tree/naming/index.js';
import { placesUnder, rootPlace, TEXT } from '../../toolkit/tree/places.js';
import { isRun } from '../../toolkit/tree/runs.js';

/** A larger edit, such as a sort, moves values about rather than entering them. */
const MAX_DIFFERENCES = 40;
const SOURCES_TRIED = 10;

/** A longer number was converted or packed by the application. */
const TYPED_NUMBER = /^-?[0-9]{1,7}(?:\.[0-9]{1,3}0*)?$/;

interface Entered {
  place: Place;
  field: string;
  value: string;
  was?: string;
}

/** The required text and numbers that the edit entered, and that neither the prompt nor the seed gives a way to know. */
export async function unstatedValues(
  required: TreeDifference[],
  drafting: Drafting,
  context: DraftContext,
): Promise<string[]> {
  let unknown = unknownInDocument(required, drafting);
  for (const file of context.seedDocuments.filter((one) => one !== drafting.file).slice(0, SOURCES_TRIED)) {
    const source = unknown.length > 0 && wholeView(await context.seed.content(file));
    if (source) unknown = notFoundIn(rootPlace(source.view.root), unknown, drafting);
  }
  return [...new Set(unknown.map(({ value }) => value))];
}

/** Another document may give a text within a sentence, or a number in the unit that the user types. */
function notFoundIn(source: Place, unknown: Entered[], { meaning }: Drafting): Entered[] {
  const shown = placesUnder(source)
    .flatMap(({ element }) => [
      element.attributes.value ?? '',
      element.attributes.name ?? '',
      ...element.children.filter((child) => typeof child === 'string'),
    ])
    .join('\n');
  const words = ` ${tokensOf(shown).join(' ')} `;
  const numbers = [...new Set(shown.match(/-?\d+(?:\.\d+)?/g))].map(Number);
  return unknown.filter(({ place, field, value }) => {
    const saved = parseDecimal(value);
    if (saved === undefined) return !words.includes(` ${tokensOf(value).join(' ')} `);
    const scales = [1, ...Object.values(meaning.fieldRule('unit', place, field)?.units ?? {})];
    return !numbers.some((number) =>
      scales.some((scale) => Math.abs(number * scale - saved) <= 1e-9 * Math.abs(saved)),
    );
  });
}

function unknownInDocument(required: TreeDifference[], drafting: Drafting): Entered[] {
  const { prompt, evidence } = drafting;
  if (!prompt.isGiven || required.length > MAX_DIFFERENCES) return [];
  const entered = required.flatMap((difference) => enteredBy(difference, drafting));
  const isStated = ({ place, field, value, was }: Entered): boolean => {
    const step = (parseDecimal(value) ?? NaN) - (parseDecimal(was ?? '') ?? NaN);
    return (
      evidence.states(place, field, value) ||
      prompt.holds(value) ||
      (Number.isFinite(step) && evidence.states(place, field, formatNumber(step)))
    );
  };
  // One stated number usually explains the others, which the application worked out from it.
  const numbers = entered.filter(({ value }) => Math.abs(parseDecimal(value) ?? 0) > 1 && TYPED_NUMBER.test(value));
  const unknownNumbers = numbers.some(isStated)
    ? []
    : numbers.filter(({ field, was }) => was !== undefined || field === 'value');
  const texts = entered.filter(
    (one) => isTyped(one, drafting) && parseDecimal(one.value) === undefined && !isStated(one),
  );
  const unknownTexts = texts.filter(({ value, was = '' }) => {
    const known = new Set(tokensOf(`${prompt.text} ${was}`));
    return tokensOf(value).some((word) => !known.has(word));
  });
  const unknown = [...unknownNumbers, ...unknownTexts];
  const inSeed = unknown.length ? valuesIn(drafting.seed) : '';
  return unknown.filter(
    ({ value }) => !inSeed.includes(`\n${value}\n`) && !(value.length > 8 && inSeed.includes(value)),
  );
}

/** With no profile, a name may be the application's own key. */
function isTyped({ place, field }: Entered, { inferred, meaning }: Drafting): boolean {
  return (
    field === TEXT ||
    (isNameLike(field) && !inferred) ||
    /^(?:value|summary|description|note|memo|email)$/i.test(field) ||
    meaning.rulesAt('role', place).some(({ is, fields }) => is === 'typed' && namesField(fields, field))
  );
}

function enteredBy(difference: TreeDifference, { meaning, evidence }: Drafting): Entered[] {
  if (difference.kind === 'value') {
    const { after: place, field, is: value, was = '' } = difference;
    return value === undefined
      ? []
      : [
          {
            place,
            field,
            value,
            was: field === TEXT ? wholeText(difference.before.parent?.element ?? was).slice(0, 10_000) + was : was,
          },
        ];
  }
  if (difference.kind !== 'added' || isTooLarge(difference.member)) return [];
  const splitFrom = isRun(difference.member.element) ? wholeText(difference.before.element) : undefined;
  return placesUnder(difference.member).flatMap((place) =>
    comparedFields(place, meaning)
      .filter(([field, value]) => evidence.whyFree(place, field, value) === undefined)
      .map(([field, value]) => ({ place, field, value, ...(isRun(place.element) && { was: splitFrom }) })),
  );
}

function valuesIn(root: Place): string {
  const values = placesUnder(root).flatMap(({ element }) => [
    ...Object.values(element.attributes),
    ...element.children.filter((child) => typeof child === 'string'),
  ]);
  return `\n${values.join('\n')}\n`;
}
