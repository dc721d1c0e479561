import type { SettingsRules } from './settings.js';

/**
 * Which elements a rule is about: tags from an ancestor down, such as `resources/resource`. A leading `/` starts at the
 * root, and `*` in a tag or a value stands for any characters. A step takes the conditions `[@name=value]`, `[@name]`
 * and `[>child]`, each turned round by `!`, as in `[!@name]`; `@#text` is the own text. A list names alternatives.
 */
export type Pattern = string | string[];

/** Attribute names, with `*` for any characters. `#text` is the element's own text. */
export type Fields = string[];

interface Rule<Name extends string> {
  rule: Name;
  at: Pattern;
  /** Why the rule holds, as a draft shows it. */
  reason?: string;
  /** What a learned rule was learned from. */
  evidence?: string;
}

/** Rules that rewrite the tree. They run in the order given. */
export type RewriteRule =
  /** Noise: these fields go, or with no `fields` the element. */
  | (Rule<'drop'> & { fields?: Fields })
  /** Only another name, for the element or for its `field`. */
  | (Rule<'rename'> & { to: string; field?: string })
  /** Only a wrapper: its children take its place. */
  | Rule<'unwrap'>
  /** The element is a field of its parent, and becomes attributes there, named by its tag or its `named_by`. */
  | (Rule<'field'> & { named_by?: string })
  /**
   * The `fields` hold the `key` of an element at `to`, and read as that element's `as` fields. Targets that read the
   * same are told apart by a number, unless `namesakes_are_equal`.
   */
  | (Rule<'refers'> & { fields: Fields; to: Pattern; key: string; as: string[]; namesakes_are_equal?: boolean })
  /** An absent attribute is inherited: from the element at `from` whose `key` is in `field`, or the nearest one. */
  | (Rule<'inherit'> & { from: Pattern; field?: string; key?: string; fields?: Fields })
  /** An absent attribute equals a constant. */
  | (Rule<'default'> & { values: Record<string, string> })
  /** Only another spelling: in these fields, each match of the regular expression reads as `with`. */
  | (Rule<'replace'> & { fields: Fields; pattern: string; with: string })
  /** `field` holds bytes in hexadecimal. `length` of them at `offset`, lowest first, are the number `to`, under `mask`. */
  | (Rule<'unpack'> & { field: string; to: string; offset: number; length: number; mask?: number })
  /** These members stand in the order of the number in `by`, grouped by `within`. That order counts. */
  | (Rule<'ranked'> & { by: string; within?: string })
  /** These numbers mean the same when all are negated together, as a quaternion's do. */
  | (Rule<'signless'> & { fields: string[] })
  /** Neighbours with equal attributes merge, and empty ones go. */
  | Rule<'runs'>;

/** Colours are written `#rrggbb`, `none` or as the name of a `swatch`. Any other, such as a picture, is not judged. */
export interface Visibility {
  /** Fields that hide or deface the element unless absent, empty, `false`, `none` or `0`; or `FIELD=VALUE`, which does. */
  hiding?: string[];
  /**
   * The least and the most that each of these numbers can be while the element stays legible. `a+b` is a sum, and `a/b` a
   * ratio, whose fields may be an ancestor's. `a/page` is a share of the page's longer side.
   */
  ranges?: Record<string, [least: number, most: number]>;
  /**
   * The colours that an element with no members is drawn in. One must stand out from what lies behind it. The fields
   * `INK_opacity` and `INK_stops` give an ink's opacity, and the colours of its gradient.
   */
  ink?: string[];
  /** The colour that it lays behind all it holds, and behind what is drawn over it later. */
  ground?: string;
  /** Numbers from 0 to 1 that say how opaque its ground is. */
  opacity?: string[];
  /** It fills its whole box, unless its ground is `none`, and so covers what was drawn there before. */
  solid?: boolean;
  /** With no `box` rule, its `x`, `y`, `width` and `height` still say where it lies. */
  placed?: boolean;
  /** It is a page, on which all it holds must lie. These fields, its own or an ancestor's, give the size. */
  page?: [width: string, height: string];
  /** It is a sheet of paper among the members, which may lie on any such sheet. */
  paper?: [x: string, y: string, width: string, height: string];
  /** Numbers that may not be far smaller or larger than all of their kind in the seed and the demonstration. */
  sizes?: string[];
  /** An ink's line, of the width `INK_width` and with the dashes `INK_dashes`, fades below this share of the page. */
  thinnest?: number;
  /** Fields that fade it and all it holds: numbers from 0 to 1, or flags that hide. */
  fades?: string[];
  /** What of its box a solid fills: `ellipse`, or the field with its outline as SVG path data from the box's corner. */
  outline?: string;
  /** Its words fill its box, or are set in it as in a frame. */
  lettering?: 'box' | TextFrame;
  /** The field that says how parts of its text differ, as in `Spring | Fair {font_size=2}`. Each is judged too. */
  parts?: string;
  /** It defines a colour: the field with its name, then those with red, green and blue to 255, or with CMYK to 100. */
  swatch?: string[];
}

