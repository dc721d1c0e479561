import path from 'node:path';
import { isHidden } from '../guess-documents.js';

/** What may stand before and after a file's name in a title, as in `*plan.svg - Editor` or `CAD - [plan.dxf]`. */
const BEFORE = /(?:^|[\s*•●[("'“‘:])$/;
const AFTER = /^(?:$|[\s*•●\])"'”’:,])/;

/**
 * The files that a window's title names, by path or by name alone. Where several files have that name, those among
 * `preferred` are meant, if any is.
 */
export function filesInTitle(
  title: string,
  home: string,
  files: readonly string[],
  preferred: ReadonlySet<string>,
): string[] {
  const byPath = files.filter((file) => [`${home}/${file}`, `~/${file}`].some((text) => holdsWhole(title, text)));
  if (byPath.length > 0) return byPath;
  const byName = files.filter((file) => !isHidden(file) && holdsWhole(title, path.basename(file)));
  // `old plan.svg` also holds the name `plan.svg`.
  const longest = byName.filter((file) => !byName.some((other) => isPartOf(path.basename(file), path.basename(other))));
  return longest.some((file) => preferred.has(file)) ? longest.filter((file) => preferred.has(file)) : longest;
}

function isPartOf(name: string, longer: string): boolean {
  return name !== longer && longer.includes(name);
}

function holdsWhole(title: string, text: string): boolean {
  for (let at = title.indexOf(text); at >= 0; at = title.indexOf(text, at + 1))
    if (BEFORE.test(title.slice(0, at)) && AFTER.test(title.slice(at + text.length))) return true;
  return false;
}
