import { UnreadableError, type Documents, type Verdict } from '../../../src/kernel/index.js';
import { failed, undecided } from '../../../src/toolkit/meaning/verdicts.js';

const NOT_READ = ['too_large', 'not_a_file', 'outside_home', 'not_readable'];

/** A file's bytes, or the verdict on a check that needs them. `name` is how a reason calls the file. */
export async function bytesOf(state: Documents, file: string, name = file): Promise<Buffer | Verdict> {
  const document = await state.read(file);
  if (!document) return failed(`${name} does not exist`);
  const { bytes, result } = document;
  const isUnread = bytes.length === 0 && !result.shape && NOT_READ.includes(result.error.code);
  return isUnread ? undecided(`${name} can't be read: ${result.error.cause}`) : bytes;
}

/** A file that can't be read leaves the check undecided, with the cause. */
export async function unlessUnreadable(name: string, judge: () => Verdict | Promise<Verdict>): Promise<Verdict> {
  try {
    return await judge();
  } catch (error) {
    if (error instanceof UnreadableError) return undecided(`${name} can't be read: ${error.message}`);
    throw error;
  }
}
