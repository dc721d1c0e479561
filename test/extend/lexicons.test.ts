import fs from 'node:fs';
import path from 'node:path';
import { expect } from 'chai';
import { createEnvironment } from '../../src/composition-root.js';
import { BUILT_IN_LEXICONS, builtInLexicons } from '../../src/draft/prompt/built-in-lexicons.js';
import { readPrompt } from '../../src/draft/prompt/prompt.js';
import { loadLexicon } from '../../src/extend/load-lexicon.js';
import {
  ADD_MILK,
  BEFORE_MILK,
  environment,
  imported,
  newPath,
  rea,
  refusalOf,
  WITH_MILK,
} from '../helpers/workbench.js';

function saved(content: unknown): string {
  const file = `${newPath()}.json`;
  fs.writeFileSync(file, typeof content === 'string' ? content : JSON.stringify(content));
  return file;
}

describe('the built-in lexicons', () => {
  const lexicons = builtInLexicons();
  const english = lexicons.find(({ language }) => language === 'en')!;

  for (const { name, concepts = {}, colours = {}, units = {} } of lexicons) {
    it(`${name} is valid, and has every entry that the English one has`, () => {
      loadLexicon({ name: path.join(BUILT_IN_LEXICONS, name), from: '/', namedBy: 'the test' });
      const missing = [
        [english.concepts, concepts],
        [english.colours, colours],
        [english.units, units],
      ].flatMap(([all = {}, own = {}]) => Object.keys(all).filter((key) => !(key in own)));
      expect(missing).to.deep.equal([]);
    });
  }

  it('have a word of each built-in rule that has words', () => {
    const { registry } = environment;
    const rules = [
      ...registry.all('contentDecoder').flatMap((decoder) => decoder.rules),
      ...registry.all('profile').flatMap(({ documents = [] }) => documents.flatMap((scope) => scope.rules)),
    ];
    const prompt = readPrompt('Speichere die Datei.');
    const unknown = rules.flatMap((rule) =>
      'words' in rule && rule.words?.length && !rule.words.some((word) => prompt.knows(word))
        ? rule.words.join(' ')
        : [],
    );
    expect([...new Set(unknown)]).to.deep.equal([]);
  });
});

describe("a team's lexicon", () => {
  const ITALIAN = {
    language: 'it',
    grammar: { common: 'il, la, alla, e', verbs: 'aggiung*' },
    concepts: { anywhere: 'ovunque' },
  };

  it('adds words to a language', async () => {
    const { registry } = await createEnvironment({
      lexicons: [saved({ language: 'de', concepts: { invoice: 'rechnung*' } })],
    });
    const text = 'Mach die Rechnungen fett.';
    const prompt = readPrompt(text, registry.all('lexicon'));
    expect([prompt.asksFor('invoices'), prompt.asksFor('bold')]).to.deep.equal([true, true]);
    expect(readPrompt(text).asksFor('invoices')).to.equal(false);
  });

  it('adds a language, which a draft then no longer calls unread', async () => {
    const capture = await imported(BEFORE_MILK, WITH_MILK);
    const draft = [
      'describe',
      capture,
      '--prompt',
      `Aggiungi il latte alla lista, ovunque: "${ADD_MILK.name}"`,
      '--format',
      'json',
    ];
    expect(rea(...draft).stdout).to.include('prompt_not_read');
    expect(rea(...draft, '--lexicon', saved(ITALIAN)).stdout)
      .to.include('"task"')
      .and.not.include('prompt_not_read');
  });

  const mistakes: [unknown, string][] = [
    [{ language: 'de', concept: {} }, 'concepts'],
    [{ language: 'de', months: ['jan'] }, 'months'],
    [{ language: 'xx', scripts: ['Klingon'] }, 'Unicode script'],
    [{ language: 'de', concepts: { a: 'x … … … … y' } }, 'gaps'],
    ['{"language": ', "can't be read"],
  ];
  for (const [content, said] of mistakes) {
    it(`is refused for ${JSON.stringify(content)}`, async () => {
      const refusal = await refusalOf(() => createEnvironment({ lexicons: [saved(content)] }));
      expect(refusal).to.include({ code: 'invalid_lexicon' });
      expect(refusal.message).to.include(said);
    });
  }

  it('takes the marks of a regular expression for no more than marks', async () => {
    const odd = {
      language: 'en',
      concepts: { loop: '{loop} x, a(b, [c, d\\, +, ?, |, {missing}' },
      numbers: { '7': '(, +' },
      grammar: { then: '(' },
    };
    const { registry } = await createEnvironment({ lexicons: [saved(odd)] });
    const prompt = readPrompt('Add the seven rows.', registry.all('lexicon'));
    expect([prompt.speaksOf('loop'), prompt.about('loop').text]).to.deep.equal([false, '']);
  });
});
