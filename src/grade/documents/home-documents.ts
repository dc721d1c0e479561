import type {
  ContentResult,
  Document,
  Documents,
  Home,
  PathStatus,
  ReadFailure,
  RuleBook,
} from '../../kernel/index.js';
import { sha256 } from '../../toolkit/hashes.js';
import { remembered } from '../../toolkit/remembering.js';
import { decodeContent, formatRuleBook } from './decode-content.js';
import { limitsFor } from './element-budgets.js';
import { readBytes, type ReadSettings } from './read-bytes.js';

interface Loaded {
  bytes: Buffer;
  companions: Record<string, Buffer>;
  digest?: string;
}

const suffixesOf = new WeakMap<object, string[]>();

/** Reads and decodes each of a home's files at most once. */
export class HomeDocuments implements Documents {
  private readonly contents = new Map<string, Promise<ContentResult | undefined>>();
  private readonly ruled = new Map<string, HomeDocuments>();

  constructor(
    private readonly settings: ReadSettings,
    readonly home: Home,
    readonly rules: RuleBook = formatRuleBook(settings.registry),
    private readonly loaded = new Map<string, Loaded | ReadFailure | undefined>(),
    private readonly documents = new Map<string, Promise<Document | undefined>>(),
  ) {}

  /** The same files under other rules, without reading them again. Under equal rules they are decoded once. */
  withRules(rules: RuleBook): HomeDocuments {
    return remembered(
      this.ruled,
      JSON.stringify(rules),
      () => new HomeDocuments(this.settings, this.home, rules, this.loaded, this.documents),
    );
  }

  list(folder: string): string[] {
    const paths = this.home.list(folder);
    const suffixes = this.companionSuffixes();
    let all: Set<string> | undefined;
    return paths.filter(
      (path) =>
        !suffixes.some(
          (suffix) => path.endsWith(suffix) && (all ??= new Set(paths)).has(path.slice(0, -suffix.length)),
        ),
    );
  }

  status(path: string): PathStatus | undefined {
    if (this.home.status) return this.home.status(path);
    const inside = this.home.list(path);
    return inside.length > 0 ? { isFolder: inside[0] !== path } : undefined;
  }

  digest(path: string): string | undefined {
    const known = this.home.knownHash?.(path);
    if (known && !this.companionSuffixes().some((suffix) => this.status(path + suffix))) return known;
    const loaded = this.load(path);
    return (
      loaded && ('bytes' in loaded ? (loaded.digest ??= sha256(loaded.bytes, ...Object.values(loaded.companions))) : '')
    );
  }

  read(path: string): Promise<Document | undefined> {
    return remembered(this.documents, path, async () => {
      const loaded = this.load(path);
      if (!loaded) return undefined;
      if (!('bytes' in loaded)) return { path, bytes: Buffer.alloc(0), result: { format: 'unknown', error: loaded } };
      return {
        path,
        bytes: loaded.bytes,
        result: await readBytes(this.settings, path, loaded.bytes, loaded.companions),
      };
    });
  }

  content(path: string): Promise<ContentResult | undefined> {
    return remembered(this.contents, path, async () => {
      const document = await this.read(path);
      const settings = { ...this.settings, limits: limitsFor(path, this.settings.limits, this.rules) };
      return document && decodeContent(settings, await this.withTextFallback(document), this.rules);
    });
  }

  /** Under a name for text, no file is malformed. */
  private async withTextFallback(document: Document): Promise<Document> {
    const { path, bytes, result } = document;
    if (result.shape || result.error.code !== 'malformed' || !this.rules.as_text?.includes(path)) return document;
    return { path, bytes, result: await readBytes(this.settings, `${path}.txt`, bytes) };
  }

  private companionSuffixes(): string[] {
    const readers = this.settings.registry.all('formatReader');
    return remembered(suffixesOf, readers, () => readers.flatMap((reader) => reader.companions ?? []));
  }

  private load(path: string): Loaded | ReadFailure | undefined {
    return remembered(this.loaded, path, () => {
      const bytes = this.home.bytes(path);
      if (!Buffer.isBuffer(bytes)) return bytes;
      const companions: Record<string, Buffer> = {};
      const reader = this.settings.registry
        .all('formatReader')
        .find((one) => one.companions && one.accepts(path, bytes));
      for (const suffix of reader?.companions ?? []) {
        const companion = this.home.bytes(path + suffix);
        if (Buffer.isBuffer(companion)) companions[suffix] = companion;
        else if (companion) return { code: companion.code, cause: `${path}${suffix}: ${companion.cause}` };
      }
      return { bytes, companions };
    });
  }
}
