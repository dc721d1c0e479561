// A report is exported as a PDF: its pages are checked, since its bytes hold the time and the writer's choices.
import { UnreadableError, type Drafter } from '../../src/kernel/index.js';
import { isPdf, withPdf } from '../../src/toolkit/pdf/read-pdf.js';

export const pdfDrafter: Drafter = {
  name: 'pdf',
  async draftFile(file, context) {
    const bytes = (await context.demonstration.read(file))?.bytes;
    const isCopy = context.source !== undefined && context.source !== file;
    const pages = bytes && isPdf(bytes) && !isCopy ? await pagesIn(bytes) : undefined;
    if (!pages) return undefined;
    const check = { id: 'pages', kind: 'pdf_matches', file };
    // Only something that the check doesn't read was changed, such as an annotation.
    if ((await context.evaluate(check, context.seed)).passed) return undefined;
    const message = `${file} holds no text and no picture on its first page. Lines and shapes in a PDF are not compared, so have the task save the drawing too.`;
    return {
      checks: [check],
      changes: [{ file, what: 'the PDF', before: null, after: `${pages.count} page${pages.count > 1 ? 's' : ''}` }],
      notes: pages.isDrawing ? [{ code: 'pdf_drawing', file, message }] : [],
    };
  },
};

async function pagesIn(bytes: Buffer): Promise<{ count: number; isDrawing: boolean } | undefined> {
  try {
    return await withPdf(bytes, async (pdf) => {
      const first = await pdf.page(1);
      return { count: pdf.pageCount, isDrawing: first.text.trim() === '' && (await first.pictures()).length === 0 };
    });
  } catch (error) {
    if (error instanceof UnreadableError) return undefined;
    throw error;
  }
}
