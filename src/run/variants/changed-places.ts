import type { DraftedTask } from '../../draft/draft-task.js';
import { substituted, type Swap } from './substitution.js';

export interface Place {
  key: string;
  said: string;
}

/** Where an edit changed things, whatever it put there: each change that the draft lists, and each that its guards allow. */
export function placesOf({ content_changes = [], guards, drafted }: DraftedTask): Place[] {
  const changes = content_changes.map(({ file, what, before, after }) => {
    const member = before === null || after === null ? ` ${String(before ?? after).split(' (')[0]}` : '';
    // A label quotes the member's text, which may be the value itself, cut short.
    return { key: `${file} ${what}${member}`.replace(/".*"/s, '""'), said: `${what}${member} in ${file}` };
  });
  const allowed = guards.flatMap(({ file, except = [] }) =>
    (except as { pointer?: string }[]).flatMap(({ pointer }) =>
      pointer ? [{ key: `${file} ${pointer}`, said: `${pointer} in ${file}` }] : [],
    ),
  );
  return [...drafted.map(({ path }) => ({ key: path, said: path })), ...changes, ...allowed];
}

/**
 * How the variant's places differ from the original's, if they do. A place may be named after a value that was entered.
 * In another seed things have other names and positions, so only the kinds of place must agree.
 */
export function otherPlaces(
  original: Place[],
  variant: Place[],
  entered: Swap[],
  hasOwnSeed: boolean,
): string | undefined {
  const kindOf = (key: string): string => key.replace(/\[@[^\]]*\]|\d+/g, '');
  const isSame = (old: Place, now: Place): boolean =>
    hasOwnSeed ? kindOf(old.key) === kindOf(now.key) : [old.key, substituted(old.key, entered)].includes(now.key);
  const unmatched = [...original];
  for (const place of variant) {
    const index = unmatched.findIndex((old) => isSame(old, place));
    if (index < 0) return `It changed ${place.said}, and the original did not.`;
    unmatched.splice(index, 1);
  }
  return unmatched[0] && `The original changed ${unmatched[0].said}, and it did not.`;
}
