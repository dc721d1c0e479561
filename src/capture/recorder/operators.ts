// Who works the application during a capture: a person at the terminal, or a driver command.
import fs from 'node:fs';
import path from 'node:path';
import type { Desktop } from '../../desktop/desktop.js';
import { describeEnding } from '../../desktop/process-family.js';
import { shellLine } from '../../desktop/programs.js';
import { ReaError } from '../../kernel/index.js';

export interface CheckpointRequest {
  name: string;
  /** Called once the checkpoint is taken, or with the reason why it is not. */
  answer(refusal?: string): void;
}

export interface Operator {
  /** How long it may go on after the application has quit. */
  lingerMs: number;
  nextRequest(): CheckpointRequest | undefined;
  hasFinished(): boolean;
  failure(): ReaError | undefined;
}

/** Each line that the person types names a checkpoint, and an empty one finishes. */
export function person(input: AsyncIterable<string> | undefined, say: (line: string) => void): Operator {
  const lines: string[] = [];
  void (async () => {
    for await (const line of input ?? []) lines.push(line.trim());
  })();
  say('Do the task in the application, and save.');
  say(
    'Then quit the application, or press Enter here. To record a step on the way, type a name for it and press Enter.',
  );
  const hasFinished = (): boolean => lines[0] === '' || lines[0] === 'end';
  return {
    lingerMs: 0,
    hasFinished,
    nextRequest() {
      const name = hasFinished() ? undefined : lines.shift();
      return name ? { name, answer: (refusal) => refusal && say(refusal) } : undefined;
    },
    failure: () => undefined,
  };
}

/** Runs `command` in a shell, with `rea-checkpoint NAME` on its path. */
export function driver(desktop: Desktop, command: string, onOutput?: (text: string) => void): Operator {
  const [tools, requests] = [desktop.folder('bin'), desktop.folder('requests')];
  fs.writeFileSync(path.join(tools, 'rea-checkpoint'), checkpointScript(requests), { mode: 0o700 });
  const env = { ...desktop.variables, PATH: [tools, desktop.variables.PATH].join(path.delimiter) };
  const family = desktop.start(['/bin/sh', '-c', command], { cwd: process.cwd(), env, onOutput });
  return {
    lingerMs: 15_000,
    hasFinished: () => family.ending !== undefined,
    nextRequest: () => takeRequest(requests),
    failure() {
      if (!family.ending || family.ending.status === 0) return undefined;
      return new ReaError(
        'driver_failed',
        `The driver ${describeEnding(family.ending)}, so the task may be unfinished.`,
      );
    },
  };
}

/** It leaves a request in a folder and waits for the answer. A rename makes each appear whole. */
function checkpointScript(requests: string): string {
  return `#!/bin/sh
[ $# = 1 ] || { echo 'usage: rea-checkpoint NAME' >&2; exit 2; }
file=${shellLine([requests])}/$$
printf %s "$1" >"$file" && mv "$file" "$file.request" || exit 3
until [ -e "$file.answer" ]; do sleep 0.1; done
refusal=$(cat "$file.answer")
rm "$file.answer"
[ -z "$refusal" ] || { printf '%s\\n' "$refusal" >&2; exit 2; }
`;
}

function takeRequest(requests: string): CheckpointRequest | undefined {
  const waiting = fs.readdirSync(requests).find((name) => name.endsWith('.request'));
  if (!waiting) return undefined;
  const file = path.join(requests, waiting);
  return {
    name: fs.readFileSync(file, 'utf8').trim(),
    answer(refusal = '') {
      fs.writeFileSync(file, refusal);
      fs.renameSync(file, file.replace(/request$/, 'answer'));
    },
  };
}
