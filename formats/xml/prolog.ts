import type { JsonObject } from '../../src/kernel/index.js';
import { malformedAt } from '../../src/toolkit/read-failures.js';

const S = '[ \\t\\n]';
const LITERAL = `(?:"[^"]*"|'[^']*')`;
const WORD = `[^ \\t\\n<>\\[\\]"'%&;]+`;
const pseudoAttribute = (name: string, value: string): string => `${S}+${name}${S}*=${S}*(?:"${value}"|'${value}')`;

const DECLARATION = new RegExp(
  `^<\\?xml${pseudoAttribute('version', '[0-9.]+')}(?:${pseudoAttribute('encoding', '[-.\\w]+')})?` +
    `(?:${pseudoAttribute('standalone', '(?:yes|no)')})?${S}*\\?>`,
);
const IGNORED = `${S}+|<!--[^]*?-->|<\\?[^]*?\\?>`;
const BEFORE_DOCTYPE = new RegExp(IGNORED, 'y');
const DOCTYPE = new RegExp(
  `<!DOCTYPE${S}+(${WORD})(?:${S}+(?:SYSTEM|PUBLIC${S}+(${LITERAL}))${S}+(${LITERAL}))?${S}*(\\[)?`,
  'y',
);
const IN_SUBSET = new RegExp(
  `${IGNORED}|<!ENTITY${S}+(${WORD})${S}+(${LITERAL})${S}*>|%${WORD};|` +
    `<!(?:ENTITY|ELEMENT|ATTLIST|NOTATION)${S}[^<>"']*(?:${LITERAL}[^<>"']*){0,1000}>`,
  'y',
);
const SUBSET_END = new RegExp(`\\]${S}*>`, 'y');
const DOCTYPE_END = />/y;
const LONGEST_PROLOG = 1_000_000;

export interface Prolog {
  /** Where the rest of the document starts. */
  end: number;
  doctype?: JsonObject;
  /** The general entities that the document itself defines. External ones are never read. */
  entities: Map<string, string>;
}

/** Reads the XML declaration and the DOCTYPE, which neither evaluator leaves to its parser. */
export function readProlog(document: string): Prolog {
  const text = document.slice(0, LONGEST_PROLOG);
  const afterDeclaration = DECLARATION.exec(text)?.[0].length ?? 0;
  let position = afterDeclaration;
  const take = (pattern: RegExp): RegExpExecArray | null => {
    pattern.lastIndex = position;
    const match = pattern.exec(text);
    if (match) position = pattern.lastIndex;
    return match;
  };
  const entities = new Map<string, string>();
  while (take(BEFORE_DOCTYPE));
  const head = take(DOCTYPE);
  if (!head) return { end: afterDeclaration, entities };
  const [, name = '', publicId, systemId, subset] = head;
  for (let part; subset && (part = take(IN_SUBSET));) {
    const [, entity, value] = part;
    if (entity && value && !entities.has(entity)) entities.set(entity, value.slice(1, -1));
  }
  if (!take(subset ? SUBSET_END : DOCTYPE_END)) throw malformedAt('XML', 'the DOCTYPE is broken', text, position);
  const doctype = { name, public_id: publicId?.slice(1, -1) ?? null, system_id: systemId?.slice(1, -1) ?? null };
  return { end: position, doctype, entities };
}
