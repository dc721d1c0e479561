import type { FormatReader, Reading, ReadResult } from '../../kernel/index.js';
import { parseOwnJson } from '../../toolkit/text/json-text.js';
import type { Channel } from './messages.js';

/** A reader whose library is native can't be bundled, so its Python twin reads and hands the view over. */
export function readByPython(reader: FormatReader, channel: Channel): FormatReader {
  let last: Promise<unknown> = Promise.resolve();
  async function ask(question: object): Promise<ReadResult> {
    channel.send(JSON.stringify({ read: question }));
    return parseOwnJson((await channel.receive()) ?? '') as Reading;
  }
  return {
    ...reader,
    read({ name, bytes, companions, within }) {
      const sides = Object.entries(companions).map(([suffix, side]) => [suffix, side.toString('base64')] as const);
      const question = { name, bytes: bytes.toString('base64'), companions: Object.fromEntries(sides), within };
      // Answers come in the order of the questions.
      const answer = last.then(() => ask(question));
      last = answer;
      return answer;
    },
  };
}
