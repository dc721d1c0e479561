import { Refusal, type Origin } from '../../kernel/index.js';
import { moduleEntry } from '../../storage/module-entry.js';
import type { CarriedTask } from '../../grade/bundled/messages.js';
import path from 'node:path';

const REQUIRE = "import { createRequire as reaRequire } from 'node:module'; const require = reaRequire('/');";

/** An outside plugin and all that it imports as one module. `rea` is the evaluator's own contracts and toolkit. */
export async function bundledPlugin(origin: Origin): Promise<CarriedTask['plugins'][number]> {
  const { build } = await import('esbuild');
  const entry = moduleEntry(origin.path);
  try {
    const { outputFiles } = await build({
      entryPoints: [entry],
      absWorkingDir: path.dirname(entry),
      ...{ bundle: true, write: false, minifyWhitespace: true, logLevel: 'silent' },
      ...{ format: 'esm', platform: 'node', target: 'node18', banner: { js: REQUIRE } },
      define: { 'import.meta.url': '"file:///plugin.js"', 'import.meta.dirname': '"/"', __dirname: '"/"' },
      plugins: [
        {
          name: 'rea',
          setup(builder): void {
            builder.onResolve({ filter: /^rea$/ }, () => ({ path: 'rea', namespace: 'rea' }));
            builder.onLoad({ filter: /^/, namespace: 'rea' }, () => ({
              contents: "module.exports = globalThis[Symbol.for('rea.toolkit')];",
            }));
          },
        },
      ],
    });
    return { name: path.basename(origin.path), source: outputFiles[0]!.text };
  } catch (error) {
    throw new Refusal(
      'plugin_not_bundled',
      `The plugin ${origin.path} could not be joined into verify.py: ${(error as Error).message}\nIts readers, decoders and check kinds may import only JavaScript.`,
    );
  }
}
