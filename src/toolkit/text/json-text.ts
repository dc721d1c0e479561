import type { Json, JsonObject, Limits, UnreadableError } from '../../kernel/index.js';
import { setOwn } from '../own-keys.js';
import { malformedAt, pastLimit } from '../read-failures.js';

const SPACE = /[ \t\r\n]*/y;
const NUMBER = /-?(?:0|[1-9][0-9]*)(\.[0-9]+)?([eE][+-]?[0-9]+)?/y;
const QUOTE_OR_ESCAPE = /["\\]/g;
const LONG_INTEGER = /(?<![.0-9])[0-9]{16}/;
const WORDS = Object.entries({ true: true, false: false, null: null });

type JsonLimits = Pick<Limits, 'depth' | 'elements'>;

/** `JSON.parse`, but an integer past 2^53 is a bigint, and an `UnreadableError` names the line and column. */
export function parseJson(text: string, limits: JsonLimits): Json {
  return new JsonParser(text, limits).document();
}

/** The same for what rea itself wrote, which needs no limits and seldom holds such an integer. */
export function parseOwnJson(text: string): Json {
  return LONG_INTEGER.test(text)
    ? parseJson(text, { depth: Infinity, elements: Infinity })
    : (JSON.parse(text) as Json);
}

/** `JSON.stringify`, but a bigint is written as the integer that it is. */
export function stringifyJson(value: unknown, indent?: number): string {
  const mark = `bigint-${Math.random().toString(36).slice(2)}:`;
  const marked = JSON.stringify(
    value,
    (_key, member: unknown) => (typeof member === 'bigint' ? `${mark}${member}` : member),
    indent,
  );
  return marked?.replace(new RegExp(`"${mark}(-?[0-9]+)"`, 'g'), '$1');
}

class JsonParser {
  private position = 0;
  private members = 0;

  constructor(
    private readonly text: string,
    private readonly limits: JsonLimits,
  ) {}

  document(): Json {
    const value = this.value(1);
    if (this.peek() !== undefined) throw this.expected('the end of the file');
    return value;
  }

  private value(depth: number): Json {
    const next = this.peek();
    if (next === '"') return this.string();
    if (next !== '[' && next !== '{') return this.scalar();
    if (depth > this.limits.depth) throw pastLimit('depth', this.limits.depth);
    return next === '[' ? this.array(depth) : this.object(depth);
  }

  private array(depth: number): Json[] {
    const array: Json[] = [];
    this.eachMember(']', () => array.push(this.value(depth + 1)));
    return array;
  }

  private object(depth: number): JsonObject {
    const object: JsonObject = {};
    this.eachMember('}', () => {
      if (this.peek() !== '"') throw this.expected('a key in double quotes');
      const key = this.string();
      if (this.peek() !== ':') throw this.expected('":"');
      this.position++;
      setOwn(object, key, this.value(depth + 1));
    });
    return object;
  }

  private eachMember(closer: string, read: () => void): void {
    this.beginMember();
    if (this.peek() !== closer) {
      for (read(); this.peek() === ','; read()) this.beginMember();
      if (this.peek() !== closer) throw this.expected(`"," or "${closer}"`);
    }
    this.position++;
  }

  /** Steps over an opening bracket or a comma. */
  private beginMember(): void {
    if (++this.members > this.limits.elements) throw pastLimit('elements', this.limits.elements);
    this.position++;
  }

  private string(): string {
    QUOTE_OR_ESCAPE.lastIndex = this.position + 1;
    while (QUOTE_OR_ESCAPE.test(this.text)) {
      const end = QUOTE_OR_ESCAPE.lastIndex;
      if (this.text[end - 1] === '"') return this.stringUpTo(end);
      QUOTE_OR_ESCAPE.lastIndex++;
    }
    throw this.malformed('a string is never closed');
  }

  private stringUpTo(end: number): string {
    try {
      const value = JSON.parse(this.text.slice(this.position, end)) as string;
      this.position = end;
      return value;
    } catch {
      throw this.malformed('a string holds a line break, a control character or an unknown escape');
    }
  }

  private scalar(): Json {
    NUMBER.lastIndex = this.position;
    const numeral = NUMBER.exec(this.text);
    if (numeral) return this.number(numeral);
    const word = WORDS.find(([spelling]) => this.text.startsWith(spelling, this.position));
    if (!word) throw this.expected('a value');
    this.position += word[0].length;
    return word[1];
  }

  private number([numeral, fraction, exponent]: RegExpExecArray): number | bigint {
    const value = Number(numeral);
    if (!Number.isFinite(value)) throw this.malformed('a number is too large');
    this.position += numeral.length;
    if (value === 0) return 0;
    return fraction || exponent || Number.isSafeInteger(value) ? value : BigInt(numeral);
  }

  private peek(): string | undefined {
    if (this.text.charCodeAt(this.position) <= 0x20) {
      SPACE.lastIndex = this.position;
      SPACE.test(this.text);
      this.position = SPACE.lastIndex;
    }
    return this.text[this.position];
  }

  private expected(what: string): UnreadableError {
    const found = this.text[this.position];
    return this.malformed(`expected ${what}, but ${found ? `found ${JSON.stringify(found)}` : 'the file ends'}`);
  }

  private malformed(problem: string): UnreadableError {
    return malformedAt('JSON', problem, this.text, this.position);
  }
}
