import fs from 'node:fs';
import path from 'node:path';
import { Refusal } from '../kernel/index.js';
import { isObject, type Shape } from './shapes.js';

/** The JSON file that makes a folder a capture or a bundle. */
export interface VersionedFormat {
  noun: string;
  file: string;
  version: number;
  shape: Shape;
  /** The commands that make one. */
  madeBy: string;
}

export function damaged(format: VersionedFormat, folder: string, cause: string): Refusal {
  return new Refusal(
    `damaged_${format.noun}`,
    `The ${format.noun} ${folder} is damaged: ${cause}. Restore it from a copy, or make it again with ${format.madeBy}.`,
  );
}

/** Reads the file, or says whether the folder is something else, is damaged, or comes from a newer rea. */
export function readVersioned(format: VersionedFormat, folder: string): unknown {
  const { noun, file, version } = format;
  const value = parse(format, folder);
  const found = isObject(value) ? value.format_version : undefined;
  if (typeof found === 'number' && found > version) {
    throw new Refusal(
      `newer_${noun}`,
      `The ${noun} ${folder} comes from a newer version of rea: its format is ${found}, and this one reads up to ${version}. Update rea.`,
    );
  }
  const fault = found === version ? format.shape(value, '') : `format_version should be ${version}`;
  if (fault) throw damaged(format, folder, `in ${file}, ${fault}`);
  return value;
}

function parse(format: VersionedFormat, folder: string): unknown {
  const file = path.join(folder, format.file);
  if (!fs.existsSync(file) || !fs.statSync(file).isFile()) {
    const cause = fs.existsSync(folder) ? `it holds no ${format.file}` : 'it does not exist';
    throw new Refusal(
      `not_a_${format.noun}`,
      `${folder} is not a ${format.noun}: ${cause}. Name a folder that ${format.madeBy} wrote.`,
    );
  }
  const text = fs.readFileSync(file, 'utf8').replace(/^\uFEFF/, '');
  try {
    return JSON.parse(text);
  } catch (error) {
    throw damaged(format, folder, `${format.file} is not JSON (${(error as Error).message})`);
  }
}
