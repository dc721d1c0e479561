import type { Point } from '../../../desktop/input/actions.js';
import { readKeymap } from '../../../desktop/input/keyboard.js';
import type { Anchor, Step } from '../../../desktop/input/recorded.js';
import { clientProcesses } from '../../../desktop/x11/clients.js';
import { Connection } from '../../../desktop/x11/connection.js';
import {
  listenToInput,
  type DeviceEvent,
  type InputListener,
  type InputStream,
} from '../../../desktop/x11/input-stream.js';
import { anchorOf, managedAround } from '../../../desktop/x11/managed-windows.js';
import { screenSize, type Size } from '../../../desktop/x11/picture.js';
import { EVENT } from '../../../desktop/x11/protocol.js';
import { stepsOf, type Gesture, type Received } from './gestures.js';
import { strokeOf } from './strokes.js';

/** A press is delivered at once, unless the window manager holds the input for a moment. */
const MOST_UNDELIVERED = 2000;

/** A menu has no place of its own, and a window that closed at once may never have been seen. */
type Receiver = Anchor | 'popup' | 'unknown';

interface Heard {
  gesture: Gesture;
  /** One for each client that got it; undefined for a stranger's. */
  receivers: Promise<Receiver | undefined>[];
}

/** Keeps the keys and clicks that the display delivers to the given programs, and nothing that goes to any other. */
export class InputRecorder implements InputListener {
  private heard: Heard[] = [];
  private readonly presses = new Map<string, Heard>();
  private readonly paths = new Map<number, Point[]>();
  private readonly isOurs = new Map<number, Promise<boolean>>();
  private readonly lastSeen = new Map<number, Promise<Receiver>>();
  private pointer: Point = { x: 0, y: 0 };
  private lastAnchor: Anchor | undefined;
  private stream: InputStream | undefined;

  private constructor(
    private readonly x: Connection,
    private readonly processIds: () => number[],
    private readonly keymap: Map<number, number[]>,
    readonly screen: Size,
  ) {}

  static async start(display: string | undefined, processIds: () => number[]): Promise<InputRecorder> {
    const x = await Connection.open(display);
    try {
      await x.extension('res');
      const { width, height } = await screenSize(x);
      const recorder = new InputRecorder(x, processIds, await readKeymap(x), { width, height });
      // Asked now, since a program that quits on its first key is gone before it could be asked.
      for (const window of await x.numbers(x.root, '_NET_CLIENT_LIST')) await recorder.belongs(window);
      recorder.stream = await listenToInput(x, recorder);
      return recorder;
    } catch (error) {
      x.close();
      throw error;
    }
  }

  /** The steps since the last call. */
  async take(): Promise<Step[]> {
    if (this.x.isOpen) await this.stream?.caughtUp();
    const received: Received[] = [];
    for (const { gesture, receivers } of this.heard.splice(0)) {
      const receiver = (await Promise.all(receivers)).find((one) => one !== undefined);
      if (receiver === undefined) continue;
      if (receiver !== 'popup') this.lastAnchor = receiver === 'unknown' ? undefined : receiver;
      received.push({ ...gesture, window: this.lastAnchor });
    }
    return stepsOf(received);
  }

  close(): void {
    this.stream?.close();
    this.x.close();
  }

  device({ type, detail, time, x, y, state }: DeviceEvent): void {
    if (type === EVENT.motion) {
      this.pointer = { x, y };
      for (const path of this.paths.values()) path.push(this.pointer);
    }
    if (type === EVENT.buttonRelease) this.paths.delete(detail);
    const stroke = type === EVENT.keyPress && strokeOf(this.keymap.get(detail) ?? [], state);
    if (stroke) this.pressed({ type, detail, time }, { kind: 'key', stroke });
    if (type !== EVENT.buttonPress) return;
    const path = [{ x, y }];
    this.paths.set(detail, path);
    this.pressed({ type, detail, time }, { kind: 'button', button: detail, time, state, path });
  }

  delivered(event: Pick<DeviceEvent, 'type' | 'detail' | 'time'>, client: number, window: number): void {
    if (event.type === EVENT.motion && !this.lastSeen.has(window)) void this.receiver(client, window);
    // The same key may go down several times within a millisecond, and each is delivered to the same clients.
    this.presses.get(identity(event))?.receivers.push(this.receiver(client, window));
  }

  left(client: number): void {
    this.isOurs.delete(client);
  }

  popupOpened(window: number): void {
    if (this.paths.size > 0) return;
    const receiver = this.belongs(window).then((ours) => (ours ? ('popup' as const) : undefined));
    const last = this.heard.at(-1)?.gesture;
    if (last?.kind !== 'hover' || last.at !== this.pointer)
      this.heard.push({ gesture: { kind: 'hover', at: this.pointer }, receivers: [receiver] });
  }

  askedToClose(window: number): void {
    this.heard.push({ gesture: { kind: 'close' }, receivers: [this.receiver(window, window)] });
  }

  remapped(key: number, keysyms: number[]): void {
    this.keymap.set(key, keysyms);
  }

  private pressed(event: Pick<DeviceEvent, 'type' | 'detail' | 'time'>, gesture: Gesture): void {
    const heard = { gesture, receivers: this.presses.get(identity(event))?.receivers ?? [] };
    this.heard.push(heard);
    this.presses.set(identity(event), heard);
    if (this.presses.size > MOST_UNDELIVERED) this.presses.delete(this.presses.keys().next().value as string);
  }

  /** Whether the client that made `resource` is one of the programs. */
  private belongs(resource: number): Promise<boolean> {
    const client = resource & ~this.x.setup.resource_mask;
    const ask = async (): Promise<boolean> => {
      const ids = await clientProcesses(this.x, client).catch((): number[] => []);
      return client !== 0 && this.processIds().some((id) => ids.includes(id));
    };
    const answer = this.isOurs.get(client) ?? ask();
    this.isOurs.set(client, answer);
    return answer;
  }

  /** Read at once, since the press may close the window. */
  private async receiver(client: number, window: number): Promise<Receiver | undefined> {
    const before = this.lastSeen.get(window);
    const look = async (): Promise<Receiver> => {
      const managed = await managedAround(this.x, window);
      const now = typeof managed === 'number' ? await anchorOf(this.x, managed) : managed;
      const earlier = await before;
      // A dialog that is closing loses its owner before it goes, and would pass for the main window.
      const isClosing = typeof earlier === 'object' && typeof now === 'object' && earlier.dialog && !now.dialog;
      return typeof now === 'object' && !isClosing ? now : (earlier ?? now ?? 'unknown');
    };
    const seen = look().catch(() => 'unknown' as const);
    this.lastSeen.set(window, seen);
    return (await this.belongs(client)) ? seen : undefined;
  }
}

function identity({ type, detail, time }: Pick<DeviceEvent, 'type' | 'detail' | 'time'>): string {
  return `${type} ${detail} ${time}`;
}
