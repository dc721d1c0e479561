// What a key's press meant, so that it can be played on any layout.
import { MODIFIERS, type Modifier } from '../../../desktop/input/actions.js';
import { characterOf, nameOf } from '../../../desktop/x11/keysyms.js';
import { MASK } from '../../../desktop/x11/protocol.js';

/** `accent` is a combining mark, from a dead key, for the next character. */
export type Stroke = { text: string } | { keys: string } | { accent: string; keys: string };

const SECOND_GROUP = 1 << 13;
const KEYPAD = { first: 0xff80, last: 0xffbd, firstCharacter: 0xffaa, lastCharacter: 0xffb9 };
const ONLY_MODIFIES =
  /^(Shift|Control|Alt|Meta|Super|Hyper)_[LR]$|^(Caps|Shift|Num)_Lock$|^ISO_(Level|.*Group)|^Mode_switch$/;
const ACCENTS: Record<string, string> = {
  dead_grave: '\u0300',
  dead_acute: '\u0301',
  dead_circumflex: '\u0302',
  dead_tilde: '\u0303',
  dead_macron: '\u0304',
  dead_breve: '\u0306',
  dead_abovedot: '\u0307',
  dead_diaeresis: '\u0308',
  dead_abovering: '\u030a',
  dead_doubleacute: '\u030b',
  dead_caron: '\u030c',
  dead_cedilla: '\u0327',
  dead_ogonek: '\u0328',
};

export function modifiersIn(state: number): Modifier[] {
  return MODIFIERS.filter((name) => state & MASK[name]);
}

/** `keysyms` is the key's row of the keymap, and `state` the modifiers that were down. */
export function strokeOf(keysyms: readonly number[], state: number): Stroke | undefined {
  const held = modifiersIn(state);
  const isShortcut = held.some((name) => name !== 'shift');
  const [plain, keysym] = lookUp(keysyms, isShortcut ? state & ~SECOND_GROUP : state);
  const name = nameOf(keysym);
  if (name === undefined || ONLY_MODIFIES.test(nameOf(plain) ?? '')) return undefined;
  if (ACCENTS[name]) return { accent: ACCENTS[name], keys: name };
  const onKeypad = keysym >= KEYPAD.firstCharacter && keysym <= KEYPAD.lastCharacter;
  const character = onKeypad ? String.fromCharCode(keysym - KEYPAD.first) : characterOf(keysym);
  const isLetter = character !== undefined && character.toLowerCase() !== character.toUpperCase();
  const shifted = held.includes('shift');
  if (character !== undefined && !isShortcut && !(character === ' ' && shifted))
    return { text: isLetter ? cased(character, keysyms, state) : character };
  // Which symbols need shift depends on the layout, so the symbol is kept and not the shift.
  if (character !== undefined && !isLetter && keysym !== plain)
    return { keys: [...held.filter((one) => one !== 'shift'), name].join('+') };
  return { keys: [...held, nameOf(plain)].join('+') };
}

/** The key's keysym without shift, and the one that it gave. */
function lookUp(keysyms: readonly number[], state: number): [plain: number, given: number] {
  const group = state & SECOND_GROUP && keysyms[2] ? 2 : 0;
  const at = state & MASK.altGr && keysyms[4 + group] ? 4 + group : group;
  const plain = keysyms[at] ?? 0;
  const shifted = keysyms[at + 1] || plain;
  const isNumber = !!(state & MASK.numLock) && shifted >= KEYPAD.first && shifted <= KEYPAD.last;
  return [plain, !!(state & MASK.shift) !== isNumber ? shifted : plain];
}

/** X11 reads a key that lists one letter as having both its cases, and Caps Lock turns the case over. */
function cased(letter: string, [plain, shifted]: readonly number[], state: number): string {
  if (plain === shifted) return letter;
  const isUpper = shifted ? letter !== letter.toLowerCase() : !!(state & MASK.shift);
  const wanted = isUpper !== !!(state & MASK.lock) ? letter.toUpperCase() : letter.toLowerCase();
  return [...wanted].length === 1 ? wanted : letter;
}
