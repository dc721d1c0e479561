#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { compileJoined, runJoined } from './joined.js';

const [REFUSED, COULD_NOT] = [2, 3];

/** Left alone, Node and oclif would exit with 1, which means that an attempt failed its checks. */
function fail(status, code, message) {
  if (/(?:^| )--format[ =]json(?: |$)/.test(process.argv.join(' ')))
    console.log(JSON.stringify({ schema_version: 1, code, message, error: { code, message } }, undefined, 2));
  else console.error(`Error: ${message}`);
  process.exitCode = status;
}

process.on('uncaughtException', (error) => {
  if (error?.code === 'EPIPE') process.exit();
  fail(COULD_NOT, 'internal_error', `rea failed unexpectedly. Please report this:\n${error?.stack ?? error}`);
  process.exit();
});

try {
  const { main } = runJoined(compileJoined());
  // Code is loaded only by --plugin and the user's .rearc, never from oclif's own data folder.
  await main(process.argv.slice(2), { root: fileURLToPath(import.meta.url), userPlugins: false });
} catch (error) {
  if (error.code === 'EEXIT') process.exitCode = error.oclif.exit;
  else if (/^ENOENT$|MODULE_NOT_FOUND$/.test(error.code))
    fail(
      COULD_NOT,
      'not_built',
      `rea is not installed or not built: run \`npm ci && npm run build\`. ${error.message}`,
    );
  else if (error.oclif)
    fail(REFUSED, 'usage', `${error.message.replace(/:\S*/, '')}. \`rea --help\` lists the commands.`);
  else throw error;
}
