import type { Home } from '../../kernel/index.js';

export function isAtOrUnder(folder: string, path: string): boolean {
  return folder === '' || path === folder || path.startsWith(`${folder}/`);
}

export function memoryHome(files: Record<string, Buffer | string>): Home {
  const byPath = new Map(
    Object.entries(files).map(([path, bytes]) => [path, Buffer.isBuffer(bytes) ? bytes : Buffer.from(bytes)]),
  );
  return {
    list: (folder) => [...byPath.keys()].filter((path) => isAtOrUnder(folder, path)).sort(),
    bytes: (path) => byPath.get(path),
  };
}
