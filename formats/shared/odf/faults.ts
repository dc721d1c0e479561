import type { Document, LinesView } from '../../../src/kernel/index.js';
import { childElements } from '../../../src/toolkit/tree/elements.js';
import { Archive } from '../office/archive.js';
import { localName } from '../office/attributes.js';
import { packageFaults } from '../office/package-faults.js';
import { odfKind } from './package.js';

const MEDIA_TYPE = 'application/vnd.oasis.opendocument.';
const NEVER_LISTED = /^mimetype$|^META-INF\/|\/$/;

export function odfFaults(document: Document): string[] {
  if (document.result.shape !== 'entries') return ['it is flat XML, not a package'];
  const archive = new Archive(document);
  const manifest = archive.peek('META-INF/manifest.xml');
  if (manifest?.name !== 'manifest:manifest') return ['its manifest is missing or damaged'];
  const listed = new Map(
    childElements(manifest).map(({ attributes }) => [
      attributes['manifest:full-path'],
      attributes['manifest:media-type'],
    ]),
  );
  const mimetype = archive.entries.get('mimetype');
  const kind = MEDIA_TYPE + localName(odfKind(document) ?? '').replace('drawing', 'graphics');
  const types = [listed.get('/'), mimetype?.shape === 'lines' ? (mimetype.view as LinesView).lines[0] : undefined];
  const stated = types.filter((type) => type !== undefined);
  return [
    ...packageFaults(document),
    ...(stated.length > 0 && stated.every((type) => type.startsWith(kind)) ? [] : [`its media type is not ${kind}`]),
    ...[...archive.entries.keys()]
      .filter((name) => !listed.has(name) && !NEVER_LISTED.test(name))
      .map((name) => `its manifest does not list ${name}`),
  ];
}
