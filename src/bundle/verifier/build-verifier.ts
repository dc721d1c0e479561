import fs from 'node:fs';
import path from 'node:path';
import zlib from 'node:zlib';
import type { Environment } from '../../kernel/index.js';
import { sha256 } from '../../toolkit/hashes.js';
import { embeddedData } from './embedded-data.js';
import type { VerifierOptions } from './node-program.js';
import { jsonForPython, pythonString } from './python-literals.js';
import { moduleSources, VERIFIER_FOLDER } from './python-modules.js';

export type { VerifierOptions };

/** The source of a task's verify.py: the evaluator and all that it compares with, in one file. */
export async function buildVerifier(environment: Environment, options: VerifierOptions): Promise<string> {
  const embedded = await embeddedData(environment, options);
  const sources = moduleSources(environment.registry, embedded.node !== undefined);
  const modules = embedded.node ? packed(sources) : spelledOut(sources);
  const data = pythonString(jsonForPython(embedded));
  return fs
    .readFileSync(path.join(VERIFIER_FOLDER, 'verify_template.py'), 'utf8')
    .replace('rea_verifier_VERSION', `rea_verifier_${sha256(modules).slice(0, 12)}`)
    .replace('DATA = "{}"\n', () => `DATA = ${data}\n\n${modules}`);
}

function spelledOut(sources: Map<string, string>): string {
  return [...sources]
    .map(([file, source]) => `MODULES[${JSON.stringify(file)}] = ${pythonString(source)}\n`)
    .join('\n');
}

/** Where Node grades, the modules decide nothing and would be a quarter of the file. */
function packed(sources: Map<string, string>): string {
  const bytes = zlib.deflateSync(JSON.stringify(Object.fromEntries(sources)), { level: 9 });
  return `unpack_modules("${bytes.toString('base64')}")\n`;
}
