import type { z } from 'zod';
import { SYSTEMS, type AppProfile, type AptSource, type PinnedDeb, type SystemInstall } from '../../kernel/index.js';
import { zod } from '../../bundle/tasks/task-schema.js';
import type { FieldsOf } from './rule-schemas.js';

const ARMOURED_KEY = /^-----BEGIN PGP PUBLIC KEY BLOCK-----\n[^]+\n-----END PGP PUBLIC KEY BLOCK-----\n?$/;

export function installSchema(): z.ZodType<AppProfile['install']> {
  const z = zod();
  const debianPackage = z.string().regex(/^[a-z0-9][a-z0-9+.-]+$/, "should be a Debian package's name");
  const url = z.string().regex(/^https?:\/\/\S+$/, 'should be an http or https address');
  const word = z.string().regex(/^[\w./+-]+$/, 'should be one word, such as "stable"');
  const source: FieldsOf<AptSource> = {
    url,
    suite: word,
    components: z.array(word).optional(),
    key: z.string().regex(ARMOURED_KEY, 'should be the text that `gpg --armor --export` prints'),
  };
  const deb: FieldsOf<PinnedDeb> = {
    package: debianPackage.describe('The one of "packages" that the file holds.'),
    url,
    sha256: z.string().regex(/^[0-9a-f]{64}$/, 'should be the 64 digits that `sha256sum` prints'),
    arch: z.enum(['amd64', 'arm64']).optional(),
  };
  const system: FieldsOf<SystemInstall> = {
    replace: z.record(debianPackage, z.array(debianPackage)).optional().describe('Its names for some of "packages".'),
    apt_sources: z.array(z.strictObject(source)).optional(),
    debs: z.array(z.strictObject(deb)).optional(),
    unavailable: z.string().min(1).optional().describe("Why the application can't be installed there."),
    warning: z.string().min(1).optional().describe('What is wrong with the application there.'),
  };
  return z
    .strictObject({
      packages: z.array(debianPackage).describe("Debian packages; the first is the application's own."),
      apt_sources: z.array(z.strictObject(source)).optional().describe("Repositories beside the distribution's own."),
      debs: z.array(z.strictObject(deb)).optional().describe('Packages that come from a file, pinned by its hash.'),
      systems: z
        .partialRecord(z.enum(SYSTEMS), z.strictObject(system))
        .optional()
        .describe('What differs on a system.'),
    })
    .refine(
      ({ packages, debs = [] }) => debs.every((one) => packages.includes(one.package)),
      'should list each deb\'s package in "packages"',
    );
}
