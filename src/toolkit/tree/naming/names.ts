import { byName } from '../../remembering.js';

/** The attributes that identify an element, in the order that a selector tries them. */
export const IDENTIFIERS: readonly string[] = ['name', 'id', 'xid', 'xml:id'];

export function localName(name: string): string {
  return name.slice(name.lastIndexOf(':') + 1);
}

/** `CursorPositionX` is cursor, position, x; `ooo:view-settings` is ooo, view, settings. */
export function wordsOf(name: string): string[] {
  return (name.match(/\p{Lu}+(?!\p{Ll})|\p{Lu}?\p{Ll}+|\p{Lo}+|[0-9]+/gu) ?? []).map((word) => word.toLowerCase());
}

/** Such as `ANNAME`, `table:name` or `inkscape:label`. */
export const isNameLike = byName((key) => /(?:name|label|title)$/i.test(key));

/** Such as `ItemID`, `sheetId` or `w:rsidR`: a number that the application hands out as it likes. */
export const isGeneratedId = byName((key) => /.(?:ID|Id)$/.test(localName(key)) || isRevisionId(key));

export function isRevisionId(name: string): boolean {
  return /(?:^|[:_-])rsid/i.test(name);
}
