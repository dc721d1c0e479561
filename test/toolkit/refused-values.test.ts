import { expect } from 'chai';
import { readPrompt } from '../../src/draft/prompt/prompt.js';
import { isRefusedValue } from '../../src/toolkit/text/refused-values.js';

describe('isRefusedValue', () => {
  const refused: [unknown, string?][] = [
    ['2026-11-05T09:20:31Z'],
    ['2026-11-05 09:20'],
    ['20261105T092031Z'],
    ['Thu Nov  5 09:20:31 2026'],
    [{ saved: ['at 2026-11-05T09:20:31.5+01:00'] }],
    ['2026-11-05T09:20:31', 'Move it to 5 November at 9:20'],
    ['2026-11-05T09:20:00', 'Move it to 15 November at 9:20'],
    ['2026-11-05T09:20:00', 'Move it to 5 November'],
    ['2026-11-05T00:00:00', 'Rename it'],
    ['\ud83d'],
  ];
  const allowed: [unknown, string?][] = [
    ['2026-11-05'],
    ['09:20'],
    [20261105],
    ['2026-11-05T09:20:31', 'Enter 2026-11-05T09:20:31'],
    ['2026-11-05T14:30:00', 'Book it for November 5th at 2:30 pm'],
    ['2026-11-05 14:00:00', 'Book it for 05/11/2026, 2pm'],
    ['20261105T000000Z', 'Start on 5 Nov'],
  ];
  for (const [cases, verdict] of [[refused, true] as const, [allowed, false] as const]) {
    for (const [value, prompt] of cases) {
      it(`${verdict ? 'refuses' : 'allows'} ${JSON.stringify(value)} for "${prompt ?? ''}"`, () =>
        expect(isRefusedValue(value, readPrompt(prompt))).to.equal(verdict));
    }
  }
});
