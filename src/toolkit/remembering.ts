/** The value kept under `key`, computed the first time that it is asked for. */
export function remembered<Key, Value>(
  memory: { get(key: Key): Value | undefined; has(key: Key): boolean; set(key: Key, value: Value): unknown },
  key: Key,
  compute: () => Value,
): Value {
  const known = memory.get(key);
  if (known !== undefined || memory.has(key)) return known as Value;
  const value = compute();
  memory.set(key, value);
  return value;
}

const MOST_NAMES = 10_000;

/** For a question about a tag or an attribute's name, which a large document asks a million times. */
export function byName<Answer>(answer: (name: string) => Answer): (name: string) => Answer {
  const answers = new Map<string, { name: string; answer: Answer }>();
  let last: { name: string; answer: Answer } | undefined;
  return (name) => {
    if (last?.name === name) return last.answer;
    if (answers.size > MOST_NAMES) answers.clear();
    last = answers.get(name);
    if (!last) answers.set(name, (last = { name, answer: answer(name) }));
    return last.answer;
  };
}
