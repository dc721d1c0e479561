// Writes schemas/NAME.schema.json from each validator, so that editors complete what rea accepts.
import fs from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import { createEnvironment } from '../src/composition-root.js';
import { PACKAGE_ROOT } from '../src/package-root.js';
import { lexiconSchema } from '../src/extend/lexicon-schema.js';
import { profileFileSchema } from '../src/extend/profiles/profile-schema.js';
import { jsonFile } from '../src/storage/file-map.js';
import { taskFileSchema } from '../src/bundle/tasks/task-schema.js';

const { registry } = await createEnvironment();

const SCHEMAS: Record<string, z.ZodType> = {
  lexicon: lexiconSchema(),
  profile: profileFileSchema(),
  task: taskFileSchema(registry),
};

fs.mkdirSync(path.join(PACKAGE_ROOT, 'schemas'), { recursive: true });
for (const [name, schema] of Object.entries(SCHEMAS)) {
  const json = z.toJSONSchema(schema, { target: 'draft-7', io: 'input', unrepresentable: 'any' });
  fs.writeFileSync(path.join(PACKAGE_ROOT, 'schemas', `${name}.schema.json`), jsonFile(json));
}
