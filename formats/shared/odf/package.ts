import { UnreadableError, type Document, type Element } from '../../../src/kernel/index.js';
import { childElements, firstChild } from '../../../src/toolkit/tree/elements.js';
import { Archive } from '../office/archive.js';
import { withUsualPrefixes } from '../office/namespaces.js';

/** The parts of an OpenDocument file. In a flat file they are all the same root. */
export interface OdfPackage {
  archive: Archive;
  content: Element;
  styles: Element | undefined;
  meta: Element | undefined;
  /** `office:text`, `office:spreadsheet`, `office:presentation` or `office:drawing`. */
  body: Element;
}

/** The tag of the document's body, which says what kind of OpenDocument it is. */
export function odfKind(document: Document): string | undefined {
  return bodyOf(flatRoot(document) ?? new Archive(document).peek('content.xml'))?.name;
}

export function openOdf(document: Document): OdfPackage {
  const archive = new Archive(document);
  const part = (name: string): Element | undefined => flatRoot(document) ?? archive.xml(name);
  const content = part('content.xml');
  const body = bodyOf(content);
  if (!content || !body) throw new UnreadableError('malformed', 'the document has no body');
  return { archive, content, styles: part('styles.xml'), meta: part('meta.xml'), body };
}

function flatRoot({ result }: Document): Element | undefined {
  const root =
    result.shape === 'tree' && result.view.root.name.endsWith(':document') && withUsualPrefixes(result.view.root);
  return root && root.name === 'office:document' ? root : undefined;
}

function bodyOf(content: Element | undefined): Element | undefined {
  const body = firstChild(content, 'office:body');
  return body && childElements(body)[0];
}
