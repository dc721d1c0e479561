import { crc32, deflateRawSync } from 'node:zlib';
import Database from 'better-sqlite3';

export interface ZipMember {
  name: string | Buffer;
  data: string | Buffer;
  /** 0 stores it; any other method is written as deflate. */
  method?: number;
  flags?: number;
  /** What the archive states, where that is to be false. */
  stated?: { size?: number; checksum?: number; localName?: string };
}

function littleEndian(...fields: [bytes: number, value: number][]) {
  return Buffer.concat(
    fields.map(([bytes, value]) => {
      const field = Buffer.alloc(bytes);
      field.writeUIntLE(value, 0, bytes);
      return field;
    }),
  );
}

/** A zip archive, written by hand so that it can be wrong in chosen ways. */
export function zipOf(members: ZipMember[]): Buffer {
  const bodies: Buffer[] = [];
  const directory: Buffer[] = [];
  let offset = 0;
  for (const { name, data, method = 8, flags = 0, stated = {} } of members) {
    const packed = method === 0 ? Buffer.from(data) : deflateRawSync(data);
    const [checksum, size] = [stated.checksum ?? crc32(data), stated.size ?? Buffer.byteLength(data)];
    const shared = littleEndian([2, 20], [2, flags], [2, method], [4, 0], [4, checksum], [4, packed.length], [4, size]);
    const [listed, local] = [Buffer.from(name), Buffer.from(stated.localName ?? name)];
    const body = Buffer.concat([Buffer.from('PK\x03\x04'), shared, littleEndian([4, local.length]), local, packed]);
    const place = littleEndian([4, listed.length], [6, 0], [4, 0], [4, offset]);
    directory.push(Buffer.concat([Buffer.from('PK\x01\x02\x14\0'), shared, place, listed]));
    bodies.push(body);
    offset += body.length;
  }
  const listing = Buffer.concat(directory);
  const end = littleEndian([4, 0], [2, members.length], [2, members.length], [4, listing.length], [4, offset], [2, 0]);
  return Buffer.concat([...bodies, listing, Buffer.from('PK\x05\x06'), end]);
}

export function databaseOf(sql: string): Buffer {
  const database = new Database(':memory:').unsafeMode(true);
  try {
    return database.exec(sql).serialize();
  } finally {
    database.close();
  }
}

export function utf16(text: string, order: 'le' | 'be' = 'le'): Buffer {
  const bytes = Buffer.from(`\ufeff${text}`, 'utf16le');
  return order === 'le' ? bytes : bytes.swap16();
}

/** Each character is one byte, so `\x80` is Windows-1252's euro sign. */
export function singleBytes(text: string): Buffer {
  return Buffer.from(text, 'latin1');
}
