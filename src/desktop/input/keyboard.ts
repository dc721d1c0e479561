import { ReaError } from '../../kernel/errors.js';
import type { Connection } from '../x11/connection.js';
import type { Ping } from '../x11/ping.js';
import { EVENT, MASK } from '../x11/protocol.js';
import { keysymFor } from './chords.js';

export type SendEvent = (type: number, detail: number, x?: number, y?: number) => void;

/** The keysyms of each key, by its code. */
export async function readKeymap(x: Connection): Promise<Map<number, number[]>> {
  const { min_keycode: first, max_keycode: last } = x.setup;
  const rows = await x.ask<number[][]>((reply) => x.client.GetKeyboardMapping(first, last - first + 1, reply));
  return new Map(rows.map((row, index) => [first + index, row]));
}

/**
 * Presses keys by what they mean. A character that the layout lacks borrows an unused key. A program looks a key up
 * only when it gets round to it, so a borrowed key keeps its meaning until the program has caught up.
 */
export class Keyboard {
  private keymap = new Map<number, number[]>();
  private readonly borrowed = new Set<number>();
  private readonly unread = new Set<number>();

  constructor(
    private readonly x: Connection,
    private readonly send: SendEvent,
    private readonly ping: Ping,
  ) {}

  /** Each chord goes out whole, so that no key stays down long enough to repeat. */
  async press(chords: readonly number[][]): Promise<void> {
    this.keymap = await readKeymap(this.x);
    const { keyMask } = await this.x.ask<{ keyMask: number }>((reply) =>
      this.x.client.QueryPointer(this.x.root, reply),
    );
    const capsLock = keysymFor('Caps_Lock');
    const aroundLock = keyMask & MASK.lock && !chords.flat().includes(capsLock) ? [[capsLock]] : [];
    for (const chord of [...aroundLock, ...chords, ...aroundLock]) {
      const keys = await this.keysFor(chord);
      for (const key of keys) this.send(EVENT.keyPress, key);
      for (const key of keys.reverse()) this.send(EVENT.keyRelease, key);
    }
  }

  async holding(names: readonly string[], work: () => Promise<void>): Promise<void> {
    if (names.length > 0) this.keymap = await readKeymap(this.x);
    const keys = await this.keysFor(names.map(keysymFor));
    for (const key of keys) this.send(EVENT.keyPress, key);
    try {
      await work();
    } finally {
      for (const key of keys) this.send(EVENT.keyRelease, key);
    }
  }

  /** Leaves the layout as it was found. */
  async giveBack(): Promise<void> {
    if (this.borrowed.size === 0) return;
    await this.ping.untilAnswered();
    for (const key of this.borrowed) this.x.client.ChangeKeyboardMapping(key, 2, [0, 0]);
    this.borrowed.clear();
    this.unread.clear();
  }

  private async keysFor(chord: readonly number[]): Promise<number[]> {
    const keys = new Set<number>();
    for (const keysym of chord) {
      const [plain, shifted] = [this.keyWith(keysym, 0), this.keyWith(keysym, 1)];
      const shift = this.keyWith(keysymFor('shift'), 0);
      if (plain === undefined && shifted !== undefined && shift !== undefined) keys.add(shift).add(shifted);
      else keys.add(plain ?? (await this.borrow(keysym)));
    }
    for (const key of keys) this.unread.add(key);
    return [...keys];
  }

  private keyWith(keysym: number, level: number): number | undefined {
    for (const [key, keysyms] of this.keymap) if (keysyms[level] === keysym) return key;
    return undefined;
  }

  private async borrow(keysym: number): Promise<number> {
    // Some toolkits take the lowest code for no key at all.
    const spare = [...this.keymap]
      .filter(([key, keysyms]) => this.borrowed.has(key) || (key > 8 && keysyms.every((one) => one === 0)))
      .map(([key]) => key);
    if (spare.every((key) => this.unread.has(key))) {
      await this.ping.untilAnswered();
      this.unread.clear();
    }
    const key = spare.find((one) => !this.unread.has(one));
    if (key === undefined)
      throw new ReaError('no_spare_key', 'The layout has no unused key to type this with. Use a virtual display.');
    this.x.client.ChangeKeyboardMapping(key, 2, [keysym, keysym]);
    this.keymap.set(key, [keysym, keysym]);
    this.borrowed.add(key);
    return key;
  }
}
