import fs from 'node:fs';

/** The licence of each package that was joined in. */
export function notices({ inputs }) {
  const folders = new Set(
    Object.keys(inputs).flatMap((file) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? []),
  );
  return [...folders].map((folder) => {
    const { name, version, license } = JSON.parse(fs.readFileSync(`${folder}/package.json`, 'utf8'));
    const files = fs.readdirSync(folder).filter((file) => /^(?:licen[cs]e|notice)/i.test(file));
    const texts = files.map((file) => fs.readFileSync(`${folder}/${file}`, 'utf8').replaceAll('*/', '* /'));
    return `/* ${name} ${version}, ${license}\n${texts.join('\n')} */\n`;
  });
}
