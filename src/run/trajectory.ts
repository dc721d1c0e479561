import fs from 'node:fs';
import path from 'node:path';
import type { Action } from '../desktop/input/actions.js';
import type { Controls } from '../desktop/input/screen.js';
import { turns } from '../desktop/waiting.js';
import type { Picture } from '../desktop/x11/picture.js';
import { ReaError } from '../kernel/index.js';

const TRAJECTORY_FILE = 'trajectory.jsonl';

/** The controls that a solver gets. They count its steps and, given a folder, write each down with its screenshot. */
export class Trajectory implements Controls {
  steps = 0;
  private readonly startedAt = performance.now();
  private readonly inTurn = turns();
  private isOver = false;

  constructor(
    private readonly screen: () => Promise<Controls>,
    private readonly kept: string | undefined,
  ) {
    if (kept === undefined) return;
    fs.mkdirSync(kept, { recursive: true });
    fs.writeFileSync(path.join(kept, TRAJECTORY_FILE), '');
  }

  screenshot(): Promise<Picture> {
    return this.step({ action: 'screenshot' }, (screen) => screen.screenshot());
  }

  perform(action: Action): Promise<void> {
    return this.step(action, (screen) => screen.perform(action));
  }

  /** Lets the step under way finish, and refuses any more. */
  async end(): Promise<{ steps: number; duration_seconds: number }> {
    const duration_seconds = this.seconds();
    this.isOver = true;
    await this.inTurn(() => Promise.resolve());
    return { steps: this.steps, duration_seconds };
  }

  private step<Result extends Picture | void>(
    action: object,
    work: (screen: Controls) => Promise<Result>,
  ): Promise<Result> {
    return this.inTurn(async () => {
      if (this.isOver) throw new ReaError('run_over', 'The run is over.');
      const entry = { step: ++this.steps, time: new Date().toISOString(), seconds: this.seconds(), ...action };
      try {
        const result = await work(await this.screen());
        await this.write(entry, result || undefined);
        return result;
      } catch (error) {
        await this.write({ ...entry, error: (error as Error).message });
        throw error;
      }
    });
  }

  /** A display that can't be read must not cost the step. */
  private async write(entry: object, taken?: Picture): Promise<void> {
    if (this.kept === undefined) return;
    const picture =
      taken ??
      (await this.screen()
        .then((screen) => screen.screenshot())
        .catch(() => undefined));
    const screenshot = picture && `steps/${String(this.steps).padStart(4, '0')}.png`;
    if (screenshot) {
      fs.mkdirSync(path.join(this.kept, 'steps'), { recursive: true });
      fs.writeFileSync(path.join(this.kept, screenshot), picture.png);
    }
    fs.appendFileSync(path.join(this.kept, TRAJECTORY_FILE), `${JSON.stringify({ ...entry, screenshot })}\n`);
  }

  private seconds(): number {
    return Math.round(performance.now() - this.startedAt) / 1000;
  }
}
