/** Something that keeps an element from being seen. */
export interface Finding {
  /** The field at fault, or `colour`, `page`, `covered`, `overprinted` or `overflow`. */
  cause: string;
  /** Tells two of one cause apart: which way a number is out of range, or the ground that a colour is lost on. */
  detail: string;
  /** Above 1 it hides the element, and the more so the higher. */
  degree: number;
  says: string;
}

/** An attempt may go this much further than the seed or the demonstration. */
export const LEEWAY = 1.5;

/** Whether it is an obstacle, or near enough to excuse one. */
export function matters(degree: number): boolean {
  return degree > 1 / LEEWAY;
}

export function mildestFirst<One extends Finding>(findings: readonly One[]): One[] {
  // A degree may be infinite, and two of those have no difference.
  return [...findings].sort((a, b) => Number(a.degree > b.degree) - Number(a.degree < b.degree));
}
