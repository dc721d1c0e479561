// Prints GVariant values as GLib does, since that text is what captures keep and what `dconf write` takes.
import { aligned, parseType, type VariantType } from './variant-type.js';

const INTEGERS: Record<string, [prefix: string, isSigned: boolean]> = {
  n: ['int16 ', true],
  q: ['uint16 ', false],
  i: ['', true],
  u: ['uint32 ', false],
  h: ['handle ', true],
  x: ['int64 ', true],
  t: ['uint64 ', false],
};
const TEXT_PREFIXES: Record<string, string> = { s: '', o: 'objectpath ', g: 'signature ' };
const ESCAPES: Record<string, string> = {
  '\x07': 'a',
  '\b': 'b',
  '\f': 'f',
  '\n': 'n',
  '\r': 'r',
  '\t': 't',
  '\v': 'v',
};

/** The bytes are the value, a zero and its type. Throws a `RangeError` when they are damaged. */
export function printVariant(bytes: Buffer): string {
  const zero = bytes.lastIndexOf(0);
  if (zero < 0) throw new RangeError();
  return print(parseType(bytes.toString('latin1', zero + 1)), bytes.subarray(0, zero), true);
}

/** A type is named only where the value's spelling leaves it open, and in an array only on the first member. */
function print(type: VariantType, bytes: Buffer, namesType: boolean): string {
  const letter = type.signature[0]!;
  const named = (prefix: string): string => (namesType ? prefix : '');
  if (type.size !== undefined && type.size !== bytes.length) throw new RangeError();
  if (letter in INTEGERS) {
    const [prefix, isSigned] = INTEGERS[letter]!;
    const unsigned = bytes.reduceRight((sum, byte) => (sum << 8n) | BigInt(byte), 0n);
    return named(prefix) + String(isSigned ? BigInt.asIntN(8 * bytes.length, unsigned) : unsigned);
  }
  if (letter in TEXT_PREFIXES) return named(TEXT_PREFIXES[letter]!) + quoted(bytes.subarray(0, -1).toString());
  if (letter === 'b') return String(bytes[0] !== 0);
  if (letter === 'y') return `${named('byte ')}0x${bytes.toString('hex')}`;
  if (letter === 'd') return printDouble(bytes.readDoubleLE());
  if (letter === 'v') return `<${printVariant(bytes)}>`;
  const [member] = type.members;
  if (letter === 'm') {
    const held = member!.size === undefined ? bytes.subarray(0, -1) : bytes;
    return named(`@${type.signature} `) + (bytes.length ? print(member!, held, false) : 'nothing');
  }
  if (letter !== 'a') {
    const parts = fieldsOf(type, bytes).map((part, index) => print(type.members[index]!, part, namesType));
    return letter === '{' ? parts.join(': ') : `(${parts.join(', ')}${parts.length === 1 ? ',' : ''})`;
  }
  const items = itemsOf(member!, bytes).map((item, index) => print(member!, item, namesType && index === 0));
  const list = member!.signature.startsWith('{') ? `{${items.join(', ')}}` : `[${items.join(', ')}]`;
  return items.length ? list : named(`@${type.signature} `) + list;
}

function printDouble(value: number): string {
  const [digits = '', exponent] = value.toPrecision(17).split('e');
  const short = digits.includes('.') ? digits.replace(/\.?0*$/, '') : digits;
  return exponent ? `${short}e${exponent}` : short.includes('.') ? short : `${short}.0`;
}

function quoted(text: string): string {
  const quote = text.includes("'") ? '"' : "'";
  const escaped = text.replace(/[\p{Cc}\p{Cf}\\'"]/gu, (character) => {
    if (character === '\\' || character === quote) return `\\${character}`;
    if (`'"`.includes(character)) return character;
    return `\\${ESCAPES[character] ?? `u${character.codePointAt(0)!.toString(16).padStart(4, '0')}`}`;
  });
  return quote + escaped + quote;
}

/** Members that differ in size have their ends listed after them, in numbers as wide as the container needs. */
function offsetWidth({ length }: Buffer): number {
  return length < 0x100 ? 1 : length < 0x10000 ? 2 : 4;
}

function between(bytes: Buffer, start: number, end: number): Buffer {
  if (start > end || end > bytes.length) throw new RangeError();
  return bytes.subarray(start, end);
}

function itemsOf({ size, alignment }: VariantType, bytes: Buffer): Buffer[] {
  if (bytes.length === 0) return [];
  if (size)
    return Array.from({ length: bytes.length / size }, (_, index) => between(bytes, index * size, (index + 1) * size));
  const width = offsetWidth(bytes);
  const items = [];
  for (let at = bytes.readUIntLE(bytes.length - width, width), start = 0; at < bytes.length; at += width) {
    const end = bytes.readUIntLE(at, width);
    items.push(between(bytes, start, end));
    start = aligned(end, alignment);
  }
  return items;
}

function fieldsOf({ members }: VariantType, bytes: Buffer): Buffer[] {
  const width = offsetWidth(bytes);
  let [end, offsets] = [0, bytes.length];
  return members.map(({ size, alignment }, index) => {
    const start = aligned(end, alignment);
    if (size !== undefined) end = start + size;
    else end = index === members.length - 1 ? offsets : bytes.readUIntLE((offsets -= width), width);
    return between(bytes, start, end);
  });
}
