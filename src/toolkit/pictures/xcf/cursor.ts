import type { UnreadableError } from '../../../kernel/index.js';
import { malformed } from '../../read-failures.js';

const MAX_PROPERTIES = 1000;
const COLOUR_MAP = 1;

export function damaged(problem: string): UnreadableError {
  return malformed('XCF', problem);
}

/** Reads an XCF file's big-endian values from one position on, and never past its end. */
export class Cursor {
  constructor(
    readonly bytes: Buffer,
    readonly version: number,
    private position: number,
  ) {}

  at(position: number): Cursor {
    return new Cursor(this.bytes, this.version, position);
  }

  copy(): Cursor {
    return this.at(this.position);
  }

  take(length: number): Buffer {
    if (this.position + length > this.bytes.length) throw damaged('it is cut short');
    return this.bytes.subarray(this.position, (this.position += length));
  }

  number(): number {
    return this.take(4).readUInt32BE();
  }

  pointer(): number {
    return this.version >= 11 ? this.number() * 2 ** 32 + this.number() : this.number();
  }

  /** Up to the zero that ends the list. */
  pointers(most: number, what: string): number[] {
    const pointers = [];
    for (let pointer = this.pointer(); pointer; pointer = this.pointer())
      if (pointers.push(pointer) > most) throw damaged(`it has more than ${most} ${what}`);
    return pointers;
  }

  text(): string {
    return this.take(this.number()).subarray(0, -1).toString();
  }

  /** Each property's bytes, by its number. */
  properties(): Map<number, Buffer> {
    const properties = new Map<number, Buffer>();
    for (let count = 0; count < MAX_PROPERTIES; count++) {
      const [type, length] = [this.number(), this.number()];
      if (type === 0) return properties;
      // Old writers gave a colour map's length wrongly.
      properties.set(type, this.take(type === COLOUR_MAP ? 3 * this.number() : length));
    }
    throw damaged('a list of properties has no end');
  }
}
