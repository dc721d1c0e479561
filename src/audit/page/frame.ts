// What rea's pages share. Each is one file that loads nothing.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { Refusal } from '../../kernel/index.js';
import { html, ownScript, type Markup } from './markup.js';
import { STYLE } from './style.js';

export interface Frame {
  /** The command that writes it. */
  generator: string;
  title: string;
  /** The only script that may run. */
  script?: string;
}

export function framed({ generator, title, script }: Frame, body: Markup): string {
  const hash = script && createHash('sha256').update(script).digest('base64');
  const policy = `default-src 'none'; style-src 'unsafe-inline'; img-src data:${hash ? `; script-src 'sha256-${hash}'` : ''}`;
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta http-equiv="Content-Security-Policy" content="${policy}" />
        <meta name="generator" content="${generator}" />
        <title>${title}</title>
        ${STYLE}
      </head>
      <body>
        ${body} ${script !== undefined && ownScript(script)}
      </body>
    </html>`.source;
}

/** An earlier page of the same command may be replaced, since an author looks many times. Nothing else may. */
export function refuseOtherFile(file: string, generator: string): void {
  const status = fs.statSync(file, { throwIfNoEntry: false });
  if (!status || (status.isFile() && (status.size === 0 || fs.readFileSync(file).includes(`content="${generator}"`))))
    return;
  throw new Refusal(
    'output_exists',
    `${file} already exists and is not a page of \`${generator}\`. Name another file for --html.`,
  );
}

export function writePage(file: string, page: string): void {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, page);
}
