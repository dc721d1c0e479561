import type { Document, Element } from '../../../src/kernel/index.js';
import { childElements } from '../../../src/toolkit/tree/elements.js';
import { Archive } from '../office/archive.js';
import { localName } from '../office/attributes.js';
import { FOREIGN } from '../office/namespaces.js';

export interface Relationship {
  /** The last word of its type, such as `styles` or `image`. */
  kind: string;
  /** An entry's name, or for an external relationship its address. */
  target: string;
}

/** The parts of an Office Open XML file, which find each other through relationships and never by name. */
export class OoxmlPackage extends Archive {
  private readonly known = new Map<string, Map<string, Relationship>>();

  /** By id. The package's own are those of the part `''`. */
  relationships(part: string): Map<string, Relationship> {
    let found = this.known.get(part);
    if (found) return found;
    found = new Map();
    const folder = part.slice(0, part.lastIndexOf('/') + 1);
    const list = this.xml(`${folder}_rels/${part.slice(folder.length)}.rels`);
    for (const { attributes } of list ? childElements(list) : []) {
      const { Id: id = '', Type: type = '', Target: target = '', TargetMode: mode } = attributes;
      const kind = type.slice(type.lastIndexOf('/') + 1);
      found.set(id, { kind, target: mode === 'External' ? target : resolve(folder, target) });
    }
    this.known.set(part, found);
    return found;
  }

  target(part: string, id: string | undefined): string | undefined {
    return id === undefined ? undefined : this.relationships(part).get(id)?.target;
  }

  /** The name of the first part of this kind that `part` refers to. */
  related(part: string, kind: string): string | undefined {
    return [...this.relationships(part).values()].find((relationship) => relationship.kind === kind)?.target;
  }

  relatedXml(part: string, kind: string): Element | undefined {
    const name = this.related(part, kind);
    return name === undefined ? undefined : this.xml(name);
  }

  mainPart(): string {
    return this.related('', 'officeDocument') ?? '';
  }
}

/** The main part's tag without its prefix: `document`, `workbook` or `presentation`. */
export function ooxmlKind(document: Document): string | undefined {
  const ooxml = new OoxmlPackage(document);
  const main = ooxml.peek('_rels/.rels') && ooxml.peek(ooxml.mainPart());
  return main && !main.name.startsWith(FOREIGN) ? localName(main.name) : undefined;
}

function resolve(folder: string, target: string): string {
  const steps: string[] = [];
  for (const step of (target.startsWith('/') ? target : folder + target).split('/')) {
    if (step === '..') steps.pop();
    else if (step !== '' && step !== '.') steps.push(step);
  }
  return steps.join('/');
}
