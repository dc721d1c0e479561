/** Sets a key that came from a document, where `__proto__` is a name like any other. */
export function setOwn<Value>(owner: Record<string, Value>, key: string, value: Value): void {
  if (key !== '__proto__') owner[key] = value;
  else Object.defineProperty(owner, key, { value, enumerable: true, writable: true, configurable: true });
}
