import { pdfDrafter } from '../../../plugins/drafters/pdf-drafter.js';
import { testDrafter } from '../../../src/testers.js';
import { pdfOf, type PageSpec } from '../../helpers/pdfs.js';

const seed = { 'Documents/notes.txt': 'notes\n' };
const pages: PageSpec[] = [{ text: 'Spring report' }, { text: 'Map', picture: 'cc2200' }];
const exported = (bytes: Buffer) => ({ ...seed, 'Documents/notes.pdf': bytes });
const withLast = (page: Partial<PageSpec>) => exported(pdfOf([pages[0]!, { ...pages[1]!, ...page }]));

describe('PDFs', () => {
  testDrafter(
    pdfDrafter,
    {
      drafts: {
        'an export, by its pages': {
          before: seed,
          after: exported(pdfOf(pages)),
          checks: [{ kind: 'pdf_matches' }],
          right: [exported(pdfOf(pages, 'another')), withLast({ picture: 'cd2101', size: [595.3, 841.9] })],
          wrong: [
            exported(pdfOf(pages.slice(0, 1))),
            exported(pdfOf(pages, 'another').subarray(0, -200)),
            exported(Buffer.from('%PDF-1.4\nnothing\n%%EOF')),
            withLast({ text: 'Mop' }),
            withLast({ size: [842, 595] }),
            withLast({ picture: '0022cc' }),
            withLast({ picture: undefined }),
            withLast({ padding: 30 << 20 }),
          ],
        },
      },
      leaves: { 'a text': { before: 'a\n', after: 'b\n' } },
    },
    it,
  );
});
