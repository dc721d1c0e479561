import { isJsonObject, preview } from '../../tree/json-values.js';
import { parseSelector, type Condition } from '../../tree/pointers/index.js';
import { isRun } from '../../tree/runs.js';
import { isDigest } from '../comparison/wording.js';
import type { Matching, PartialElement, Wanted } from './matching.js';
import { sayBarred, wantedWords, sayRange } from './range.js';

const MAX_SHOWN_FIELDS = 8;

/** `task with name "Paint", work 57600` */
export function sayMatching(matching: Matching): string {
  if (typeof matching === 'string') return saySelector(matching);
  const { name, attributes = {}, children, besides, proportion, middle, or } = matching as PartialElement;
  const part = onlyPart(matching);
  if (part) return sayMatching(part);
  if (typeof name !== 'string' || !isJsonObject(attributes)) return preview(matching);
  const fields = sayFields(matching);
  const shown =
    fields.length > MAX_SHOWN_FIELDS
      ? [...fields.slice(0, MAX_SHOWN_FIELDS), `${fields.length - MAX_SHOWN_FIELDS} more`]
      : fields;
  const text = textOf(matching);
  if (Array.isArray(children) && children.length && text === undefined)
    shown.push(`${children.length} given part${children.length > 1 ? 's' : ''}`);
  if (middle) shown.push(...Object.entries(middle).map(([axis, range]) => `its middle at ${axis} ${sayRange(range)}`));
  if (proportion) shown.push(`a width of about ${+proportion.toFixed(2)} times its height`);
  for (const run of Array.isArray(children) ? children : [])
    if (typeof run === 'object' && isRun(run) && sayLook(run))
      shown.push(sayLook(run) + (run.text && run.text !== text ? ` on ${preview(run.text)}` : ''));
  return (
    name +
    (sayMentions(matching) ?? (text === undefined ? '' : ` ${preview(text)}`)) +
    (besides?.length ? ` (give or take ${besides.map((one) => preview(one)).join(', ')})` : '') +
    (shown.length ? ` with ${shown.join(', ')}` : '') +
    (or ? ` or ${sayMatching({ name, ...or })}` : '')
  );
}

function sayFields({ attributes = {} }: PartialElement): string[] {
  return Object.entries(attributes)
    .filter(([, wanted]) => !isDigest(wanted))
    .map(([key, wanted]) => `${key} ${sayWanted(wanted)}`);
}

/** `bold or font_size from 12` */
export function sayLook(run: PartialElement): string {
  const own = sayFields(run).map((field) => field.replace(/ ("true"|other than false)$/, ''));
  return own.join(' and ') + (run.or ? ` or ${sayLook(run.or)}` : '');
}

/** Beside key words, the text is only an example. */
export function sayMentions({ mentions }: PartialElement): string | undefined {
  return (
    mentions &&
    (wantedWords(mentions).length
      ? ` that mentions ${wantedWords(mentions)
          .map((one) => preview(one))
          .join(' and ')}`
      : ' of any text') + sayBarred(mentions)
  );
}

/** A picture may stand in a member of any kind, which is then known by the picture alone. */
export function onlyPart({ name, attributes, text, children }: PartialElement): PartialElement | undefined {
  const [part, ...more] = Array.isArray(children) && (name ?? attributes ?? text) === undefined ? children : [];
  return typeof part === 'object' && more.length === 0 ? part : undefined;
}

/** `[name=slide][>shape=Costs]` is `slide "Costs"`. */
function saySelector(selector: string): string {
  const conditions = parseSelector(selector);
  const isTag = ({ on, key }: Condition): boolean => on === 'field' && key === 'name';
  return conditions?.some(isTag)
    ? conditions.map((one) => (isTag(one) ? one.value : preview(one.value))).join(' ')
    : selector;
}

/** The text that is given for it, or for its parts. */
export function textOf({ text, children }: PartialElement): string | undefined {
  const parts = Array.isArray(children)
    ? children.map((child) => (typeof child === 'string' ? child : textOf(child)))
    : [];
  const separator = children?.[0] && isRun(children[0] as PartialElement) ? '' : ' / ';
  return text ?? (parts.filter(Boolean).join(separator) || undefined);
}

export function sayWanted(wanted: Wanted): string {
  if (wanted === null) return 'not set';
  if (typeof wanted !== 'object') return preview(wanted);
  const { equals } = wanted;
  if (equals !== undefined) return preview(equals);
  if (wanted.starts_with !== undefined) return preview(`${wanted.starts_with}…`);
  return sayRange(wanted) || 'set';
}
