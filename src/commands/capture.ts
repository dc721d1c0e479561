import { Flags } from '@oclif/core';
import { LiveCommand, liveFlags } from '../cli/live-command.js';
import { renderCapture } from '../cli/render-import.js';
import { captureApplication } from '../workflows/capture.js';

const repeatable = { multiple: true, multipleNonGreedy: true } as const;

export default class Capture extends LiveCommand {
  static override summary = 'Record what a live application saves while you do a task in it.';
  static override aliases = ['capture-desktop-application'];
  static override examples = [
    '<%= config.bin %> capture --executable mousepad --argument Documents/todo.txt --from seed --output capture',
    '<%= config.bin %> capture --desktop-entry org.inkscape.Inkscape --argument poster.svg --from seed --output capture --virtual-display --driver ./edit.sh',
  ];
  static override flags = {
    output: Flags.string({ required: true, helpValue: 'CAPTURE', summary: 'The new folder to write.' }),
    executable: Flags.string({ helpValue: 'CMD', summary: 'The program to start.' }),
    'desktop-entry': Flags.string({ helpValue: 'ID', summary: 'The launcher to start, by its id or its file.' }),
    app: Flags.string({
      ...repeatable,
      helpValue: 'NAME',
      summary:
        "The application's profile; by default it is found from the program. Repeat it for several applications.",
    }),
    argument: Flags.string({
      ...repeatable,
      helpValue: 'WORD',
      summary:
        'An argument for the application. A path under the home means the private home. APP=WORD says which of several gets it.',
    }),
    from: Flags.string({ helpValue: 'HOME', summary: 'Start in a copy of this home, not in an empty one.' }),
    'state-path': Flags.string({
      ...repeatable,
      helpValue: 'PATH',
      summary: 'A file or folder under the home that is a document, though no title or argument names it.',
    }),
    driver: Flags.string({
      helpValue: 'CMD',
      summary: 'A shell command that operates the application. It may call `rea-checkpoint NAME`.',
    }),
    'record-input': Flags.boolean({
      allowNo: true,
      default: true,
      summary: "Record the keys and clicks that go to the application's windows, for replay. On by default.",
    }),
    resave: Flags.boolean({
      allowNo: true,
      default: true,
      summary: 'Afterwards have the application save the seed with no edit, to learn its noise. On by default.',
    }),
    ...liveFlags,
  };

  async run(): Promise<void> {
    const { flags } = await this.parse(Capture);
    const { output, executable, app, from, driver, resave } = flags;
    const environment = await this.environment();
    const outcome = await this.live(flags, driver === undefined, (live) =>
      captureApplication(environment, {
        ...live,
        output,
        executable,
        desktopEntry: flags['desktop-entry'],
        app,
        arguments: flags.argument,
        from,
        statePaths: flags['state-path'],
        driver,
        resave,
        recordInput: flags['record-input'],
      }),
    );
    this.report({
      ...outcome,
      operation: 'capture_desktop_application',
      predicateType: 'rea.desktop-application-capture',
      text: () => renderCapture(outcome.result),
    });
  }
}
