import { UnreadableError } from '../../src/kernel/index.js';
import { malformed } from '../../src/toolkit/read-failures.js';
import { CHARACTER_NUMBER, PREDEFINED, referencedCharacter } from './references.js';

/** How many characters all of a document's entities may expand to. */
export const MAX_EXPANSION = 4_000_000;
const MAX_NESTING = 32;

const CHARACTER_REFERENCE = new RegExp(`&(${CHARACTER_NUMBER});`, 'g');
const LITERAL_TEXT_OR_REFERENCE = /<!--[^]*?(?:-->|$)|<!\[CDATA\[[^]*?(?:\]\]>|$)|<\?[^]*?(?:\?>|$)|&([^ \t\n&;<#]+);/g;

/** Writes out the entities that a document declares, so that what follows reads it as if it had no DOCTYPE. */
export function expandEntities(text: string, declared: Map<string, string>): string {
  const expansions = new Map<string, string>();
  let room = MAX_EXPANSION;

  function expand(source: string, nesting: number): string {
    if (nesting > MAX_NESTING) throw pastCap(`nest deeper than the limit of ${MAX_NESTING} levels`);
    let expanded = '';
    let position = 0;
    for (const { 0: whole, 1: name = '', index } of source.matchAll(LITERAL_TEXT_OR_REFERENCE)) {
      const value = PREDEFINED.has(name) ? undefined : declared.get(name);
      if (value === undefined) continue;
      const expansion = expansions.get(name) ?? expand(replacementText(value), nesting + 1);
      expansions.set(name, expansion);
      room -= expansion.length + 1;
      if (room < 0) throw pastCap(`expand past the limit of ${MAX_EXPANSION} characters`);
      expanded += source.slice(position, index) + expansion;
      position = index + whole.length;
    }
    return expanded + source.slice(position);
  }

  return expand(text, 0);
}

/** An entity without markup may stand in an attribute, where its quotes must not end the value. */
function replacementText(value: string): string {
  const text = value.replace(CHARACTER_REFERENCE, (whole, number: string) => {
    const character = referencedCharacter(number);
    if (character === undefined) throw malformed('XML', `an entity holds ${whole}, a character that XML forbids`);
    return character === '\r' ? whole : character;
  });
  return text.includes('<') ? text : text.replaceAll('"', '&quot;').replaceAll("'", '&apos;');
}

function pastCap(problem: string): UnreadableError {
  return new UnreadableError('entity_expansion', `its entities ${problem}`);
}
