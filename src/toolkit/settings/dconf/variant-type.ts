/** A GVariant type, such as `a{sv}`, with how its values lie in bytes. */
export interface VariantType {
  signature: string;
  members: VariantType[];
  alignment: number;
  /** Undefined where values differ in size. */
  size?: number;
}

const SIZES: Record<string, number> = { b: 1, y: 1, n: 2, q: 2, i: 4, u: 4, h: 4, x: 8, t: 8, d: 8 };
const MAX_SIGNATURE = 128;

export function aligned(position: number, alignment: number): number {
  return Math.ceil(position / alignment) * alignment;
}

/** The type with which `text` starts. Throws a `RangeError` when there is none. */
export function parseType(text: string): VariantType {
  const letter = text[0];
  if (letter === undefined || text.length > MAX_SIGNATURE) throw new RangeError();
  if (letter in SIZES) return { signature: letter, members: [], alignment: SIZES[letter]!, size: SIZES[letter] };
  if ('sogv'.includes(letter)) return { signature: letter, members: [], alignment: letter === 'v' ? 8 : 1 };
  if ('am'.includes(letter)) {
    const member = parseType(text.slice(1));
    return { signature: letter + member.signature, members: [member], alignment: member.alignment };
  }
  if (!'({'.includes(letter)) throw new RangeError();
  const members: VariantType[] = [];
  let end = 1;
  for (; text[end] !== (letter === '(' ? ')' : '}'); end += members.at(-1)!.signature.length)
    members.push(parseType(text.slice(end)));
  const alignment = Math.max(1, ...members.map((member) => member.alignment));
  const filled = members.reduce((at, member) => aligned(at, member.alignment) + (member.size ?? NaN), 0);
  const size = Number.isNaN(filled) ? undefined : Math.max(1, aligned(filled, alignment));
  return { signature: text.slice(0, end + 1), members, alignment, size };
}
