// {"kind": "pdf_matches", "file": "Documents/report.pdf"}
import { UnreadableError, type CheckKind } from '../../src/kernel/index.js';
import { failed, passed, undecided } from '../../src/toolkit/meaning/verdicts.js';
import { isPdf, withPdf } from '../../src/toolkit/pdf/read-pdf.js';
import { pdfDifference } from '../../src/toolkit/pdf/same-pdf.js';
import { unpackedSize } from '../../src/toolkit/pdf/unpacked-size.js';
import { bytesOf, unlessUnreadable } from './shared/stored.js';

/** An attempt may embed whole fonts or keep its pictures larger, but can't make reading it cost without bound. */
const BUDGET = { bytes: 24 * 1024 * 1024, timesTheDemonstration: 20, most: 256 * 1024 * 1024 };

/** The PDF has the demonstration's pages, with their sizes, text and pictures. */
export const pdfMatches: CheckKind = {
  name: 'pdf_matches',
  libraries: ['unpdf'],
  fields: () => ({}),
  baselineFiles: ({ file }) => [file],
  explain: ({ file }) => `${file} has the demonstration's pages, with their sizes, text and pictures`,

  evaluate: ({ file }, { attempt, demonstration }) =>
    unlessUnreadable(file, async () => {
      const [shown, bytes] = [await bytesOf(demonstration, file), await bytesOf(attempt, file)];
      if (!Buffer.isBuffer(shown) || !isPdf(shown)) return undecided(`the demonstration's ${file} is no PDF`);
      if (!Buffer.isBuffer(bytes)) return bytes;
      if (!isPdf(bytes)) return failed(`${file} is no PDF`);
      const same = passed(`${file} has the demonstration's pages`);
      if (bytes.equals(shown)) return same;
      refuseCostly(bytes, shown);
      const difference = await withPdf(shown, (wanted) => withPdf(bytes, (found) => pdfDifference(wanted, found)));
      return difference ? failed(`in ${file}, ${difference}`) : same;
    }),
};

function refuseCostly(bytes: Buffer, shown: Buffer): void {
  const most = Math.min(BUDGET.most, BUDGET.bytes + BUDGET.timesTheDemonstration * unpackedSize(shown, BUDGET.most));
  if (unpackedSize(bytes, most) > most)
    throw new UnreadableError('too_large', `it unpacks to more than this task's limit of ${most} bytes`);
}
