import type * as Zlib from 'node:zlib';
import type { EntriesView, WriteRequest } from '../../src/kernel/index.js';
import { lazyLibrary } from '../../src/toolkit/libraries.js';
import { listArchive } from './archive.js';

const zlib = lazyLibrary<typeof Zlib>('node:zlib');

const VERSION = 20;
const NAMES_IN_UTF8 = 0x800;
const FIRST_OF_JANUARY_1980 = 0x21;

/** The archive with the view's entries, in their original order and uncompressed, as OpenDocument wants its first. */
export async function writeArchive({ bytes, view, original, writeInner }: WriteRequest): Promise<Buffer | undefined> {
  const [was, is] = [original as EntriesView, view as EntriesView];
  const packed = new Map((await listArchive(bytes, was.entry_count)).packed.map((entry) => [entry.name, entry]));
  const order = [...packed.keys()];
  const files: [name: string, data: Buffer][] = [];
  for (const entry of is.entries.toSorted((a, b) => order.indexOf(a.name) - order.indexOf(b.name))) {
    const [earlier, held] = [
      was.entries.find(({ name }) => name === entry.name),
      await packed.get(entry.name)?.unpack(),
    ];
    const data =
      earlier?.view === entry.view
        ? held
        : await writeInner({
            name: entry.name,
            bytes: held ?? Buffer.alloc(0),
            view: entry.view,
            original: earlier?.view ?? null,
          });
    if (!data) return undefined;
    files.push([entry.name, data]);
  }
  return stored(files);
}

function stored(files: [name: string, data: Buffer][]): Buffer {
  const [bodies, directory]: [Buffer[], Buffer[]] = [[], []];
  let offset = 0;
  for (const [text, data] of files) {
    const name = Buffer.from(text);
    const header = Buffer.concat([
      numbers(2, VERSION, NAMES_IN_UTF8, 0, 0, FIRST_OF_JANUARY_1980),
      numbers(4, zlib().crc32(data), data.length, data.length),
      numbers(2, name.length, 0),
    ]);
    directory.push(
      Buffer.from('PK\x01\x02'),
      numbers(2, VERSION),
      header,
      numbers(2, 0, 0, 0),
      numbers(4, 0, offset),
      name,
    );
    bodies.push(Buffer.concat([Buffer.from('PK\x03\x04'), header, name, data]));
    offset += bodies.at(-1)!.length;
  }
  const listing = Buffer.concat(directory);
  const end = [numbers(2, 0, 0, files.length, files.length), numbers(4, listing.length, offset), numbers(2, 0)];
  return Buffer.concat([...bodies, listing, Buffer.from('PK\x05\x06'), ...end]);
}

/** Each of `width` bytes, the lowest first. */
function numbers(width: number, ...values: number[]): Buffer {
  const bytes = Buffer.alloc(width * values.length);
  values.forEach((value, index) => bytes.writeUIntLE(value, width * index, width));
  return bytes;
}
