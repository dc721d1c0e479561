import type { Report } from '../cli/rea-command.js';
import type { Controls } from '../desktop/input/screen.js';
import { Refusal } from '../kernel/index.js';

const FINISHED_BY = { capture: 'finish_capture', run: 'finish_run' };

export type SessionKind = keyof typeof FINISHED_BY;

/** What the work hands over once its window is up. */
export interface Handle {
  controls: Controls;
  finish: () => void;
  /** Resolves with the reason, if the name is refused. */
  checkpoint?: (name: string) => Promise<string | undefined>;
}

export interface SessionHost {
  signal: AbortSignal;
  progress: (message: string) => void;
  ready: (handle: Handle) => void;
}

type Listener = (message: string) => void;

/** A capture or a run that lasts over several calls. */
class Session {
  readonly done: Promise<Report<unknown>>;
  readonly ready: Promise<Handle>;
  readonly stop = new AbortController();
  hasEnded = false;

  /** `listener` is the progress of the call that is now waiting on it. */
  constructor(
    readonly kind: SessionKind,
    work: (host: SessionHost) => Promise<Report<unknown>>,
    public listener: Listener | undefined,
  ) {
    let ready: SessionHost['ready'] = () => undefined;
    const handed = new Promise<Handle>((resolve) => (ready = resolve));
    const progress: Listener = (message) => this.listener?.(message);
    this.done = work({ signal: this.stop.signal, progress, ready }).finally(() => (this.hasEnded = true));
    this.ready = Promise.race([handed, this.done.then(() => handed)]);
  }
}

/** The one session that the desktop's tools work on. */
export class Sessions {
  private current: Session | undefined;

  /** Returns once the window is up. If the call is cancelled before that, nothing is left running. */
  async start(
    kind: SessionKind,
    work: (host: SessionHost) => Promise<Report<unknown>>,
    progress: Listener,
    cancelled: AbortSignal,
  ): Promise<void> {
    if (this.current) {
      const { kind: open } = this.current;
      throw new Refusal('session_open', `A ${open} is already open. Call ${FINISHED_BY[open]} first.`);
    }
    const session = (this.current = new Session(kind, work, progress));
    const stop = (): void => session.stop.abort();
    cancelled.addEventListener('abort', stop);
    try {
      await session.ready;
    } catch (error) {
      this.current = undefined;
      throw error;
    } finally {
      session.listener = undefined;
      cancelled.removeEventListener('abort', stop);
    }
  }

  async controls(): Promise<Controls> {
    return (await this.running().ready).controls;
  }

  async checkpoint(name: string, progress: Listener): Promise<void> {
    const session = this.running('capture');
    session.listener = progress;
    try {
      const ended = session.done.then(() => 'The capture ended first. Call finish_capture for its result.');
      const refusal = await Promise.race([(await session.ready).checkpoint?.(name), ended]);
      if (refusal) throw new Refusal('bad_checkpoint', refusal);
    } finally {
      session.listener = undefined;
    }
  }

  async finish(kind: SessionKind, progress: Listener): Promise<Report<unknown>> {
    const session = this.open(kind);
    session.listener = progress;
    try {
      (await session.ready).finish();
      return await session.done;
    } finally {
      if (this.current === session) this.current = undefined;
    }
  }

  async close(): Promise<void> {
    this.current?.stop.abort();
    await this.current?.done.catch(() => undefined);
  }

  private running(kind?: SessionKind): Session {
    const session = this.open(kind);
    if (!session.hasEnded) return session;
    throw new Refusal(
      'session_over',
      `The ${session.kind} has ended. Call ${FINISHED_BY[session.kind]} for its result.`,
    );
  }

  private open(kind?: SessionKind): Session {
    if (this.current && (kind ?? this.current.kind) === this.current.kind) return this.current;
    const remedies = { capture: 'start_capture', run: 'run with attach' };
    const remedy = kind ? remedies[kind] : Object.values(remedies).join(', or ');
    throw new Refusal('no_session', `No ${kind ?? 'application'} is open. Call ${remedy} first.`);
  }
}
