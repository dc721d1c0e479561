/** A drawing of 200 by 100 pixels. */
export const drawing = (...shapes: string[]) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="200" height="100" viewBox="0 0 200 100">${shapes.join('')}</svg>`;

/** An AbiWord document, which is the shortest to spell of those that hold prose. */
export const prose = (...paragraphs: string[]) =>
  `<abiword xmlns="http://www.abisource.com/awml.dtd" xmlns:xlink="http://www.w3.org/1999/xlink"><section>${paragraphs.map((text) => `<p>${text}</p>`).join('')}</section></abiword>`;

export const lines = (...all: string[]) => `${all.join('\n')}\n`;
