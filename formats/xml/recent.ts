/** Remembers the values used last, as long as their weights together stay within `capacity`. */
export class Recent<Value> {
  private readonly remembered = new Map<string, { value: Value; weight: number }>();
  private weight = 0;

  constructor(private readonly capacity: number) {}

  /** Hands a value over and forgets it. */
  take(key: string): Value | undefined {
    const found = this.remembered.get(key);
    this.remembered.delete(key);
    this.weight -= found?.weight ?? 0;
    return found?.value;
  }

  put(key: string, value: Value, weight: number): void {
    this.take(key);
    this.remembered.set(key, { value, weight });
    this.weight += weight;
    for (const oldest of this.remembered.keys()) {
      if (this.weight <= this.capacity) return;
      this.take(oldest);
    }
  }
}
