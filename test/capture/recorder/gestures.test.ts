import { expect } from 'chai';
import { stepsOf, type Received } from '../../../src/capture/recorder/input/gestures.js';
import { strokeOf } from '../../../src/capture/recorder/input/strokes.js';
import { keysymFor, parseChords } from '../../../src/desktop/input/chords.js';
import { MASK } from '../../../src/desktop/x11/protocol.js';

const row = (names: string) => names.split(' ').map(keysymFor);
const window = { class: 'Editor', title: 'a', dialog: false, x: 100, y: 50, width: 600, height: 400 };
const key = (names: string, state = 0): Received => ({ kind: 'key', stroke: strokeOf(row(names), state)!, window });
const button = (number: number, time: number, ...xs: number[]): Received => ({
  ...{ kind: 'button', button: number, time, state: 0, window },
  path: xs.map((x) => ({ x, y: 60 })),
});
const steps = (...gestures: Received[]) => stepsOf(gestures).map(({ window: _, ...step }) => step);

describe('recorded input', () => {
  for (const [what, names, state, stroke] of [
    ['Caps Lock', 'a A', MASK.lock, { text: 'A' }],
    ['shift under Caps Lock', 'a A', MASK.lock | MASK.shift, { text: 'a' }],
    ['AltGr', 'e E e E EuroSign', MASK.altGr, { text: '€' }],
    ['a second layout', 'f F Cyrillic_a Cyrillic_A', 1 << 13, { text: 'а' }],
    ['a shortcut in a second layout', 's S Cyrillic_yeru', (1 << 13) | MASK.ctrl, { keys: 'ctrl+s' }],
    ['the keypad', 'KP_End KP_1', MASK.numLock, { text: '1' }],
    ['a shortcut with a shifted symbol', '7 slash', MASK.ctrl | MASK.shift, { keys: 'ctrl+slash' }],
    ['a shortcut with a shifted letter', 'e E', MASK.ctrl | MASK.shift, { keys: 'ctrl+shift+e' }],
    ['a shifted Tab', 'Tab ISO_Left_Tab', MASK.shift, { keys: 'shift+Tab' }],
    ['a modifier alone', 'Shift_L', 0, undefined],
  ] as const)
    it(`reads ${what}`, () => void expect(strokeOf(row(names), state)).to.deep.equal(stroke));

  it('joins letters and dead keys into text, and repeats into one step', () =>
    void expect(steps(key('t T'), key('dead_acute'), key('e E'), key('Down'), key('Down'), key('Tab'))).to.deep.equal([
      { action: 'type', text: 'té' },
      { action: 'key', keys: 'Down Down' },
      { action: 'key', keys: 'Tab' },
    ]));

  it("tells clicks, double clicks, drags and the wheel apart, from the window's corner", () => {
    const gestures = [button(1, 0, 110), button(1, 200, 111, 112), button(1, 900, 110), button(3, 2000, 110, 150, 200)];
    expect(steps(...gestures, button(5, 3000, 110), button(5, 3010, 110))).to.deep.equal([
      { action: 'click', x: 10, y: 10, count: 2 },
      { action: 'click', x: 10, y: 10 },
      { action: 'drag', x: 10, y: 10, button: 'right', via: [{ x: 50, y: 10 }], to_x: 100, to_y: 10 },
      { action: 'scroll', x: 10, y: 10, direction: 'down', amount: 2 },
    ]);
  });

  it('keeps the hover that opened a submenu, and not one between keys', () => {
    const hover: Received = { kind: 'hover', at: { x: 130, y: 90 }, window };
    const actions = steps(key('a A'), hover, key('b B'), hover, button(1, 0, 300)).map(({ action }) => action);
    expect(actions).to.deep.equal(['type', 'move', 'click']);
  });

  it('names keys as people write them', () =>
    void expect(parseChords('Ctrl + S ctrl++ enter page_down')).to.deep.equal(
      ['Control_L s', 'Control_L plus', 'Return', 'Next'].map(row),
    ));
});
