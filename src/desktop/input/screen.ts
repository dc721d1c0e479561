import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal } from '../../kernel/errors.js';
import { waitPatiently } from '../patience.js';
import { processEntries, type ProcessEntry } from '../process-table.js';
import { clientProcesses } from '../x11/clients.js';
import { Connection } from '../x11/connection.js';
import { keysymOf } from '../x11/keysyms.js';
import { screenPicture, screenSize, type Picture } from '../x11/picture.js';
import { Ping } from '../x11/ping.js';
import { EVENT } from '../x11/protocol.js';
import { BUTTONS, DIRECTIONS, pointsOf, type Action, type Point, type PointerAction } from './actions.js';
import { keysymFor, parseChords } from './chords.js';
import { Keyboard, type SendEvent } from './keyboard.js';
import { untilAtRest } from './rest.js';

/** Toolkits take two clicks that are closer than this, in time and in pixels, for a double click. */
const DOUBLE_CLICK = { ms: 600, pixels: 10 };
/** A program knows a drag from a click by the motion on the way. */
const STEPS_OF_A_DRAG = 6;
const FIRST_WHEEL_BUTTON = 4;

/** What the desktop's tools work on. */
export interface Controls {
  screenshot(): Promise<Picture>;
  /** Returns once the programs have dealt with it. */
  perform(action: Action): Promise<void>;
}

export interface ScreenOptions {
  /** The programs to wait for. By default, every client of the display. */
  processIds?: () => number[];
  signal?: AbortSignal;
}

/** The eyes and hands on one X display. It does one thing at a time. */
export class Screen implements Controls {
  private readonly ping: Ping;
  private readonly keyboard: Keyboard;
  private lastClick = { x: 0, y: 0, at: -Infinity };

  private constructor(
    readonly x: Connection,
    private readonly send: SendEvent,
    private readonly options: ScreenOptions,
  ) {
    this.ping = new Ping(x);
    this.keyboard = new Keyboard(x, send, this.ping);
  }

  static async open(display: string | undefined, options: ScreenOptions = {}): Promise<Screen> {
    const x = await Connection.open(display);
    try {
      const test = await x.extension('xtest');
      return new Screen(
        x,
        (type, detail, left = 0, top = 0) => test.FakeInput(type, detail, 0, x.root, left, top),
        options,
      );
    } catch (error) {
      x.close();
      throw error;
    }
  }

  screenshot(): Promise<Picture> {
    return screenPicture(this.x);
  }

  async perform(action: Action): Promise<void> {
    if (action.action !== 'type' && action.action !== 'key') return this.point(action);
    for (const chords of action.action === 'type'
      ? strokesOf(action.text)
      : parseChords(action.keys).map((one) => [one])) {
      await this.keyboard.press(chords);
      await this.rest();
    }
    await this.keyboard.giveBack();
  }

  async rest(): Promise<void> {
    await this.x.focus();
    const processes = await this.watched();
    // A program that waits for an answer from another looks idle, but answers no ping.
    await this.ping.untilAnswered();
    await untilAtRest(processes, this.options.signal);
  }

  /** Waits until `isSo`, or until the programs have had `patienceMs` without counting their wait for a core. */
  async until(isSo: () => Promise<boolean>, patienceMs: number): Promise<boolean> {
    return waitPatiently({ processes: await this.watched() }, isSo, patienceMs, this.options.signal);
  }

  async close(): Promise<void> {
    if (this.x.isOpen) await this.x.focus().catch(() => undefined);
    this.x.close();
  }

  private async watched(): Promise<() => ProcessEntry[]> {
    const ids = this.options.processIds?.() ?? (await clientProcesses(this.x)).filter((id) => id !== process.pid);
    return () => processEntries(ids);
  }

  private async point(action: PointerAction): Promise<void> {
    await this.refuseOffScreen(pointsOf(action));
    this.send(EVENT.motion, 0, action.x, action.y);
    await this.rest();
    if (action.action === 'move') return;
    await this.keyboard.holding(action.modifiers ?? [], async () => {
      if (action.action === 'scroll')
        return this.tap(FIRST_WHEEL_BUTTON + DIRECTIONS.indexOf(action.direction), action.amount);
      const button = 1 + BUTTONS.indexOf(action.button ?? 'left');
      await this.keepApartFromLastClick(action);
      if (action.action === 'click') this.tap(button, action.count ?? 1);
      else await this.drag(button, pointsOf(action));
      await this.x.focus();
      this.lastClick = { x: action.x, y: action.y, at: performance.now() };
    });
    await this.rest();
  }

  private tap(button: number, times: number): void {
    for (let time = 0; time < times; time++) {
      this.send(EVENT.buttonPress, button);
      this.send(EVENT.buttonRelease, button);
    }
  }

  private async drag(button: number, points: Point[]): Promise<void> {
    this.send(EVENT.buttonPress, button);
    try {
      await this.rest();
      for (const [index, { x, y }] of pathThrough(points).entries()) {
        this.send(EVENT.motion, 0, x, y);
        // A busy program joins motions, and would then see the drag begin elsewhere.
        await (index < STEPS_OF_A_DRAG ? this.rest() : this.ping.untilAnswered());
      }
      await this.rest();
    } finally {
      this.send(EVENT.buttonRelease, button);
    }
  }

  private async keepApartFromLastClick({ x, y }: Point): Promise<void> {
    const last = this.lastClick;
    if (Math.hypot(x - last.x, y - last.y) <= DOUBLE_CLICK.pixels)
      await sleep(Math.max(0, last.at + DOUBLE_CLICK.ms - performance.now()));
  }

  private async refuseOffScreen(points: Point[]): Promise<void> {
    const { width, height } = await screenSize(this.x);
    const outside = points.find(({ x, y }) => x < 0 || y < 0 || x >= width || y >= height);
    if (!outside) return;
    throw new Refusal(
      'off_screen',
      `(${outside.x}, ${outside.y}) is off the screen. Keep x within 0 to ${width - 1}, and y within 0 to ${height - 1}.`,
    );
  }
}

/** The keys of a text, in runs that end at Return or Tab, after which a program may move the focus. */
function strokesOf(text: string): number[][][] {
  const typed = text.replace(/\r\n?/g, '\n');
  const control = /[^\P{Cc}\n\t]|\p{Cs}/u.exec(typed)?.[0];
  if (control)
    throw new Refusal('untypable', `${JSON.stringify(control)} is no character that can be typed. Use key for a key.`);
  const keysym = (character: string): number =>
    character === '\n' ? keysymFor('Return') : character === '\t' ? keysymFor('Tab') : keysymOf(character);
  return typed.split(/(?<=[\n\t])/).map((run) => [...run].map((character) => [keysym(character)]));
}

/** A given path is kept as it is, since a program may measure from the first motion that it sees. */
function pathThrough([from, ...rest]: Point[]): Point[] {
  const [to] = rest;
  if (!from || !to || rest.length > 1) return rest;
  const between = (axis: keyof Point, step: number): number =>
    Math.round(from[axis] + ((to[axis] - from[axis]) * (step + 1)) / STEPS_OF_A_DRAG);
  return Array.from({ length: STEPS_OF_A_DRAG }, (_, step) => ({ x: between('x', step), y: between('y', step) }));
}
