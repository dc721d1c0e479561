import type { z } from 'zod';
import { zod } from '../../bundle/tasks/task-schema.js';
import { ELEMENT_ROLES, UnreadableError, type ContentRule, type RuleOf } from '../../kernel/index.js';
import { matchesTag } from '../../toolkit/meaning/rules/pattern.js';

/** A schema for each field of a type, so that the compiler tells when a contract gains one. */
export type FieldsOf<Type> = { [Field in keyof Type]-?: z.ZodType<Type[Field]> };

type RuleName = ContentRule['rule'];
type OwnFields = {
  [Name in RuleName]: [about: string, FieldsOf<Omit<RuleOf<Name>, 'rule' | 'at' | 'reason' | 'evidence'>>];
};

function isPattern(text: string): boolean {
  try {
    matchesTag(text, '');
    return true;
  } catch (error) {
    if (error instanceof UnreadableError) return false;
    throw error;
  }
}

function isExpression(text: string): boolean {
  try {
    return new RegExp(text) instanceof RegExp;
  } catch {
    return false;
  }
}

function patternSchema(): z.ZodType<string | string[]> {
  const z = zod();
  return z
    .union([z.string(), z.array(z.string()).min(1)])
    .refine(
      (given) => [given].flat().every(isPattern),
      'should be tags from an ancestor down, such as "resources/resource[@id]"',
    )
    .describe('Tags from an ancestor down, such as resources/resource. A list names alternatives.');
}

function ownFields(): OwnFields {
  const z = zod();
  const [name, flag, pattern] = [z.string().min(1), z.boolean().optional(), patternSchema()];
  const fields = z.array(name).describe("Attribute names, with * for any characters. #text is the element's own text.");
  return {
    drop: ['Noise: these fields go, or with none the element.', { fields: fields.optional() }],
    rename: ['Only another name, for the element or for its field.', { to: name, field: name.optional() }],
    unwrap: ['Only a wrapper: its children take its place.', {}],
    field: ['The element is a field of its parent, and becomes attributes there.', { named_by: name.optional() }],
    refers: [
      'The fields hold the key of another element, and read as its own fields.',
      { fields, to: pattern, key: name, as: z.array(name), namesakes_are_equal: flag },
    ],
    inherit: [
      'An absent attribute is inherited from another element.',
      { from: pattern, field: name.optional(), key: name.optional(), fields: fields.optional() },
    ],
    default: ['An absent attribute equals a constant.', { values: z.record(z.string(), z.string()) }],
    replace: [
      'Only another spelling: each match of the pattern reads as "with".',
      { fields, pattern: name.refine(isExpression, 'should be a regular expression, such as "^0+"'), with: z.string() },
    ],
    unpack: [
      'Some of the bytes in a hexadecimal field are a number, lowest byte first.',
      { field: name, to: name, offset: z.int().min(0), length: z.int().min(1).max(6), mask: z.int().min(0).optional() },
    ],
    ranked: ['These members stand in the order of a number, which counts.', { by: name, within: name.optional() }],
    runs: ['Neighbours with equal attributes merge, and empty ones go.', {}],
    signless: ['These numbers mean the same when all are negated together.', { fields }],
    derived: [
      'The application computes it, so it is never compared.',
      { fields: fields.optional(), words: z.array(name).optional(), guessed: flag },
    ],
    identify: [
      'These attributes name a member.',
      { by: z.array(name), fixed: flag, label: z.string().optional(), join: z.string().optional() },
    ],
    unordered: ['Where these members stand among their siblings means nothing.', { collapse: flag }],
    numeric: ['Numbers in these fields compare by value.', { fields, tolerance: z.number().nonnegative().optional() }],
    filled_in: [
      'Where the seed states nothing, an ordinary value that the application fills in is no change.',
      {
        fields: z.array(name),
        unset: name.optional(),
        ordinary: z.array(name).optional(),
        between: z.tuple([z.number(), z.number()]).optional(),
        words: z.array(name).optional(),
      },
    ],
    appearance: [
      'These fields, or with none the element, say only how the document looks.',
      { fields: fields.optional(), pieces: flag },
    ],
    visibility: [
      'What decides how plainly the element can be seen.',
      {
        hiding: z.array(name).optional(),
        ranges: z.record(name, z.tuple([z.number(), z.number()])).optional(),
        ink: z.array(name).optional(),
        ground: name.optional(),
        opacity: z.array(name).optional(),
        solid: flag,
        placed: flag,
        page: z.tuple([name, name]).optional(),
        paper: z.tuple([name, name, name, name]).optional(),
        sizes: z.array(name).optional(),
        thinnest: z.number().positive().optional(),
        fades: z.array(name).optional(),
        outline: name.optional(),
        lettering: z
          .union([
            z.literal('box'),
            z.strictObject({
              size: name,
              point: z.number().positive(),
              insets: z.tuple([name, name, name, name]).optional(),
              overflow: z.enum(['cut', 'shrunk']).optional(),
            }),
          ])
          .optional(),
        parts: name.optional(),
        swatch: z.array(name).min(4).max(5).optional(),
      },
    ],
    spelling: [
      'In an entered value, these characters mean nothing unless the prompt has one.',
      { fields, ignore: name },
    ],
    open: [
      'In a new member the author chooses these fields, unless the prompt states them.',
      { fields: fields.optional(), words: z.array(name).optional(), generated: flag },
    ],
    generated: ['In a new member the application chooses these fields.', { fields }],
    optional: ['A new member may hold such elements or not.', { words: z.array(name).optional() }],
    unit: [
      'What one of each unit that a prompt may use is saved as.',
      { fields, units: z.record(z.string(), z.number()) },
    ],
    heading: ['The element starts a section among its siblings.', { level: name.optional().describe('Not read.') }],
    box: ["The attributes that give the element's corner and size.", { x: name, y: name, width: name, height: name }],
    role: [
      'What the element is to its user.',
      {
        is: z.enum(ELEMENT_ROLES),
        text: name.refine(isExpression, 'should be a regular expression, such as "^#+ "').optional(),
        fields: fields.optional(),
      },
    ],
    choice: [
      'Where an edit sets the field to one of these values, any of them will do.',
      { field: name, among: z.array(name).min(2), words: z.array(name).optional(), alone: flag },
    ],
    brings: [
      'Changes that may come with an edit, and are neither required nor damage.',
      {
        when: z.array(name.refine(isPattern, 'should name a field, or a member as "at" does')).min(1),
        fields: z.array(name).optional(),
        of: name.optional(),
        between: z.tuple([z.number(), z.number()]).optional(),
        as_before: flag,
        instead: flag,
        beside: z
          .strictObject({
            name,
            attributes: z.record(z.string(), z.string()).optional(),
            child_count: z.int().min(0).optional(),
          })
          .optional(),
        words: z.array(name).optional(),
      },
    ],
    pinned: ['A new member stays where the demonstration put it.', {}],
  };
}

/** The strict schema of each content rule, by its name. */
export function ruleSchemas(): Map<string, z.ZodObject> {
  const z = zod();
  const common = {
    at: patternSchema(),
    reason: z.string().optional().describe('Why the rule holds, as a draft shows it.'),
    evidence: z.string().optional().describe('What a learned rule was learned from.'),
  };
  return new Map(
    Object.entries(ownFields()).map(([name, [about, own]]) => [
      name,
      z.strictObject({ rule: z.literal(name), ...common, ...own }).describe(about),
    ]),
  );
}
