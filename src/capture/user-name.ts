import os from 'node:os';

export function userName(): string {
  try {
    return os.userInfo().username;
  } catch {
    // A container may run under a number that has no name.
    return process.env.USER ?? 'user';
  }
}
