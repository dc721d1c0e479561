import type { Host } from './capture.js';

/** What stands in a bundle where the capture host's name, user and home stood. */
export const STAND_IN = { name: 'localhost', user: 'user', home: '/home/user' } as const;

/** Host names that tell nothing, and that documents use as ordinary words. */
const ORDINARY_NAMES = new Set(
  `localhost localhost.localdomain box computer debian desktop dev fedora home host laptop linux local machine main
   office pc runner sandbox server test ubuntu user vm work workstation`.split(/\s+/),
);

interface Trace {
  /** What it is, as a message names it. */
  what: string;
  text: string;
  standIn: string;
}

/** Finds and replaces a host's name, `user@host` and home, each only where it stands whole. */
export class HostTraces {
  private readonly traces: Trace[];

  constructor(host: Host | null) {
    this.traces = host ? tracesOf(host).filter(({ text, standIn }) => text !== standIn) : [];
  }

  get isEmpty(): boolean {
    return this.traces.length === 0;
  }

  /** What `text` names, if anything: "the captured home", for example. */
  namedIn(text: string): string | undefined {
    return this.traces.find((trace) => text.includes(trace.text) && patternFor(trace.text).test(text))?.what;
  }

  scrubText(text: string): string {
    return this.traces.reduce((left, trace) => left.replace(patternFor(trace.text), trace.standIn), text);
  }

  /** Changes only text: in any other format a string of another length would break the file. */
  scrub(bytes: Buffer): Buffer {
    const present = this.traces.filter(({ text }) => bytes.includes(text));
    if (present.length === 0 || bytes.includes(0) || bytes.subarray(0, 5).toString() === '%PDF-') return bytes;
    // Latin-1 maps each byte to one character, so the rest of the file keeps its bytes in any encoding.
    const scrubbed = present.reduce(
      (left, { text, standIn }) => left.replace(patternFor(Buffer.from(text).toString('latin1')), standIn),
      bytes.toString('latin1'),
    );
    return Buffer.from(scrubbed, 'latin1');
  }

  /** Whether the bytes name the host, in UTF-8 or UTF-16. In a binary file, what stands around it means nothing. */
  heldBy(bytes: Buffer): boolean {
    if (!bytes.includes(0))
      return this.traces.some(({ text }) => bytes.includes(text)) && !!this.namedIn(bytes.toString());
    return this.traces.some(({ text }) => bytes.includes(text) || bytes.includes(text, 0, 'utf16le'));
  }
}

function tracesOf({ name, user, home, other_homes = [] }: Host): Trace[] {
  const homes = [home, ...other_homes].filter((one) => one.length > 1).sort((a, b) => b.length - a.length);
  const names = [...new Set([name, name.split('.')[0] ?? name])].filter((one) => one !== '');
  return [
    ...homes.map((text) => ({ what: 'the captured home', text, standIn: STAND_IN.home })),
    ...names.map((one) => ({
      what: "the capture host's user@host",
      text: `${user}@${one}`,
      standIn: `${STAND_IN.user}@${STAND_IN.name}`,
    })),
    ...names
      .filter((one) => one.length > 2 && !ORDINARY_NAMES.has(one.toLowerCase()))
      .map((text) => ({ what: "the capture host's name", text, standIn: STAND_IN.name })),
  ];
}

/** `<` may not come before, so that the home `/root` is not seen in the tag `</root>`. */
function patternFor(text: string): RegExp {
  const escaped = text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  return new RegExp(`(?<![A-Za-z0-9<])${escaped}(?![A-Za-z0-9])`, 'g');
}
