/** An accent may be stored in its letter or after it, and a reader can't tell which. */
export function sameText(one: string, other: string): boolean {
  return one === other || (one.length !== other.length && one.normalize() === other.normalize());
}
