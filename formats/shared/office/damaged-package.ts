import type { Document } from '../../../src/kernel/index.js';
import { Archive } from './archive.js';

/** By the entry that marks each kind of package, the parts that say which document it is. */
const MAIN_PARTS = {
  mimetype: ['content.xml'],
  '[Content_Types].xml': ['_rels/.rels', 'word/document.xml', 'xl/workbook.xml', 'ppt/presentation.xml'],
};

/** No office decoder takes a package whose main part can't be read. It must fail with the cause, not pass for a zip. */
export function refuseDamagedPackage(document: Document): void {
  const archive = new Archive(document);
  for (const [mark, parts] of Object.entries(MAIN_PARTS)) {
    if (archive.entries.has(mark)) for (const part of parts) archive.xml(part);
  }
}
