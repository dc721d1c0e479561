// The prompt asks for a total, and the demonstration also widened a column. That is allowed, and not required.
import type { Claim } from '../../../src/kernel/index.js';
import { exceptionsFor } from '../../../src/toolkit/drafting/exceptions.js';
import { concernsOnly, type SheetPart } from './sheet-edit.js';

const REASON = 'the prompt does not ask for it';
/** Past this many, each size is the seed's or the demonstration's, which needs no entry in the guard. */
const MOST_FREED = 20;
const RESIZING = ['fit', 'size', 'larger', 'smaller'];
/** A tag, its field of appearance, what a draft calls that, and the concepts by which a prompt asks for it. */
const LOOKS: [tag: string, field: string, what: string, concepts: string[]][] = [
  ['column', 'width', 'the width of columns', ['width', ...RESIZING]],
  ['row', 'height', 'the height of rows', ['height', ...RESIZING]],
  ['sheet', 'frozen_at', 'the frozen panes', ['freeze']],
];

export const unasked: SheetPart = (edit) => {
  if (edit.isAllAsked || !edit.prompt.isRead || edit.asks('same look')) return [];
  return LOOKS.flatMap(([tag, field, what, concepts]): Claim[] => {
    if (edit.asks(...concepts)) return [];
    const differences = edit.take(({ element }, one) => element.name === tag && concernsOnly(one, [field]));
    if (differences.length === 0) return [];
    // A size may then be any that stays legible, which the guard `plain_to_see` holds it to.
    const exceptions = differences.flatMap((one) => {
      if (one.kind !== 'added') return one.kind === 'value' ? exceptionsFor(one, edit.drafting.meaning, REASON) : [];
      const { address = '' } = one.member.element.attributes;
      return edit.allowing(REASON, {
        allow: 'members',
        matching: { name: tag, attributes: { address } },
        fields: [field],
      });
    });
    const free = [edit.freedom(`${what} of ${edit.shown.name}, where the demonstration set them`, REASON)];
    return [
      {
        differences,
        checks: [],
        exceptions: tag === 'sheet' || differences.length > MOST_FREED ? [] : exceptions,
        free,
      },
    ];
  });
};
