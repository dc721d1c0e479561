// The RECORD extension tells, in order, what the devices did and which client each event then went to.
import { waitFor } from '../waiting.js';
import { Connection } from './connection.js';
import { EVENT } from './protocol.js';

const ALL_CLIENTS = 3;
const FROM = { server: 0, client: 1, departure: 3, start: 4 };
const REQUEST = { changeKeymap: 100, nothing: 127 };
const OTHER_EVENT = { mapped: 19, message: 33, extension: 35 };
const EVENT_BYTES = 32;
const LIMIT_MS = 30_000;

export interface DeviceEvent {
  type: number;
  /** The key or the button. */
  detail: number;
  time: number;
  x: number;
  y: number;
  state: number;
}

export interface InputListener {
  device(event: DeviceEvent): void;
  /** A device's event reached a window of `client`. */
  delivered(event: Pick<DeviceEvent, 'type' | 'detail' | 'time'>, client: number, window: number): void;
  /** The next client to connect may get the same number. */
  left(client: number): void;
  popupOpened(window: number): void;
  askedToClose(window: number): void;
  remapped(key: number, keysyms: number[]): void;
}

export interface InputStream {
  /** Returns once the listener has heard all that happened before the call. */
  caughtUp(): Promise<void>;
  close(): void;
}

export async function listenToInput(control: Connection, listener: InputListener): Promise<InputStream> {
  const context = control.client.AllocID();
  const only = (code: number): { first: number; last: number } => ({ first: code, last: code });
  const input = { first: EVENT.keyPress, last: EVENT.motion };
  (await control.extension('record')).CreateContext(
    context,
    0,
    [ALL_CLIENTS],
    [
      // Xvfb leaves out the extensions' events unless one range holds all the events that are wanted.
      { deviceEvents: input, deliveredEvents: { ...input, last: OTHER_EVENT.extension }, clientDied: true },
      ...Object.values(REQUEST).map((code) => ({ coreRequests: only(code) })),
    ],
  );
  const [, deleteWindow] = [await control.focus(), await control.atom('WM_DELETE_WINDOW')];
  // A connection that records can do nothing else.
  const data = await Connection.open(control.display);
  let [started, marksSent, marksHeard] = [false, 0, 0];
  (await data.extension('record')).EnableContext(
    context,
    ({ category, xidBase: client, data: bytes }) => {
      started ||= category === FROM.start;
      if (category === FROM.departure) listener.left(client);
      if (category === FROM.server)
        for (let at = 0; at + EVENT_BYTES <= bytes.length; at += EVENT_BYTES)
          hearEvent(bytes.subarray(at), client, deleteWindow, listener);
      if (category !== FROM.client) return;
      for (let at = 0; at < bytes.length; at += 4 * Math.max(1, bytes.readUInt16LE(at + 2))) {
        if (bytes[at] === REQUEST.changeKeymap) hearKeymap(bytes.subarray(at), listener);
        else if (client === control.setup.resource_base) marksHeard++;
      }
    },
    () => true,
  );
  // The server sends on what it has recorded whenever it answers anyone.
  const until = (isSo: () => boolean): Promise<unknown> =>
    waitFor(() => control.focus().then(isSo), LIMIT_MS, undefined, 10);
  await until(() => started);
  return {
    async caughtUp() {
      const mark = ++marksSent;
      control.client.NoOperation();
      await until(() => marksHeard >= mark);
    },
    close: () => data.close(),
  };
}

function hearEvent(bytes: Buffer, client: number, deleteWindow: number, listener: InputListener): void {
  const [type, detail] = [bytes.readUInt8(0) & 0x7f, bytes.readUInt8(1)];
  const word = (at: number): number => bytes.readUInt32LE(at);
  if (type === OTHER_EVENT.mapped) {
    if (bytes[12]) listener.popupOpened(word(8));
  } else if (type === OTHER_EVENT.message) {
    if (word(12) === deleteWindow) listener.askedToClose(word(4));
  } else if (type === OTHER_EVENT.extension) {
    // Toolkits take their input through XInput 2, which numbers these events as the core does.
    listener.delivered({ type: bytes.readUInt16LE(8), time: word(12), detail: word(16) }, client, word(24));
  } else if (type > EVENT.motion) return;
  else if (client !== 0) listener.delivered({ type, detail, time: word(4) }, client, word(12));
  else {
    const [x, y] = [bytes.readInt16LE(20), bytes.readInt16LE(22)];
    listener.device({ type, detail, time: word(4), x, y, state: bytes.readUInt16LE(28) });
  }
}

function hearKeymap(bytes: Buffer, listener: InputListener): void {
  const [count, first, perKey] = [bytes.readUInt8(1), bytes.readUInt8(4), bytes.readUInt8(5)];
  for (let key = 0; key < count; key++) {
    const keysyms = Array.from({ length: perKey }, (_, level) => bytes.readUInt32LE(8 + 4 * (key * perKey + level)));
    listener.remapped(first + key, keysyms);
  }
}
