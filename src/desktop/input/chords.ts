import { Refusal } from '../../kernel/errors.js';
import { keysymNamed, keysymOf } from '../x11/keysyms.js';

/** What people and models call keys, beside X11's own names. */
const ALSO_CALLED = new Map(
  Object.entries({
    Control_L: ['ctrl', 'control'],
    Alt_L: ['alt', 'option'],
    Shift_L: ['shift'],
    Super_L: ['super', 'win', 'meta', 'cmd'],
    Return: ['enter'],
    Escape: ['esc'],
    Delete: ['del'],
    Insert: ['ins'],
    Page_Up: ['pageup', 'pgup'],
    Page_Down: ['pagedown', 'pgdn'],
    Caps_Lock: ['capslock'],
    Up: ['arrowup'],
    Down: ['arrowdown'],
    Left: ['arrowleft'],
    Right: ['arrowright'],
  }).flatMap(([name, others]) => others.map((other) => [other, name] as const)),
);

/** The keysyms of each chord in `ctrl+a Delete`. The keys of a chord go down in their order. */
export function parseChords(keys: string): number[][] {
  const chords = keys.replace(/(?<=[^+\s])\s+\+\s+/g, '+').match(/\S+/g);
  if (!chords) throw new Refusal('unknown_key', 'Name a key, such as Return, space or ctrl+s.');
  return chords.map((chord) => {
    const names = chord.split(/(?<=[^+])\+(?=.)/);
    // Menus print ctrl+S for what is typed without shift.
    return names.map((name) => keysymFor(names.length > 1 && /^\p{L}$/u.test(name) ? name.toLowerCase() : name));
  });
}

export function keysymFor(name: string): number {
  const keysym = [...name].length === 1 ? keysymOf(name) : keysymNamed(ALSO_CALLED.get(name.toLowerCase()) ?? name);
  if (keysym !== undefined) return keysym;
  throw new Refusal(
    'unknown_key',
    `No key is named "${name}". Use a character or a name such as Return, Escape, Tab, Page_Down or F2, joined as in ctrl+s. For text, use type.`,
  );
}
