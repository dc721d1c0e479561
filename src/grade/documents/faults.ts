import {
  UnreadableError,
  type ContentDecoder,
  type Document,
  type Registry,
  type RuleBook,
} from '../../kernel/index.js';

/** Why an application would refuse a file that rea can read. */
export function faultsOf(registry: Registry, decoder: ContentDecoder, document: Document): string[] {
  const outermost = registry.all('formatReader').find((reader) => reader.accepts(document.path, document.bytes));
  const isWrapped = outermost?.wraps && !decoder.wrappers?.includes(outermost.name);
  return [...(isWrapped ? [`it is packed with ${outermost.name}`] : []), ...(decoder.faults?.(document) ?? [])];
}

/** The application opened the recorded saves, so a fault that one of them has too is none. */
export function refuseFaults(registry: Registry, decoder: ContentDecoder, document: Document, book: RuleBook): void {
  const { known_faults: known = {} } = book;
  if (!Object.hasOwn(known, document.path)) return;
  const fault = faultsOf(registry, decoder, document).find((one) => !known[document.path]?.includes(one));
  if (fault) throw new UnreadableError('unopenable', `its application would refuse it, since ${fault}`);
}
