import { Flags } from '@oclif/core';

export const checkpointFlags = {
  'seed-checkpoint': Flags.string({
    helpValue: 'NAME',
    summary: 'The checkpoint that attempts start from. By default the first.',
  }),
  'end-checkpoint': Flags.string({
    helpValue: 'NAME',
    summary: 'The checkpoint that shows the task done. By default the last.',
  }),
};

export const noProfilesFlag = {
  'no-profiles': Flags.boolean({ summary: "Turn off every profile's rules, as for an application that has none." }),
};

export const jobsFlag = {
  jobs: Flags.integer({ min: 1, default: 1, helpValue: 'N', summary: 'Grade in this many processes at once.' }),
};

/** The arguments in the order typed. oclif's own `argv` moves a repeated word next to its first use. */
export function positionals(raw: readonly { type: string; input: string }[]): string[] {
  return raw.filter(({ type }) => type === 'arg').map(({ input }) => input);
}

export const draftViewFlag = {
  view: Flags.option({
    options: ['content', 'raw'] as const,
    default: 'content',
    summary: 'Draft from each file as its user means it, or as it is written.',
  })(),
};
