// A keysym is X11's number for what a key means: a character, or a function such as Return.
import { x11 } from './protocol.js';

const UNICODE = 0x1000000;

const isLatin1 = (code: number): boolean => (code >= 0x20 && code <= 0x7e) || (code >= 0xa0 && code <= 0xff);

const KNOWN = Object.entries(x11.keySyms).flatMap(([name, { code, description }]) =>
  code === undefined
    ? []
    : [{ name: name.replace(/^XK_/, ''), code, character: /^\((.)\)/u.exec(description ?? '')?.[1] }],
);
const BY_NAME = new Map([
  ...KNOWN.map(({ name, code }) => [name.toLowerCase(), code] as const),
  ...KNOWN.map(({ name, code }) => [name, code] as const),
]);
const BY_CODE = new Map([...KNOWN].reverse().map((known) => [known.code, known]));

/** By its name in X11, such as `Page_Down`, in any case. */
export function keysymNamed(name: string): number | undefined {
  return BY_NAME.get(name) ?? BY_NAME.get(name.toLowerCase());
}

export function nameOf(keysym: number): string | undefined {
  return BY_CODE.get(keysym)?.name ?? characterOf(keysym);
}

export function keysymOf(character: string): number {
  const code = character.codePointAt(0) ?? 0;
  return isLatin1(code) ? code : UNICODE + code;
}

export function characterOf(keysym: number): string | undefined {
  if (isLatin1(keysym)) return String.fromCodePoint(keysym);
  if (keysym > UNICODE && keysym <= UNICODE + 0x10ffff) return String.fromCodePoint(keysym - UNICODE);
  return BY_CODE.get(keysym)?.character;
}
