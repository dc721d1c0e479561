import type { Content, ContentResult, Documents, Element } from '../../kernel/index.js';

export function wholeView(result: ContentResult | undefined): Content | undefined {
  return result && 'view' in result ? result : undefined;
}

export async function treesOf(saves: Documents[], file: string): Promise<Element[]> {
  const contents = await Promise.all(saves.map((save) => save.content(file)));
  return contents.flatMap((content) => wholeView(content)?.view.root ?? []);
}
