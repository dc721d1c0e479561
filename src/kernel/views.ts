/** A JSON value. An integer past 2^53 is a bigint, so that it is kept exactly. */
export type Json = null | boolean | number | bigint | string | Json[] | JsonObject;
export type JsonObject = { [key: string]: Json };

/** An RFC 6901 pointer whose array segments may be selectors, such as `/root/children/[name=g][@id=sun]`. */
export type Pointer = string;

/** Views share subtrees with each other, so nothing ever changes an element in place. */
export type Element = { name: string; attributes: Record<string, string>; children: TreeNode[] };
export type TreeNode = Element | string;

export type LinesView = { lines: string[]; line_count: number; truncated: boolean };
export type GroupsView = { groups: Record<string, Record<string, string>> };
export type TreeView = { root: Element; doctype?: JsonObject; truncated: boolean };

/** Each row is an object by column name. */
export type Table = { columns: string[]; primary_key: string[]; rows: JsonObject[]; truncated: boolean };
export type TablesView = { tables: Record<string, Table> };

export type Entry = {
  name: string;
  size: number;
  sha256: string | null;
  format: string;
  /** Null when the entry has no view. */
  shape: Shape | null;
  view: Json;
  view_error: ReadFailure | null;
};
export type EntriesView = { entries: Entry[]; entry_count: number; truncated: boolean };

/** Checks and diff rules know these shapes, not formats, so a new format gets them all by choosing one. */
export interface ViewsByShape {
  lines: LinesView;
  value: Json;
  groups: GroupsView;
  tree: TreeView;
  tables: TablesView;
  entries: EntriesView;
}
export type Shape = keyof ViewsByShape;

/** What a reader made of some bytes. */
export type Reading = {
  [S in Shape]: {
    format: string;
    shape: S;
    view: ViewsByShape[S];
    /** The decoded characters, for a format that people edit as text. */
    text?: string;
    /** What the file declares about itself beyond its view, such as a database's column definitions. */
    schema?: Json;
  };
}[Shape];

/** Why there is no view. `code` is stable; `binary` means that no reader knows the bytes. */
export type ReadFailure = { code: string; cause: string };
export type Unreadable = { format: string; shape?: undefined; error: ReadFailure };
export type ReadResult = Reading | Unreadable;
