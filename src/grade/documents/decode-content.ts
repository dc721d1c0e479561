import {
  type ContentDecoder,
  type ContentResult,
  type Document,
  type Limits,
  type Registry,
  type RuleBook,
} from '../../kernel/index.js';
import { applyRules } from '../../toolkit/meaning/rules/apply-rules.js';
import { pastLimit } from '../../toolkit/read-failures.js';
import { isTruncated, readFurther } from '../../toolkit/tree/truncated.js';
import { refuseFaults } from './faults.js';
import { asReadFailure, type ReadSettings } from './read-bytes.js';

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
  const rules = [
    ...(book.formats[decoder.name] ?? []),
    ...((Object.hasOwn(book.files, path) && book.files[path]) || []),
  ];
  try {
    const whole = wholeDocument(document, decoder, limits);
    refuseFaults(registry, decoder, whole, book);
    const root = applyRules(decoder.decode(whole, limits), rules);
    return { decoder: decoder.name, view: { root, truncated: false }, rules };
  } catch (error) {
    return { error: asReadFailure(error) };
  }
}

/** What a part of a document means may depend on the rest. */
function wholeDocument(document: Document, { streams }: ContentDecoder, limits: Limits): Document {
  const isCut = ({ result }: Document): boolean => result.shape !== undefined && isTruncated(result);
  if (!isCut(document)) return document;
  const further = streams && readFurther(document, limits);
  if (further && !isCut(further)) return further;
  const limit = document.result.shape === 'lines' ? 'lines' : 'elements';
  throw pastLimit(limit, limits[limit]);
}
