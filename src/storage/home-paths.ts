/** Whether `path` names something under a home in the one way that rea spells it. */
export function isHomePath(path: string): boolean {
  return !path.includes('\0') && path.split('/').every((part) => part !== '' && part !== '.' && part !== '..');
}

/** A launch argument or variable, with its leading `~/` turned into `home`. */
export function expandHome(word: string, home: string): string {
  return word.startsWith('~/') ? home + word.slice(1) : word;
}