export interface TextFrame {
  /** The runs' field for their size in points. */
  size: string;
  /** How long a point is in the box's unit. */
  point: number;
  /** The fields for the space left free at the left, top, right and bottom. */
  insets?: [string, string, string, string];
  /** What becomes of text that does not fit. By default it is drawn outside the frame. */
  overflow?: 'cut' | 'shrunk';
}

/** Rules on how two trees compare. */
export type ComparisonRule =
  /**
   * The application computes or generates it. Such fields stay readable but are never compared; an element goes. A
   * draft checks such a field of the root where the prompt uses one of `words`, or where nothing else changed. A
   * draft also checks a `guessed` field whose new value the prompt states. Left out, that is true of a rule with `evidence`.
   */
  | (Rule<'derived'> & { fields?: Fields; words?: string[]; guessed?: boolean })
  /**
   * These attributes name a member. With `fixed`, another name is another member, never a rename. `label` is how a
   * message names it, such as `{address}`, and `join` what stands between that and its parent's label.
   */
  | (Rule<'identify'> & { by: string[]; fixed?: boolean; label?: string; join?: string })
  /** Where these members stand among their siblings means nothing. With `collapse`, nor do copies. */
  | (Rule<'unordered'> & { collapse?: boolean })
  /** Each number in these fields compares by value, within `tolerance`. */
  | (Rule<'numeric'> & { fields: Fields; tolerance?: number })
  /** The attributes that give the element's top left corner and size. Later siblings are drawn over it. */
  | (Rule<'box'> & { x: string; y: string; width: string; height: string })
  /**
   * Where the seed states nothing (the field is absent, or is `unset`), an application fills it in from its machine. An
   * ordinary value is then no change, unless the prompt states it or speaks of one of `words`. Ordinary are those of `ordinary`,
   * with `*` for any characters, and numbers `between` two. The `fields` are named in full.
   */
  | (Rule<'filled_in'> & {
      fields: string[];
      unset?: string;
      ordinary?: string[];
      between?: [number, number];
      words?: string[];
    })
  /**
   * These fields, or with none the element, say only how the document looks. With `pieces`, such elements are stretches
   * of one text, cut where its look changes.
   */
  | (Rule<'appearance'> & { fields?: Fields; pieces?: boolean })
  /** What decides how plainly the element can be seen. All the rules that match it hold together. */
  | (Rule<'visibility'> & Visibility)
  /** In a value that an edit entered, the characters of `ignore` mean nothing unless the prompt has one. */
  | (Rule<'spelling'> & { fields: Fields; ignore: string });

