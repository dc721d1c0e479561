// The lint rule for who may import what. docs/architecture.md gives the reasons.
import path from 'node:path';

const ROOT = path.dirname(import.meta.dirname);

/** The parts of src, lowest first. Each imports only itself and those before it, so no two can form a cycle. */
const STACK = [
  'kernel/',
  'toolkit/',
  'package-root.',
  'storage/',
  'grade/',
  'desktop/',
  'capture/',
  'draft/',
  'bundle/',
  'audit/',
  'review/',
  'refine/',
  'run/',
  'extend/',
  'composition-root.',
  'testers.',
  'workflows/',
  'index.',
  'cli/',
  'mcp/',
  'commands/',
].map((part) => `src/${part}`);

const SHARED = ['src/kernel/', 'src/toolkit/'];

/** The first layer that holds a file decides what the file may import. */
const LAYERS = [
  { folder: 'src/grade/bundled/entry.', imports: [...SHARED, 'src/grade/', 'formats/', 'plugins/'] },
  { folder: 'formats/', imports: [...SHARED, 'formats/'] },
  { folder: 'plugins/', imports: [...SHARED, 'plugins/'] },
  { folder: 'src/commands/', imports: [...SHARED, 'src/workflows/', 'src/cli/', 'src/mcp/'] },
  ...STACK.map((folder, height) => ({
    folder,
    imports: [...STACK.slice(0, height + 1), ...(folder === 'src/composition-root.' ? ['formats/', 'plugins/'] : [])],
  })),
];

const fromRoot = (file) => path.relative(ROOT, file).split(path.sep).join('/');

export const layers = {
  meta: {
    type: 'problem',
    schema: [],
    messages: {
      forbidden: '{{folder}} may not import {{target}}.',
      unplaced: 'This file is in no layer. Move it, or give its folder a place in scripts/eslint-layers.js.',
    },
  },
  create(context) {
    const layer = LAYERS.find(({ folder }) => fromRoot(context.filename).startsWith(folder));
    if (!layer) return { Program: (node) => context.report({ node, messageId: 'unplaced' }) };
    const check = ({ source }) => {
      if (typeof source?.value !== 'string' || !source.value.startsWith('.')) return;
      const target = fromRoot(path.resolve(path.dirname(context.filename), source.value));
      if (layer.imports.some((folder) => target.startsWith(folder))) return;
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
