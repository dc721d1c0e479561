// A command's arguments and flags as a tool's options, under the names that its workflow gives them.
import type { Command } from '@oclif/core';
import * as z from 'zod';

/** Every other option is its flag in camel case, or its argument's name: in the plural when it may be repeated. */
const WORKFLOW_NAMES: Record<string, string> = {
  argument: 'arguments',
  document: 'documents',
  lexicon: 'lexicons',
  profile: 'profiles',
  'state-path': 'statePaths',
  timeout: 'timeoutSeconds',
  'window-timeout': 'windowTimeoutSeconds',
};

/** There is no terminal to press Enter in, and code is loaded only when the server starts. */
const WITHHELD = ['interact', 'port', 'plugin'];

/** A client may be unable to write files, so it can give what these would hold. */
const INLINE: Record<string, { schema: z.ZodType; says: string; asFile(value: unknown): string }> = {
  task: { schema: z.looseObject({}), says: 'Or the task itself.', asFile: (task) => JSON.stringify(task) },
  values: {
    schema: z.array(z.array(z.string())),
    says: 'Or its rows, the header first.',
    asFile: (rows) =>
      (rows as string[][]).map((row) => `${row.map((cell) => `"${cell.replaceAll('"', '""')}"`).join(',')}\n`).join(''),
  },
};

export type Input = Record<string, unknown>;

interface Option {
  name: string;
  schema: z.ZodType;
  /** Undefined for an argument. */
  flag?: Command.Flag.Any;
  flagName?: string;
}

export class CommandOptions {
  private readonly options: Option[];

  constructor(command: Command.Class) {
    const args = Object.entries(command.args ?? {}).map(
      ([name, { required, description = '' }], index, all): Option => {
        const repeats = !command.strict && index === all.length - 1;
        const schema = (repeats ? z.array(z.string()).min(1) : z.string()).describe(description);
        return { name: camelCase(repeats ? `${name}s` : name), schema: required ? schema : schema.optional() };
      },
    );
    const flags = Object.entries({ ...command.flags, ...command.baseFlags })
      .filter(([name, { hidden }]) => !hidden && !WITHHELD.includes(name))
      .map(([flagName, flag]): Option => {
        const says = [flag.summary, INLINE[flagName]?.says].filter(Boolean).join(' ');
        const schema = schemaOf(flagName, flag).describe(says);
        const name = WORKFLOW_NAMES[flagName] ?? camelCase(flagName);
        return { name, flag, flagName, schema: flag.required ? schema : schema.optional() };
      });
    this.options = [...args, ...flags];
  }

  schema(without: string[] = []): z.ZodObject {
    const offered = this.options.filter(({ name }) => !without.includes(name));
    return z.strictObject(Object.fromEntries(offered.map(({ name, schema }) => [name, schema])));
  }

  /** The command line for `input`. `fileOf` stores what was given inline, and returns its path. */
  words(input: Input, fileOf: (name: string, text: string) => string): string[] {
    const given = this.options.filter(({ name }) => input[name] !== undefined);
    const flags = given.flatMap(({ name, flag, flagName = '' }) => {
      const value = input[name];
      if (!flag) return [];
      if (flag.type === 'boolean') return value ? [`--${flagName}`] : flag.allowNo ? [`--no-${flagName}`] : [];
      const inline = typeof value === 'object' ? INLINE[flagName] : undefined;
      return (inline ? [fileOf(flagName, inline.asFile(value))] : [value].flat()).map(
        (one) => `--${flagName}=${String(one)}`,
      );
    });
    const args = given.flatMap(({ name, flag }) => (flag ? [] : [input[name]].flat().map(String)));
    return [...flags, ...(args.length > 0 ? ['--', ...args] : [])];
  }

  /** A message names flags, which a client knows only as options. */
  inOwnTerms(message: string): string {
    return message.replace(/(?<![\w-])--(no-)?([a-z][a-z-]*)/g, (whole: string, no = '', rest: string) => {
      const named = (flagName: string): string | undefined =>
        this.options.find((one) => one.flagName === flagName)?.name;
      const [exact, negated] = [named(`${no}${rest}`), no ? named(rest) : undefined];
      return exact ? `\`${exact}\`` : negated ? `\`${negated}: false\`` : whole;
    });
  }
}

function schemaOf(name: string, flag: Command.Flag.Any): z.ZodType {
  if (flag.type === 'boolean') return z.boolean();
  // Of oclif's flags only an integer has a least value.
  const one = flag.options
    ? z.enum(flag.options as string[])
    : 'min' in flag
      ? z.number().int().min(Number(flag.min))
      : z.string();
  if (flag.multiple) return z.union([z.array(one), one]);
  return INLINE[name] ? z.union([one, INLINE[name].schema]) : one;
}

function camelCase(name: string): string {
  return name.replace(/[-_](.)/g, (_, letter: string) => letter.toUpperCase());
}
