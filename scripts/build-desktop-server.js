// Joins the desktop's MCP tools and their libraries into the one file that exporters ship to an agent's desktop.
import fs from 'node:fs';

const OUTPUT = 'dist/desktop-server.mjs';

const changedAt = (file) => fs.statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const sources = fs.readdirSync('src/desktop', { recursive: true }).map((file) => `src/desktop/${file}`);
const inputs = [...sources, 'src/kernel/errors.ts', 'package-lock.json', 'scripts/build-desktop-server.js'];

if (inputs.some((file) => changedAt(file) >= changedAt(OUTPUT))) {
  const { build } = await import('esbuild');
  await build({
    entryPoints: ['src/desktop/tools/standalone.ts'],
    outfile: OUTPUT,
    bundle: true,
    minify: true,
    format: 'esm',
    platform: 'node',
    target: 'node18',
    // The CommonJS libraries require Node's own modules.
    banner: { js: "import { createRequire } from 'node:module'; const require = createRequire(import.meta.url);" },
  });
}
