/** Past a count a view is truncated; past a size or the depth there is no view. */
export interface Limits {
  /** One file, or one entry unpacked. */
  file_bytes: number;
  /** All of an archive's entries unpacked. */
  archive_bytes: number;
  depth: number;
  /** Elements or rows. */
  elements: number;
  lines: number;
}

const MIB = 1024 * 1024;

export const DEFAULT_LIMITS: Limits = {
  file_bytes: 64 * MIB,
  archive_bytes: 256 * MIB,
  depth: 256,
  elements: 1_000_000,
  lines: 5_000_000,
};
