/** One way to name a member among the siblings of its tag. Strategies are asked in order. */
export interface SelectorStrategy {
  name: string;
  /** The sets of attribute names to try, best first. The empty set stands for the tag alone. */
  propose(attributes: Readonly<Record<string, string>>): Iterable<readonly string[]>;
}