export const ELEMENT_ROLES = [
  /** A block of text. With nothing in it, it is a blank. */
  'paragraph',
  /** A paragraph of plain text, where a blank ends a block and an indent nests. */
  'line',
  /** A line that starts a section, or any element of a `heading` rule. */
  'heading',
  'list_item',
  /** Its number is typed, so it can't stand elsewhere. */
  'numbered_item',
  /** A row of a table that is drawn in lines of text. */
  'table_line',
  /** The first of these names the columns, unless it holds a number. */
  'record',
  /** An object that may stand in any paragraph, such as a picture. */
  'embedded',
  /** Its `fields` hold words that a user types. */
  'typed',
  /** Its first field names the style from which its look comes. */
  'styled',
  /** Its `fields` hold sentences, which a prompt may give by their gist. */
  'worded',
  /** A number that the application keeps, as in a caption, where a user may type one. */
  'counter',
  /** A change in any of its `fields` makes it stand out. */
  'emphasised',
  /** A line of a header or a footer, where tabs place the text and a page's number may have a label. */
  'running_line',
] as const;
export type ElementRole = (typeof ELEMENT_ROLES)[number];

/** Rules that only a draft reads. */
export type DraftRule =
  /**
   * In a new member the author chooses these fields, unless the prompt states them or uses one of `words`. Stored rules may
   * spell `optional` as this rule with no `fields`, and `generated` as its flag.
   */
  | (Rule<'open'> & { fields?: Fields; words?: string[]; generated?: boolean })
  /** In a new member the application chooses these fields. One is required only where the prompt gives its name and its value. */
  | (Rule<'generated'> & { fields: Fields })
  /** A new member may hold such elements or not, unless the prompt uses one of `words`. */
  | (Rule<'optional'> & { words?: string[] })
  /** What one of each unit that a prompt may use is saved as, such as `{"day": 28800}`. */
  | (Rule<'unit'> & { fields: Fields; units: Record<string, number> })
  /** The element starts a section among its siblings. `level`, which stored rules may have, is not read. */
  | (Rule<'heading'> & { level?: string })
  /** What the element is to its user. With `text`, a regular expression, only where its whole text holds a match. */
  | (Rule<'role'> & { is: ElementRole; text?: string; fields?: Fields })
  /**
   * Where an edit sets `field` to one of `among`, any of them will do, unless the prompt uses one of `words`. With `alone`,
   * only where no such element held a value before, and all hold the same one after.
   */
  | (Rule<'choice'> & { field: string; among: string[]; words?: string[]; alone?: boolean })
  /**
   * An edit that adds or removes a member, or sets a field, that `when` names may bring other changes to the element. They are
   * neither required nor damage, unless the prompt uses one of `words`. They are its `fields`, or those of the elements `of`
   * that tag in it, within `between` or `as_before`; or a member like `beside`, next to the new one.
   */
  | (Rule<'brings'> & {
      when: string[];
      fields?: string[];
      of?: string;
      between?: [number, number];
      as_before?: boolean;
      /** The edit may be made in `fields` in place of the field that `when` names. */
      instead?: boolean;
      beside?: { name: string; attributes?: Record<string, string>; child_count?: number };
      words?: string[];
    })
  /** A new member here stays where the demonstration put it, unless the prompt frees it. */
  | Rule<'pinned'>;

export type ContentRule = RewriteRule | ComparisonRule | DraftRule;
export type RuleOf<Name extends ContentRule['rule']> = Extract<ContentRule, { rule: Name }>;

/** Every rule in force for a task. A bundle carries one, so it grades alike wherever it runs. */
export interface RuleBook {
  /** By decoder. These run first. */
  formats: Record<string, ContentRule[]>;
  /** By path under the home: the profile's rules, or the inferred ones. */
  files: Record<string, ContentRule[]>;
  /** The files whose content is their lines whenever they are malformed, as JSON with comments always is. */
  as_text?: string[];
  /** By path: the faults that a recorded save has too, which its application evidently puts up with. */
  known_faults?: Record<string, string[]>;
  /** By path: the settings files that the edit changed. */
  settings?: Record<string, SettingsRules>;
}
