import { expect } from 'chai';
import { filesInTitle } from '../../../src/capture/recorder/titled-files.js';

describe('filesInTitle', () => {
  const files = [
    'a/plan.svg',
    'a/plan.svg~',
    'a/old plan.svg',
    'a/todo.txt',
    'b/todo.txt',
    '.config/Editor',
    '.profile',
  ];
  const cases: [title: string, named: string[], preferred?: string][] = [
    ['*plan.svg - Editor', ['a/plan.svg']],
    ['Editor - [plan.svg*]', ['a/plan.svg']],
    ['old plan.svg - Editor', ['a/old plan.svg']],
    ['floorplan.svg - Editor', []],
    ['plan.svgz - Editor', []],
    ['/h/b/todo.txt - Editor', ['b/todo.txt']],
    ['~/.profile - Editor', ['.profile']],
    ['/elsewhere/todo.txt - Editor', []],
    ['todo.txt - Editor', ['a/todo.txt', 'b/todo.txt']],
    ['todo.txt - Editor', ['b/todo.txt'], 'b/todo.txt'],
  ];
  for (const [title, named, preferred = ''] of cases) {
    it(`"${title}" names ${named.join(' and ') || 'nothing'}`, () => {
      expect(filesInTitle(title, '/h', files, new Set([preferred]))).to.deep.equal(named);
    });
  }
});
