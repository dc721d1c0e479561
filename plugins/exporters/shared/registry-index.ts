import type { ExportRequest, JsonObject, Publication } from '../../../src/kernel/index.js';

/** A dataset's entry in Harbor's index, whose form cua-bench reads too. `folders` are its tasks, under the set. */
export function indexEntry(
  { set = 'tasks', tasks }: ExportRequest,
  { version, gitUrl, commit, path }: Publication,
  folders?: string[],
): JsonObject {
  const pin = { git_url: gitUrl, git_commit_id: commit };
  const named = folders?.map((name) => ({ name, ...pin, path: path === '.' ? name : `${path}/${name}` }));
  const description = `${tasks.length} desktop tasks, exported by rea`;
  return { name: set, version, description, ...pin, path, ...(named && { tasks: named }) };
}
