import { Refusal, type AppProfile } from '../kernel/index.js';
import { matchesAnyWildcard } from '../toolkit/text/wildcards.js';
import { isOwned } from './owned-paths.js';
import { mainFile } from './roles.js';

type Claimant = Pick<AppProfile, 'name' | 'opens' | 'state_paths'>;

export function opens({ opens: patterns = [], state_paths }: Claimant, file: string): boolean {
  return isOwned(state_paths, file) || matchesAnyWildcard(patterns, mainFile(file).toLowerCase());
}

/** `planner=plan.xml` gives a word to one of several applications by name. */
export function addressed(profiles: readonly Claimant[], word: string): { to?: number; word: string } {
  const to = profiles.findIndex(({ name }) => word.toLowerCase().startsWith(`${name.toLowerCase()}=`));
  return profiles.length > 1 && to >= 0 ? { to, word: word.slice(word.indexOf('=') + 1) } : { word };
}

/**
 * Shares documents or arguments out among the applications. One goes to the application that it is addressed to, else
 * to the only one that opens its kind of file, else to the only one that could and has none yet.
 */
export function shareOut(profiles: readonly Claimant[], words: readonly { to?: number; word: string }[]): string[][] {
  const all = profiles.map((_, index) => index);
  const candidates = words.map(({ to, word }) => {
    const openers = all.filter((index) => opens(profiles[index] as Claimant, word));
    return to !== undefined ? [to] : openers.length > 0 ? openers : all;
  });
  const served = new Set(candidates.filter((some) => some.length === 1).flat());
  const owners = candidates.map((some, position) => {
    const [owner, rival] = some.length === 1 ? some : some.filter((index) => !served.has(index));
    if (owner !== undefined && rival === undefined) return owner;
    const choices = some.map((index) => `${profiles[index]?.name}=${words[position]?.word}`);
    throw new Refusal(
      'ambiguous_document',
      `It is not clear which application gets ${words[position]?.word}. Give it as ${choices.join(' or ')}.`,
    );
  });
  return all.map((index) => words.filter((_, position) => owners[position] === index).map(({ word }) => word));
}

export function refuseRepeated(profiles: readonly { name: string }[]): void {
  const repeated = profiles.find(({ name }, index) => profiles.findIndex((one) => one.name === name) !== index);
  if (repeated) throw new Refusal('usage', `--app names ${repeated.name} twice. Name it once, with all its documents.`);
}
