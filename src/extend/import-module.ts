/** The joined commands run as a script, which can't import. There, bin/joined.js supplies this function. */
export function importModule(url: string): Promise<unknown> {
  return import(url);
}
