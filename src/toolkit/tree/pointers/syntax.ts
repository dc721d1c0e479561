import type { Pointer } from '../../../kernel/index.js';

export function escapeSegment(segment: string): string {
  return segment.replaceAll('~', '~0').replaceAll('/', '~1');
}

/** Takes segments as they are, selectors included, and escapes them. */
export function buildPointer(segments: readonly (string | number)[]): Pointer {
  return segments.map((segment) => `/${escapeSegment(String(segment))}`).join('');
}

export function extendPointer(pointer: Pointer, ...segments: (string | number)[]): Pointer {
  return pointer + buildPointer(segments);
}

/** The unescaped segments, or undefined for text that is no pointer. */
export function parsePointer(pointer: Pointer): string[] | undefined {
  if (pointer === '') return [];
  if (!pointer.startsWith('/') || /~(?![01])/.test(pointer)) return undefined;
  return pointer
    .slice(1)
    .split('/')
    .map((segment) => segment.replaceAll('~1', '/').replaceAll('~0', '~'));
}

/** The position that a segment names in an array. */
export function parsePosition(segment: string): number | undefined {
  return /^(?:0|[1-9][0-9]{0,14})$/.test(segment) ? Number(segment) : undefined;
}

/** Why a check can't use this pointer, and what to do. */
export function pointerProblem(pointer: Pointer): string | undefined {
  if (pointer === '') return 'its pointer is empty, which names the whole file; name a value inside it';
  if (!pointer.startsWith('/')) return 'its pointer must start with "/"';
  if (!parsePointer(pointer)) return 'its pointer holds a bare "~"; write "~0" for "~" and "~1" for "/"';
  return undefined;
}
