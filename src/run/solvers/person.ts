import { taskOf, type Bundle } from '../../bundle/open-bundle.js';
import { waitFor } from '../../desktop/waiting.js';
import { promptFor } from '../../grade/reply.js';
import type { Environment } from '../../kernel/index.js';
import type { Solver } from '../solver.js';

export function person(environment: Environment, bundle: Bundle, input: AsyncIterable<string> | undefined): Solver {
  const lines = input?.[Symbol.asyncIterator]();
  return {
    async act({ signal }) {
      environment.progress(`Your task: ${promptFor(taskOf(bundle))}`);
      environment.progress('Do it in the application, save, and press Enter here to be graded.');
      let pressed = false;
      void Promise.resolve(lines?.next()).then(() => (pressed = true));
      await waitFor(() => pressed, Infinity, signal);
      return {};
    },
  };
}
