import { remembered } from '../../toolkit/remembering.js';

export interface SeededTask {
  name: string;
  split: string;
  /** Its seed's documents. */
  seeds: { path: string; sha256: string }[];
}

/** A warning for each seed document that more than one split holds, under any name. */
export function sharedSeeds(tasks: readonly SeededTask[]): string[] {
  const holders = new Map<string, { path: string; bySplit: Map<string, string> }>();
  for (const { name, split, seeds } of tasks) {
    for (const { path, sha256 } of seeds)
      remembered(holders, sha256, () => ({ path, bySplit: new Map<string, string>() })).bySplit.set(split, name);
  }
  return [...holders.values()]
    .filter(({ bySplit }) => bySplit.size > 1)
    .map(({ path, bySplit }) => {
      const splits = [...bySplit].map(([split, task]) => `${split} (${task})`).join(' and ');
      return `The splits ${splits} share the seed document ${path}, so training on one shows an agent the other's document.`;
    });
}
