import type { ContentDecoder, ContentResult, Document, Registry, RuleBook } from '../../kernel/index.js';
import { applyRules } from '../../toolkit/meaning/rules/apply-rules.js';
import { isTruncated } from '../../toolkit/tree/truncated.js';
import { refuseFaults } from './faults.js';
import { asReadFailure, type ReadSettings } from './read-bytes.js';

const TRUNCATED = { code: 'too_many', cause: 'it is past the limit on elements or lines, so its view is truncated' };

export function decoderOf(registry: Registry, document: Document): ContentDecoder | undefined {
  return registry.all('contentDecoder').find((decoder) => decoder.accepts(document));
}

/** The rules of each format alone. */
export function formatRuleBook(registry: Registry): RuleBook {
  const formats = registry.all('contentDecoder').map(({ name, rules }) => [name, rules] as const);
  return { formats: Object.fromEntries(formats), files: {} };
}

export function decodeContent({ registry, limits }: ReadSettings, document: Document, book: RuleBook): ContentResult {
  const { result, path } = document;
  const decoder = decoderOf(registry, document);
  if (!decoder) {
    return {
      error: result.shape ? { code: 'no_decoder', cause: `${result.format} has no content view` } : result.error,
    };
  }
  // What a part of a document means may depend on the rest.
  if (result.shape && isTruncated(result)) return { error: TRUNCATED };
  const rules = [
    ...(book.formats[decoder.name] ?? []),
    ...((Object.hasOwn(book.files, path) && book.files[path]) || []),
  ];
  try {
    refuseFaults(registry, decoder, document, book);
    const root = applyRules(decoder.decode(document, limits), rules);
    return { decoder: decoder.name, view: { root, truncated: false }, rules };
  } catch (error) {
    return { error: asReadFailure(error) };
  }
}
