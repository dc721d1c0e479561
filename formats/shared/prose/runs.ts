import type { Element } from '../../../src/kernel/index.js';
import { element } from '../../../src/toolkit/tree/elements.js';
import type { Attributes } from '../office/attributes.js';
import { PLAIN_RUN } from './formatting.js';
import { SCRIPT_FIELDS } from './scripts.js';

export interface Stretch {
  text: string;
  format: Attributes;
}
/** An element here is something that stands in the text, such as a picture or a field. */
export type Piece = Stretch | Element;

const SEEN_ON_SPACE = ['underline', 'strike', 'highlight', 'hidden', 'link', 'link_target', 'change'];
const BLANK = ' \t\n';

/** The pieces with equal neighbours merged, without the formatting and the trailing spaces that nobody can see. */
export function toRuns(pieces: Piece[]): Element[] {
  const split = pieces.flatMap((piece): Piece[] => (isStretch(piece) ? splitOffSpace(piece) : [piece]));
  while (isTrailingSpace(split.at(-1))) split.pop();
  const following: (Attributes | undefined)[] = [];
  let inked: Attributes | undefined;
  for (const piece of split.toReversed()) following.push((inked = inkedFormat(piece) ?? inked));
  inked = undefined;
  const merged: Piece[] = [];
  for (const piece of split) {
    const own = inkedFormat(piece);
    const next = following.pop();
    inked = own ?? inked;
    if (isStretch(piece))
      append(merged, piece.text, own ?? spaceFormat(piece.format, closer(piece.format, inked, next)));
    else merged.push(piece);
  }
  return merged.map((piece) => (isStretch(piece) ? element('run', piece.format, [piece.text]) : piece));
}

function isStretch(piece: Piece): piece is Stretch {
  return 'text' in piece;
}

function splitOffSpace({ text, format }: Stretch): Stretch[] {
  let [start, end] = [0, text.length];
  while (start < end && BLANK.includes(text.charAt(start))) start++;
  while (start < end && BLANK.includes(text.charAt(end - 1))) end--;
  const parts = [text.slice(0, start), text.slice(start, end), text.slice(end)];
  return parts.filter(Boolean).map((part) => ({ text: part, format }));
}

function isTrailingSpace(piece: Piece | undefined): boolean {
  return piece !== undefined && isStretch(piece) && /^ +$/.test(piece.text) && piece.format.underline === 'false';
}

function inkedFormat(piece: Piece): Attributes | undefined {
  return isStretch(piece) && !BLANK.includes(piece.text.charAt(0)) ? piece.format : undefined;
}

/** A space between a bold word and a plain one goes with the plain one, whichever was selected with it. */
function closer(own: Attributes, before: Attributes | undefined, after: Attributes | undefined): Attributes {
  if (!before || !after) return before ?? after ?? PLAIN_RUN;
  if (before === after) return before;
  const fits = (format: Attributes): boolean => SEEN_ON_SPACE.every((name) => format[name] === own[name]);
  if (fits(before) !== fits(after)) return fits(before) ? before : after;
  const emphasis = (format: Attributes): number =>
    Object.keys(format).filter((name) => format[name] !== PLAIN_RUN[name] && !SCRIPT_FIELDS.includes(name)).length;
  return emphasis(after) < emphasis(before) ? after : before;
}

function spaceFormat(own: Attributes, neighbour: Attributes): Attributes {
  if (own === neighbour) return own;
  return Object.fromEntries([
    ...Object.entries(neighbour).filter(([name]) => !SEEN_ON_SPACE.includes(name)),
    ...Object.entries(own).filter(([name]) => SEEN_ON_SPACE.includes(name)),
  ]);
}

function append(merged: Piece[], text: string, format: Attributes): void {
  const last = merged.at(-1);
  if (!last || !isStretch(last) || !agree(last.format, format)) return void merged.push({ text, format });
  last.text += text;
  if (last.format !== format) last.format = { ...last.format, ...format };
}

/** A stretch says nothing of a script that it doesn't use. */
function agree(a: Attributes, b: Attributes): boolean {
  const isShared = (name: string): boolean => {
    const font = SCRIPT_FIELDS.includes(name) && `font${name.slice(name.lastIndexOf('_'))}`;
    return !font || (font in a && font in b);
  };
  return a === b || Object.keys({ ...a, ...b }).every((name) => a[name] === b[name] || !isShared(name));
}
