import { expect } from 'chai';
import { readPrompt } from '../../../src/draft/prompt/prompt.js';
import { isRefusedValue } from '../../../src/toolkit/text/refused-values.js';

describe('the language of a prompt', () => {
  const cases: [string, string | undefined][] = [
    ['Bold A1:B2', 'en'],
    ['Merge cells A1 through D1', 'en'],
    ['Center heading text horizontally', 'en'],
    ['Titre en gras', 'fr'],
    ['标题加粗', 'zh'],
    ['Ordina la tabella per nome', undefined],
    ['Rename 合計 to 総計 in the first sheet.', 'en'],
    ['Add "une très belle journée de la mer" to it.', 'en'],
    ['Die Überschrift soll fett sein.', 'de'],
    ['Mets le titre en gras et enregistre.', 'fr'],
    ['Pon el título en negrita y guarda el archivo.', 'es'],
    ['把标题加粗并保存到report.docx', 'zh'],
    ['請將標題設為紅色', 'zh'],
    ['Sheet2という名前のシートを追加', 'ja'],
    ['Aggiungi un rettangolo rosso largo 12 mm e salva il file.', undefined],
    ['Adicione um retângulo vermelho de 12 mm de largura e salve o arquivo.', undefined],
    ['Voeg een rode rechthoek toe in het bestand en sla het op.', undefined],
    ['Добавьте красный прямоугольник.', undefined],
    ['빨간 사각형을 추가하세요', undefined],
  ];
  for (const [text, language] of cases)
    it(`is ${language} in: ${text}`, () => expect(readPrompt(text).language).to.equal(language));

  it('is taken to ask for everything where it is unread, and its digits still count', () => {
    const prompt = readPrompt('Aggiungi un rettangolo largo 12,5 mm e salva il file.');
    expect([prompt.asksFor('bold'), prompt.speaksOf('bold'), prompt.pinsPlace()]).to.deep.equal([true, false, true]);
    expect(prompt.quantities).to.deep.include.members([
      { value: 12.5, unit: 'mm', unitNames: prompt.quantities[0]?.unitNames, isSpelled: false },
    ]);
  });
});

describe('the numbers of a prompt', () => {
  const cases: [string, number, string][] = [
    ['Make it 12½ mm high.', 12.5, 'mm'],
    ['Make it 12 1/2 inches high.', 12.5, 'inch'],
    ['Make it ¾" high.', 0.75, 'inch'],
    ['Make it .5 cm high.', 0.5, 'cm'],
    ['Make it 3x4 cm.', 3, 'cm'],
    ['Make it two and a half hours.', 2.5, 'hour'],
    ['Make it half a day.', 0.5, 'a'],
    ['Make it one hundred and twenty-five pixels.', 125, 'px'],
    ['Set it to 2.5 million.', 2_500_000, ''],
    ["Set it to 1'250.50 francs.", 1250.5, 'francs'],
    ['Mach es 1.250,5 mm breit.', 1250.5, 'mm'],
    ['Mach es 1.250 Millimeter breit.', 1250, 'mm'],
    ['Mach es dreihundertfünfundzwanzig Punkt breit.', 325, 'pt'],
    ['Setze es auf zweieinhalb Tage.', 2.5, 'day'],
    ['Mets la largeur à 1\u202f250,5 mm.', 1250.5, 'mm'],
    ['Mets la durée à quatre-vingt-dix-sept jours.', 97, 'day'],
    ['Mets la durée à soixante et onze heures.', 71, 'hour'],
    ['Pon el ancho en doscientos treinta y cinco milímetros.', 235, 'mm'],
    ['Pon el ancho en veinticinco pulgadas.', 25, 'inch'],
    ['把宽度设为三百二十五毫米', 325, 'mm'],
    ['把不透明度设为百分之五十。', 0.5, ''],
    ['幅1250.5mmにしてください', 1250.5, 'mm'],
    ['幅を１２．５センチにしてください', 12.5, 'cm'],
    ['金額を1万2000円にしてください', 12_000, '円'],
    ['幅を4分の3インチにしてください', 0.75, 'inch'],
  ];
  for (const [text, value, unit] of cases) {
    it(`hold ${value} ${unit} in: ${text}`, () =>
      expect(readPrompt(text).quantities.map((one) => [one.value, one.unit])).to.deep.include([value, unit]));
  }

  it('are not in names, in codes or inside words, and do not run together', () => {
    const { quantities } = readPrompt('Often someone sets Sheet2!A1 to #008000, between two and five.');
    expect(quantities.map(({ value }) => value)).to.deep.equal([2, 5]);
  });
});

describe('the dates of a prompt', () => {
  const prompts = [
    'Book it for the 15th of December at 2:30 pm.',
    'Trage es am 15. Dezember um 14 Uhr 30 ein.',
    'Ajoute-le le 15 décembre à 14 h 30.',
    'Añádelo el 15 de diciembre a las 2 y media.',
    '请添加到十二月15日下午2点半',
    '12月15日の14時30分に追加してください',
  ];
  for (const text of prompts) {
    it(`give one day and one time in: ${text}`, () => {
      const prompt = readPrompt(text);
      expect(['2026-12-15', '2026-12-05', '2026-02-15'].map((day) => prompt.statesText(day))).to.deep.equal([
        true,
        false,
        false,
      ]);
      expect(['14:30', '14:45'].map((time) => isRefusedValue(`2026-12-15T${time}:00`, prompt))).to.deep.equal([
        false,
        true,
      ]);
    });
  }
});

