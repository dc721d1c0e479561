// Moving an event also turns SEQUENCE:0 into SEQUENCE:1, and a second try into SEQUENCE:2.

/** @type {import('rea').NoiseClassifier} */
export const sequenceNoise = {
  name: 'calendar-sequence',
  note: 'upkeep',
  reason: 'it counts how often the event was changed',
  matches: ({ trail }) => trail[0]?.name === 'VCALENDAR' && trail.at(-1)?.name === 'SEQUENCE',
};
