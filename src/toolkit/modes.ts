const LETTERS = 'rwxrwxrwx';

/** Permission bits as `ls -l` shows them: `rw-r--r--`. */
export function sayMode(mode: number): string {
  return [...LETTERS].map((letter, index) => (mode & (0o400 >> index) ? letter : '-')).join('');
}

/** In `pattern`, `?` stands for a permission that may be given or not. */
export function fitsMode(pattern: string, mode: number): boolean {
  return [...sayMode(mode)].every((letter, index) => pattern[index] === '?' || pattern[index] === letter);
}
