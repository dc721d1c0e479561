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
