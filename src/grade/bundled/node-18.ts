// Debian 12 and Ubuntu 24.04 ship Node 18, which lacks these.
import zlib from 'node:zlib';

const LONE_SURROGATE = /\p{Cs}/gu;
const GZIP_TRAILER_BYTES = 8;

function supply(owner: object, methods: Record<string, unknown>): void {
  for (const [name, value] of Object.entries(methods))
    if (!(name in owner)) Object.defineProperty(owner, name, { value, writable: true, configurable: true });
}

supply(Array.prototype, {
  toSorted(this: unknown[], compare?: (one: unknown, other: unknown) => number): unknown[] {
    return [...this].sort(compare);
  },
  toReversed(this: unknown[]): unknown[] {
    return [...this].reverse();
  },
  toSpliced(this: unknown[], start: number, count = Infinity, ...items: unknown[]): unknown[] {
    const copy = [...this];
    copy.splice(start, count, ...items);
    return copy;
  },
  with(this: unknown[], index: number, value: unknown): unknown[] {
    return Object.assign([...this], { [index < 0 ? index + this.length : index]: value });
  },
});

supply(String.prototype, {
  isWellFormed(this: string): boolean {
    return this.search(LONE_SURROGATE) < 0;
  },
  toWellFormed(this: string): string {
    return this.replace(LONE_SURROGATE, '\ufffd');
  },
});

supply(zlib, {
  /** A gzip stream ends with the checksum of what it holds. */
  crc32(data: Buffer): number {
    const stored = zlib.gzipSync(data, { level: 0 });
    return stored.readUInt32LE(stored.length - GZIP_TRAILER_BYTES);
  },
});
