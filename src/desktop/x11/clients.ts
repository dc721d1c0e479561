import type { Connection } from './connection.js';
import type { Extensions } from './protocol.js';

const PROCESS_ID = 2;

/** The process behind each connection to the display, or only behind the one that made `window`. */
export async function clientProcesses(x: Connection, window = 0): Promise<number[]> {
  const resources = await x.askIfThere<Extensions['res']>((reply) => x.client.require('res', reply));
  if (!resources) return [];
  const ids = await x.askIfThere<{ value: number[] }[]>((reply) =>
    resources.QueryClientIds([{ client: window, mask: PROCESS_ID }], reply),
  );
  return ids?.flatMap(({ value }) => value) ?? [];
}
