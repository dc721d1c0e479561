import { parseSelector } from './selectors.js';
import { parsePointer } from './syntax.js';

const STRUCTURE = new Set(['root', 'children', 'attributes', 'entries', 'view', 'groups']);

/** `/root/children/[name=task][@name=Paint]/attributes/work` is `task Paint > work`. */
export function sayPointer(pointer: string): string {
  const steps = (parsePointer(pointer) ?? [])
    .filter((segment) => !STRUCTURE.has(segment))
    .map(
      (segment) =>
        parseSelector(segment)
          ?.map(({ value }) => value)
          .join(' ') ?? segment,
    );
  return steps.join(' > ') || 'the document';
}
