import type { Documents, ReadFailure } from '../../../src/kernel/index.js';

/** Whether a file is at `path`, readable or not, or else what stands there in its place. */
export async function presenceOf(path: string, documents: Documents): Promise<boolean | ReadFailure> {
  const digest = documents.digest(path);
  if (digest !== '') return digest !== undefined;
  const result = (await documents.read(path))?.result;
  return result && !result.shape && ['not_a_file', 'outside_home'].includes(result.error.code) ? result.error : true;
}
