import fs from 'node:fs';
import { ReaError } from '../../kernel/errors.js';
import { x11, type Client, type Extensions, type Reply, type Setup } from './protocol.js';

const LONGEST_PROPERTY = 4096;

/** One connection to an X display. Once the display has gone, every request fails and none hangs. */
export class Connection {
  readonly client: Client;
  readonly root: number;
  private readonly waiting = new Set<(error: Error) => void>();
  private lost: ReaError | undefined;

  private constructor(
    readonly display: string,
    readonly setup: Setup,
  ) {
    this.client = setup.client;
    this.root = setup.screen[Number(/\.(\d+)$/.exec(display)?.[1] ?? 0)]?.root ?? 0;
    // The library shares one table of atoms among all displays, though each numbers its own.
    this.client.atoms = {};
    this.client.on('end', () => this.close());
    this.client.on('error', (error) => error && 'syscall' in error && this.close());
  }

  static open(display: string | undefined): Promise<Connection> {
    return new Promise((resolve, reject) => {
      const refuse = (cause: string): void =>
        reject(new ReaError('no_display', `${cause}. Start an X server, and name it in DISPLAY.`));
      const [, host, number] = /^(.*):(\d+)(\.\d+)?$/.exec(display ?? '') ?? [];
      if (!display || !number) return refuse(display ? `"${display}" names no display` : 'DISPLAY is not set');
      if (!host && !fs.existsSync(`/tmp/.X11-unix/X${number}`)) return refuse(`Nothing serves the display ${display}`);
      const failed = (error?: Error): void => refuse(`The display ${display} can't be opened: ${error?.message}`);
      x11
        .createClient({ display, shm: false }, (error, setup) =>
          error ? failed(error) : resolve(new Connection(display, setup)),
        )
        .on('error', failed);
    });
  }

  get isOpen(): boolean {
    return this.lost === undefined;
  }

  ask<Value>(request: (reply: Reply<Value>) => void): Promise<Value> {
    return new Promise((resolve, reject) => {
      if (this.lost) return reject(this.lost);
      this.waiting.add(reject);
      request((error, value) => {
        this.waiting.delete(reject);
        if (error) reject(error);
        else resolve(value);
        return true;
      });
    });
  }

  /** For a request about a window, which may have closed meanwhile. */
  async askIfThere<Value>(request: (reply: Reply<Value>) => void): Promise<Value | undefined> {
    try {
      return await this.ask(request);
    } catch (error) {
      if (error === this.lost) throw error;
      return undefined;
    }
  }

  async extension<Name extends keyof Extensions>(name: Name): Promise<Extensions[Name]> {
    const extension = await this.askIfThere<Extensions[Name]>((reply) => this.client.require(name, reply));
    if (extension) return extension;
    const cause = `The display ${this.display} lacks the ${name.toUpperCase()} extension.`;
    throw new ReaError('missing_extension', `${cause} Use a virtual display.`);
  }

  /** The window that has the keyboard. The answer also shows that the server has done all that was sent before. */
  async focus(): Promise<number> {
    return (await this.ask<{ focus: number }>((reply) => this.client.GetInputFocus(reply))).focus;
  }

  atom(name: string): Promise<number> {
    return this.ask((reply) => this.client.InternAtom(false, name, reply));
  }

  /** Empty when the window has no such property. */
  async property(window: number, name: string): Promise<Buffer> {
    const atom = await this.atom(name);
    const found = await this.askIfThere<{ data: Buffer }>((reply) =>
      this.client.GetProperty(0, window, atom, 0, 0, LONGEST_PROPERTY, reply),
    );
    return found?.data ?? Buffer.alloc(0);
  }

  async numbers(window: number, name: string): Promise<number[]> {
    const bytes = await this.property(window, name);
    return Array.from({ length: bytes.length >> 2 }, (_, index) => bytes.readUInt32LE(index * 4));
  }

  close(): void {
    this.lost ??= new ReaError('no_display', `The display ${this.display} has closed.`);
    for (const reject of this.waiting) reject(this.lost);
    this.waiting.clear();
    this.client.stream.destroy();
  }
}
