// The lint rule for who may import what. docs/architecture.md gives the reasons.
import path from 'node:path';

const ROOT = path.dirname(import.meta.dirname);
const SHARED = ['src/kernel/', 'src/toolkit/'];

/** The first layer that holds a file decides what the file may import. */
const LAYERS = [
  { folder: 'src/kernel/', imports: ['src/kernel/'] },
  { folder: 'src/toolkit/', imports: SHARED },
  { folder: 'formats/', imports: [...SHARED, 'formats/'] },
  { folder: 'plugins/', imports: [...SHARED, 'plugins/'] },
  {
    folder: 'src/composition-root.ts',
    imports: ['src/', 'formats/', 'plugins/'],
    never: ['src/commands/', 'src/cli/'],
  },
  { folder: 'src/commands/', imports: [...SHARED, 'src/workflows/', 'src/cli/'] },
  { folder: 'src/cli/', imports: ['src/'], never: ['src/commands/'] },
  { folder: 'src/', imports: ['src/'], never: ['src/commands/', 'src/cli/'] },
];

const fromRoot = (file) => path.relative(ROOT, file).split(path.sep).join('/');

export const layers = {
  meta: { type: 'problem', schema: [], messages: { forbidden: '{{folder}} may not import {{target}}.' } },
  create(context) {
    const layer = LAYERS.find(({ folder }) => fromRoot(context.filename).startsWith(folder));
    const check = ({ source }) => {
      if (!layer || typeof source?.value !== 'string' || !source.value.startsWith('.')) return;
      const target = fromRoot(path.resolve(path.dirname(context.filename), source.value));
      const holds = (folder) => target.startsWith(folder);
      if (layer.imports.some(holds) && !layer.never?.some(holds)) return;
      context.report({ node: source, messageId: 'forbidden', data: { folder: layer.folder, target } });
    };
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportNamedDeclaration: check,
      ExportAllDeclaration: check,
    };
  },
};
