import { Args, Flags } from '@oclif/core';
import { renderImport } from '../cli/render-import.js';
import { interruptible, liveFlags } from '../cli/live-command.js';
import { ReaCommand } from '../cli/rea-command.js';
import { importCapture } from '../workflows/import.js';

const repeatable = { multiple: true, multipleNonGreedy: true } as const;

export default class Import extends ReaCommand {
  static override summary = 'Make a capture from two saved home folders.';
  static override examples = ['<%= config.bin %> import capture --seed before --end after --app mousepad'];
  static override args = { capture: Args.string({ required: true, description: 'The new folder to write.' }) };
  static override flags = {
    seed: Flags.string({ required: true, helpValue: 'HOME', summary: 'The home before the edit.' }),
    end: Flags.string({ required: true, helpValue: 'HOME', summary: 'The home after the edit.' }),
    app: Flags.string({
      ...repeatable,
      required: true,
      helpValue: 'NAME',
      summary: "A profile's name, or the application's command. Repeat it for a task over several applications.",
    }),
    document: Flags.string({
      ...repeatable,
      helpValue: 'PATH',
      summary:
        'A file that the edit is about, by its path under the home, or as APP=PATH. By default, the visible files that changed.',
    }),
    also: Flags.string({ ...repeatable, helpValue: 'HOME', summary: 'A home with another right solution.' }),
    resaved: Flags.string({
      ...repeatable,
      helpValue: 'HOME',
      summary: 'A home in which the seed was opened and saved with no edit.',
    }),
    resave: Flags.boolean({ summary: 'Have the application make such a home now, on a display of its own.' }),
    'window-timeout': liveFlags['window-timeout'],
  };

  async run(): Promise<void> {
    const { args, flags } = await this.parse(Import);
    const {
      seed,
      end,
      app,
      document: documents,
      also,
      resaved,
      resave,
      'window-timeout': windowTimeoutSeconds,
    } = flags;
    const options = { capture: args.capture, seed, end, app, documents, also, resaved, resave, windowTimeoutSeconds };
    const environment = await this.environment();
    const outcome = await (resave
      ? interruptible((signal) => importCapture(environment, { ...options, signal }))
      : importCapture(environment, options));
    this.report({
      ...outcome,
      operation: 'import_desktop_application',
      predicateType: 'rea.desktop-application-capture',
      text: () => renderImport(outcome.result),
    });
  }
}
