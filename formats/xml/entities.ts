import { UnreadableError, type ReadRequest } from '../../src/kernel/index.js';
import { replaceEach } from '../../src/toolkit/text/occurrences.js';
import { CHARACTER_NUMBER, PREDEFINED, referencedCharacter } from './references.js';

/** How many bytes all of a document's entities may expand to. */
const MAX_EXPANSION = 4_000_000;
const MAX_NESTING = 32;
const BYTES_PER_VALUE = 16;

const CHARACTER_REFERENCE = new RegExp(`&(${CHARACTER_NUMBER});`, 'g');
const LITERAL_TEXT_OR_REFERENCE = /<!--[^]*?(?:-->|$)|<!\[CDATA\[[^]*?(?:\]\]>|$)|<\?[^]*?(?:\?>|$)|&([^ \t\n&;<#]+);/g;

/** Writes out the entities that a document declares, so that what follows reads it as if it had no DOCTYPE. */
export function expandEntities(text: string, declared: Map<string, string>, spend: ReadRequest['spend']): string {
  const expansions = new Map<string, string>();
  let room = MAX_EXPANSION;

  function expand(source: string, nesting: number): string {
    if (nesting > MAX_NESTING) throw pastCap(`nest deeper than the limit of ${MAX_NESTING} levels`);
    return replaceEach(source, LITERAL_TEXT_OR_REFERENCE, ([whole, name = '']) => {
      spend(1);
      const value = PREDEFINED.has(name) ? undefined : declared.get(name);
      if (value === undefined) return whole;
      const expansion = expansions.get(name) ?? expand(replacementText(value), nesting + 1);
      expansions.set(name, expansion);
      const size = Buffer.byteLength(expansion);
      room -= size + 1;
      if (room < 0) throw pastCap(`expand past the limit of ${MAX_EXPANSION} bytes`);
      spend(Math.floor(size / BYTES_PER_VALUE));
      return expansion;
    });
  }

  return expand(text, 0);
}

/** An entity without markup may stand in an attribute, where its quotes must not end the value. */
function replacementText(value: string): string {
  const text = value.replace(CHARACTER_REFERENCE, (whole, number: string) => {
    // What XML forbids stays a reference, for the pre-pass to refuse. So does CR, which would read as a line end.
    const character = referencedCharacter(number);
    return character === undefined || character === '\r' ? whole : character;
  });
  return text.includes('<') ? text : text.replaceAll('"', '&quot;').replaceAll("'", '&apos;');
}

function pastCap(problem: string): UnreadableError {
  return new UnreadableError('entity_expansion', `its entities ${problem}`);
}
