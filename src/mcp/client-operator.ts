import type { CheckpointRequest, Operator } from '../capture/recorder/operators.js';
import type { Desktop } from '../desktop/desktop.js';
import { turns } from '../desktop/waiting.js';
import type { SessionHost } from './session.js';

/** Lets the MCP client work a capture, as a person or a driver would. */
export function clientOperator(desktop: Desktop, { ready, signal }: SessionHost): Operator {
  const inTurn = turns();
  const requests: CheckpointRequest[] = [];
  let finished = false;
  ready({
    controls: {
      screenshot: () => inTurn(async () => (await desktop.screen(signal)).screenshot()),
      perform: (action) => inTurn(async () => (await desktop.screen(signal)).perform(action)),
    },
    checkpoint: (name) =>
      inTurn(() => Promise.resolve()).then(() => new Promise((answer) => requests.push({ name: name.trim(), answer }))),
    finish: () => void inTurn(() => Promise.resolve((finished = true))),
  });
  return { lingerMs: 0, nextRequest: () => requests.shift(), hasFinished: () => finished, failure: () => undefined };
}
