// What every authoring tool does alike: tell of progress, keep its result short, and make an error a result.
import type { RequestHandlerExtra } from '@modelcontextprotocol/sdk/shared/protocol.js';
import type { CallToolResult, ServerNotification, ServerRequest } from '@modelcontextprotocol/sdk/types.js';
import { asReaError, evidenceOf, textOf, type Report } from '../cli/rea-command.js';
import { orFailure, said } from '../desktop/tools/results.js';
import { ReaError } from '../kernel/index.js';
import { stringifyJson } from '../toolkit/text/json-text.js';
import type { CommandOptions } from './command-options.js';

export type Call = RequestHandlerExtra<ServerRequest, ServerNotification>;

/** A client gives up on a call that stays silent. */
const HEARTBEAT_MS = 10_000;
const LONGEST_TEXT = 12_000;

export function answering(
  call: Call,
  options: CommandOptions,
  work: (progress: (message: string) => void) => Promise<CallToolResult>,
): Promise<CallToolResult> {
  const progressToken = call._meta?.progressToken;
  let [count, last] = [0, 'Working.'];
  const progress = (message: string): void => {
    last = options.inOwnTerms(message);
    if (progressToken === undefined) return;
    const params = { progressToken, progress: ++count, message: last };
    call.sendNotification({ method: 'notifications/progress', params }).catch(() => undefined);
  };
  const heartbeat = setInterval(() => progress(last), HEARTBEAT_MS);
  return orFailure(() =>
    work(progress).catch((thrown: Error) => {
      const { code, message } = asReaError(thrown);
      throw new ReaError(code, options.inOwnTerms(message));
    }),
  ).finally(() => clearInterval(heartbeat));
}

/** What the command would print, or with the format `json` its whole Evidence. */
export function reported<Result>(report: Report<Result>, format: unknown): CallToolResult {
  if (format === 'json') {
    const json = stringifyJson(evidenceOf(report), 0);
    return { ...said(json), structuredContent: JSON.parse(json) as Record<string, unknown> };
  }
  const text = textOf(report);
  if (text.length <= LONGEST_TEXT) return said(text);
  // The verdict and the notes come last.
  const [start, end] = [text.slice(0, LONGEST_TEXT / 2), text.slice(-LONGEST_TEXT / 2)];
  return said(
    `${start}\n… ${text.length - LONGEST_TEXT} characters are left out. The format "json" gives all. …\n${end}`,
  );
}
