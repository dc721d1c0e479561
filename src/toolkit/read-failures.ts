import { UnreadableError, type Limits } from '../kernel/index.js';

const PAST_LIMIT: Record<keyof Limits, [code: string, problem: string]> = {
  file_bytes: ['too_large', 'it unpacks to more than'],
  archive_bytes: ['too_large', 'it unpacks to more than'],
  depth: ['too_deep', 'it is nested deeper than'],
  elements: ['too_many', 'it holds more values than'],
  lines: ['too_many', 'it holds more lines than'],
};

export function pastLimit(name: keyof Limits, limit: number): UnreadableError {
  const [code, problem] = PAST_LIMIT[name];
  return new UnreadableError(code, `${problem} the limit ${name} (${limit})`);
}

export function malformed(format: string, problem: string): UnreadableError {
  return new UnreadableError('malformed', `it is not valid ${format}: ${problem}`);
}

export function malformedAt(format: string, problem: string, text: string, position: number): UnreadableError {
  let line = 1;
  let lineStart = 0;
  for (let end = text.indexOf('\n'); end >= 0 && end < position; end = text.indexOf('\n', lineStart)) {
    line++;
    lineStart = end + 1;
  }
  return malformed(format, `${problem} (line ${line}, column ${position - lineStart + 1})`);
}

/** Containers are opened one level deep, so that their limits bound all the work. */
export function refuseInside(within: readonly string[], containers: readonly string[], what: string): void {
  if (within.some((format) => containers.includes(format))) {
    throw new UnreadableError('nested', `it is ${what} inside an archive, which rea does not open`);
  }
}
