// The part of the `x11` package that rea uses.
import library from 'x11';

/** A callback that returns true has handled the error. */
export type Reply<Value> = (error: Error | null | undefined, value: Value) => boolean | void;

export interface XEvent {
  name?: string;
  data?: number[];
}

export interface Range {
  first: number;
  last: number;
}

export interface Extensions {
  xtest: { FakeInput(type: number, detail: number, delay: number, root: number, x: number, y: number): void };
  res: {
    QueryClientIds(
      specs: { client: number; mask: number }[],
      reply: Reply<{ client: number; value: number[] }[]>,
    ): void;
  };
  record: {
    CreateContext(id: number, header: number, clients: number[], ranges: Record<string, Range | boolean>[]): void;
    EnableContext(
      id: number,
      onData: (piece: { category: number; xidBase: number; data: Buffer }) => void,
      done: Reply<unknown>,
    ): void;
  };
}

export interface Client {
  atoms: Record<string, number>;
  stream: { destroy(): void };
  on(name: 'event', listener: (event: XEvent) => void): void;
  on(name: 'error' | 'end', listener: (error?: Error) => void): void;
  require<Name extends keyof Extensions>(name: Name, reply: Reply<Extensions[Name]>): void;
  AllocID(): number;
  ChangeKeyboardMapping(first: number, perKey: number, keysyms: number[]): void;
  ChangeWindowAttributes(window: number, values: { eventMask: number }): void;
  GetGeometry(window: number, reply: Reply<{ width: number; height: number }>): void;
  GetImage(
    format: number,
    window: number,
    x: number,
    y: number,
    width: number,
    height: number,
    planes: number,
    reply: Reply<{ data: Buffer }>,
  ): void;
  GetInputFocus(reply: Reply<{ focus: number }>): void;
  GetKeyboardMapping(first: number, count: number, reply: Reply<number[][]>): void;
  GetProperty(
    remove: 0,
    window: number,
    name: number,
    type: number,
    offset: number,
    length: number,
    reply: Reply<{ data: Buffer }>,
  ): void;
  InternAtom(onlyIfExists: boolean, name: string, reply: Reply<number>): void;
  NoOperation(): void;
  QueryPointer(window: number, reply: Reply<{ child: number; rootX: number; rootY: number; keyMask: number }>): void;
  QueryTree(window: number, reply: Reply<{ parent: number; children: number[] }>): void;
  SendEvent(window: number, propagate: 0, mask: number, event: object, reply: Reply<unknown>): void;
  TranslateCoordinates(
    from: number,
    to: number,
    x: number,
    y: number,
    reply: Reply<{ child: number; destX: number; destY: number }>,
  ): void;
}

export interface Setup {
  client: Client;
  min_keycode: number;
  max_keycode: number;
  resource_base: number;
  resource_mask: number;
  screen: { root: number }[];
}

export const x11 = library as {
  createClient(options: { display: string; shm: false }, reply: Reply<Setup>): Client;
  keySyms: Record<string, { code?: number; description?: string | null }>;
};

/** The numbers of the core input events. */
export const EVENT = { keyPress: 2, keyRelease: 3, buttonPress: 4, buttonRelease: 5, motion: 6 } as const;

/** The bits of an event's state. */
export const MASK = { shift: 1, lock: 2, ctrl: 4, alt: 8, numLock: 16, super: 64, altGr: 128 } as const;
