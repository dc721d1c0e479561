import { setTimeout as sleep } from 'node:timers/promises';
import { waitFor } from '../waiting.js';
import type { Connection } from './connection.js';
import { activeWindow } from './managed-windows.js';

/** GTK answers to those who watch the root's children, and Qt to those who watch the root itself. */
const WHERE_ANSWERS_GO = 0x80000 | 0x20000;
const ANSWER_LIMIT_MS = 20_000;
const POLL_MS = 5;
/** All that can be done for a program that answers no pings. */
const PAUSE_MS = 150;

/** Asks the focused program whether it is there. It reads its events in order, so an answer means it has read the keys. */
export class Ping {
  private asked = 0;
  private answered = 0;
  /** The answer goes to all who listen, so each asker counts from a number of its own. */
  private readonly base = Math.floor(Math.random() * 2 ** 30);

  constructor(private readonly x: Connection) {
    x.client.ChangeWindowAttributes(x.root, { eventMask: WHERE_ANSWERS_GO });
    x.client.on('event', ({ name, data }) => {
      if (name === 'ClientMessage' && data?.[1] === this.base + this.asked) this.answered = this.asked;
    });
  }

  async untilAnswered(): Promise<void> {
    const { x } = this;
    const window = await activeWindow(x);
    const ping = await x.atom('_NET_WM_PING');
    const listens = async (): Promise<boolean> => (await x.numbers(window, 'WM_PROTOCOLS')).includes(ping);
    if (!(await listens())) return sleep(PAUSE_MS);
    const data = [ping, this.base + ++this.asked, window];
    const message = {
      name: 'ClientMessage',
      format: 32,
      wid: window,
      message_type: await x.atom('WM_PROTOCOLS'),
      data,
    };
    await x.askIfThere((reply) => x.client.SendEvent(window, 0, 0, message, reply));
    await waitFor(async () => this.answered === this.asked || !(await listens()), ANSWER_LIMIT_MS, undefined, POLL_MS);
  }
}