describe('a concept', () => {
  const prompts = [
    'Add a chart in dark blue, centred, with no legend. Font and size do not matter.',
    'Füge ein dunkelblaues, zentriertes Diagramm ohne Legende ein. Schriftart und Größe sind egal.',
    "Ajoute un graphique bleu foncé, centré, sans légende. La police et la taille n'importent pas.",
    'Añade un gráfico azul oscuro, centrado, sin leyenda. La fuente y el tamaño no importan.',
    '添加一个深蓝色的图表，居中，不要图例。字体和大小无所谓。',
    '濃い青のグラフを中央に追加してください。凡例は不要です。フォントとサイズは問いません。',
  ];
  for (const text of prompts) {
    it(`is wanted, forbidden or waived in: ${text}`, () => {
      const prompt = readPrompt(text);
      const words = ['centered', 'centred', 'legend', 'font', 'size', 'bold'];
      expect(words.filter((word) => prompt.asksFor(word)))
        .to.include.members(['centred', 'legend'])
        .and.not.include('font')
        .and.not.include('bold');
      expect(words.filter((word) => prompt.forbids(word))).to.deep.equal(['legend']);
      expect(words.filter((word) => prompt.waives(word))).to.deep.equal(['font', 'size']);
      expect(prompt.colours).to.deep.equal(['dark blue']);
    });
  }

  const stances: [string, string, 'wanted' | 'forbidden' | 'waived'][] = [
    ["Make it bold, the font doesn't matter.", 'bold', 'wanted'],
    ['Add a bold label in any font you like.', 'bold', 'wanted'],
    ['Add a bold label in any font you like.', 'font', 'waived'],
    ['The font is up to you, but it must be bold.', 'bold', 'wanted'],
    ["Freeze the header. Make it bold too or don't, I'm not fussed.", 'bold', 'waived'],
    ['Do not remove the legend.', 'legend', 'wanted'],
    ['Give it no legend and a title.', 'title', 'wanted'],
    ['Give it no title or legend.', 'legend', 'forbidden'],
    ['Turn the legend off.', 'legend', 'forbidden'],
    ['Blende die Legende aus.', 'legend', 'forbidden'],
    ['Ne supprime pas la légende.', 'legend', 'wanted'],
  ];
  for (const [text, concept, stance] of stances) {
    it(`${concept} is ${stance} in: ${text}`, () => {
      const prompt = readPrompt(text);
      expect([prompt.asksFor(concept), prompt.forbids(concept), prompt.waives(concept)]).to.deep.equal([
        stance !== 'waived',
        stance === 'forbidden',
        stance === 'waived',
      ]);
    });
  }

  it('narrows a prompt to the steps that speak of it', () => {
    const about = readPrompt('Add a column "Then. Now", then freeze the header row. Save.').about('freeze');
    expect(about.text.trim()).to.equal('then freeze the header row.');
  });
});

describe('words of place', () => {
  const cases: [string, string, boolean][] = [
    ['sheet', 'In a new sheet, list the totals under two columns.', false],
    ['sheet', 'Make a chart in a new sheet, with the values on top of the bars.', false],
    ['sheet', 'Add a sheet with the headings in the first row.', false],
    ['sheet', 'Add a sheet and put the title at the top.', false],
    ['sheet', 'Add a sheet at the end with a chart.', true],
    ['sheet', 'Add a sheet with a chart after Costs.', true],
    ['sheet', 'Add a sheet after the chart sheet.', true],
    ['sheet', 'Add a sheet and make it the first.', true],
    ['sheet', 'List the top five reps, best first, on a new sheet.', false],
    ['sheet', 'List the reps, best first, on a new sheet at the end.', true],
    ['sheet', 'Liste die ersten fünf Kunden auf einem neuen Blatt auf.', false],
    ['sheet', 'Lege ein neues Blatt an, mit der Summe unter den Spalten.', false],
    ['sheet', 'Lege am Ende ein neues Blatt mit einem Diagramm an.', true],
    ['slide', 'Add a slide with the title "Risks" at the end.', true],
    ['slide', 'Add a slide after "Costs", and put the picture anywhere.', true],
    ['slide', 'Add a slide with the logo below the title.', false],
    ['slide', 'Ajoute une diapositive après « Costs ».', true],
    ['slide', 'Añade una diapositiva al final.', true],
    ['slide', '在“Costs”之后添加一张幻灯片', true],
    ['slide', '添加一张幻灯片，把图片放在标题下方', false],
    ['slide', '「Costs」の後にスライドを追加してください', true],
    ['slide', 'スライドを追加して、タイトルの下に画像を入れてください', false],
    ['paragraph', 'Add a paragraph under the table.', true],
  ];
  for (const [kind, text, pins] of cases) {
    it(`${pins ? 'pin' : 'do not pin'} a new ${kind} in: ${text}`, () => {
      const [prompt, subject] = [readPrompt(text), { kind, labels: [], siblings: ['Costs'] }];
      expect(prompt.pinsPlace(subject) || prompt.pinsLoosely(subject)).to.equal(pins);
    });
  }
});
