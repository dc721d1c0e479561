import type { Place } from '../../kernel/index.js';
import { isEpochTime, isUuid, looksLikeTime } from '../meaning/noise/index.js';
import { attribute } from '../tree/elements.js';
import { isPlain } from '../tree/naming/showing-setting.js';
import { TEXT } from '../tree/places.js';

export const isMachineMade = (value = ''): boolean => isUuid(value) || isEpochTime(value) || looksLikeTime(value);

/** `WinInfo: 0 16 4` or `saved="1767000000"`. `opening` is all that comes before the value. */
export function labelledLine(line: string): { opening: string; label: string; value: string } | undefined {
  const [, opening, label = '', value = ''] =
    /^([\s#;]*([A-Za-z][\w .-]{2,40}?) ?[:=]) ?"?([^"]{0,200})"?$/.exec(line) ?? [];
  return opening === undefined ? undefined : { opening, label, value };
}

/** A field called `value` means something else in each property, so the property's name is part of the pattern. */
export function patternOf(place: Place, field: string): string | undefined {
  const step = ({ element }: Place): string | undefined => {
    const key = ['name', 'key'].find((one) => isPlain(attribute(element, one) ?? ''));
    return key && `${element.name}[@${key}=${attribute(element, key)}]`;
  };
  const { name } = place.element;
  if (!isPlain(name)) return undefined;
  if (field !== TEXT && field !== 'value') return name;
  return step(place) ?? (place.parent ? `${step(place.parent) ?? place.parent.element.name}/${name}` : name);
}
