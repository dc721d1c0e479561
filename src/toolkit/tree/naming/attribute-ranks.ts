import { isUuid, looksLikeTime } from '../../meaning/noise/values.js';
import { byName, remembered } from '../../remembering.js';
import { IDENTIFIERS, isGeneratedId, isNameLike, localName } from './names.js';
import { namesViewState } from './view-state-words.js';

type Attributes = Readonly<Record<string, string>>;
type Ranked = { key: string; rank: number };

/** How well an attribute says which member is meant, best first. */
const RANK = { nameLike: 0, worded: 1, smallInteger: 2, number: 3, token: 4, viewState: 5 } as const;

const COORDINATE = /^(?:[cdfr]?[xyz][12]?|[xy]-?pos|pos-?[xy]|width|height|d|points|transform)$/i;
const NUMBERS = /^[-+.,\s0-9e]*[0-9.](?:%|cm|mm|in|pt|px|em)?$/;
const PATH_DATA = /^[Mm]\s*-?[0-9.]+[\s,]+-?[0-9.]/;
const HEXADECIMAL = /^#?(?=.*[0-9])[0-9a-f]{6,}$/i;
const LONG_TOKEN = /^(?=.*[0-9])[\w+=-]{24,}$/;

const isCoordinate = byName((key) => COORDINATE.test(localName(key)));

function rankOf(key: string, value: string): number {
  if (namesViewState(key)) return RANK.viewState;
  if (value.trim() === '' || isGeneratedId(key) || isUuid(value)) return RANK.token;
  if (isNameLike(key)) return RANK.nameLike;
  if (isCoordinate(key)) return RANK.number;
  if (/^-?[0-9]{1,5}$/.test(value)) return RANK.smallInteger;
  if (NUMBERS.test(value) || PATH_DATA.test(value)) return RANK.number;
  return /\p{L}/u.test(value) && !HEXADECIMAL.test(value) && !LONG_TOKEN.test(value) ? RANK.worded : RANK.token;
}

/** Each strategy asks about the same attributes in turn. */
const RANKED = new WeakMap<Attributes, Ranked[]>();

function ranked(attributes: Attributes): Ranked[] {
  return remembered(RANKED, attributes, () => rankAll(attributes));
}

function rankAll(attributes: Attributes): Ranked[] {
  return Object.entries(attributes)
    .filter(([key, value]) => !IDENTIFIERS.includes(key) && !/^xmlns(?::|$)/.test(key) && !looksLikeTime(value))
    .map(([key, value]) => ({ key, rank: rankOf(key, value) }))
    .sort((one, other) => one.rank - other.rank || byKey(one.key, other.key));
}

/** An attribute with a prefix is often one application's addition to the format, so the plain ones come first. */
function byKey(one: string, other: string): number {
  return Number(one.includes(':')) - Number(other.includes(':')) || (one < other ? -1 : 1);
}

export function identifiersOf(attributes: Attributes): string[] {
  return IDENTIFIERS.filter((key) => Object.hasOwn(attributes, key));
}

/** Every attribute but identifiers, times and namespace declarations, best first. Equal ranks go by name. */
export function rankedAttributes(attributes: Attributes): string[] {
  return ranked(attributes).map(({ key }) => key);
}

/** Name-like keys, worded values and integers of up to five digits. */
export function tellingAttributes(attributes: Attributes): string[] {
  return ranked(attributes).flatMap(({ key, rank }) => (rank <= RANK.smallInteger ? [key] : []));
}

/** Coordinates, long numbers, tokens and view state. */
export function weakAttributes(attributes: Attributes): string[] {
  return ranked(attributes).flatMap(({ key, rank }) => (rank > RANK.smallInteger ? [key] : []));
}
