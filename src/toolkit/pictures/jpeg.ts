import type * as JpegJs from 'jpeg-js';
import { lazyLibrary } from '../libraries.js';
import { malformed } from '../read-failures.js';
import { exifOrientation, oriented, orientedSize } from './orientation.js';
import { refuseOversize, type Picture, type Raster, type Size } from './raster.js';

const decoder = lazyLibrary<typeof JpegJs.decode>('jpeg-js/lib/decoder.js');

const MARKER = { firstFrame: 0xc0, lastFrame: 0xc2, end: 0xd9, scan: 0xda, exif: 0xe1 };
/** Each scan walks every block, however few bytes it has. Encoders write about ten. */
const MAX_SCANS = 32;
const MAX_MEMORY_MIB = 900;

/** Undefined for another format. The picture is turned as its Exif data says, as viewers show it. */
export function openJpeg(bytes: Buffer): Picture | undefined {
  if (bytes.toString('latin1', 0, 3) !== '\xff\xd8\xff') return undefined;
  const segments = segmentsOf(bytes);
  const [frame, ...more] = segments.filter(({ marker }) => marker >= MARKER.firstFrame && marker <= MARKER.lastFrame);
  if (!frame || more.length || frame.body.length < 5)
    throw malformed('JPEG', 'it holds no one baseline or progressive frame');
  const scans = segments.filter(({ marker }) => marker === MARKER.scan).length;
  if (scans < 1 || scans > MAX_SCANS)
    throw malformed('JPEG', `it has ${scans} scans, where 1 to ${MAX_SCANS} are read`);
  const stored = { width: frame.body.readUInt16BE(3), height: frame.body.readUInt16BE(1) };
  refuseOversize(stored);
  const orientation = exifOrientation(segments.find(({ marker }) => marker === MARKER.exif)?.body);
  const pixels = (): Raster => oriented(decode(bytes, stored), orientation);
  return { format: 'JPEG', ...orientedSize(stored, orientation), indexed: false, pixels };
}

function decode(bytes: Buffer, { width, height }: Size): Raster {
  const maxResolutionInMP = (width * height + 1) / 1e6;
  try {
    const { data } = decoder()(bytes, { useTArray: true, maxResolutionInMP, maxMemoryUsageInMB: MAX_MEMORY_MIB });
    if (data.length !== 4 * width * height) throw new Error('its pixels do not fill it');
    return { width, height, data };
  } catch (error) {
    throw malformed('JPEG', (error as Error).message);
  }
}

function segmentsOf(bytes: Buffer): { marker: number; body: Buffer }[] {
  const segments = [];
  for (let at = bytes.indexOf(0xff, 2); at >= 0 && at + 1 < bytes.length; at = bytes.indexOf(0xff, at + 1)) {
    const marker = bytes[at + 1]!;
    if (marker === MARKER.end) return segments;
    const standsAlone = marker <= 1 || marker === 0xff || (marker >= 0xd0 && marker <= 0xd8);
    if (standsAlone || at + 4 > bytes.length) continue;
    const end = at + 2 + Math.max(2, bytes.readUInt16BE(at + 2));
    if (segments.push({ marker, body: bytes.subarray(at + 4, end) }) > 10_000) break;
    at = end - 1;
  }
  throw malformed('JPEG', 'it is cut short');
}
