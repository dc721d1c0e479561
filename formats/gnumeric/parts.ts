import { canonicalFormula } from '../../src/toolkit/sheets/formula.js';

export function isOn(value: string | undefined): boolean {
  return value === '1' || value === 'true' || value === 'TRUE';
}

/** `GNM_HALIGN_CENTER` after its `prefix` is `center`. */
export function enumWord(value: string | undefined, prefix: string): string {
  return (value ?? '').replace(prefix, '').replace(/[A-Z]/g, (letter) => letter.toLowerCase());
}

/** `DDDD:E8E8:0` is `#dde800`. */
export function colourOf(written: string | undefined): string | undefined {
  const channels = /^([0-9A-F]{1,4}):([0-9A-F]{1,4}):([0-9A-F]{1,4})/.exec(written ?? '')?.slice(1);
  return channels && `#${channels.map((channel) => channel.padStart(4, '0').slice(0, 2).toLowerCase()).join('')}`;
}

/** Gnumeric escapes a quote in a text or a sheet's name with a backslash, where the others double it. */
export function gnumericFormula(written: string, ownSheet?: string): string {
  let quote = '';
  const doubled = written.replace(/\\[^]|["']/g, (token) => {
    if (token.length > 1) return token.endsWith(quote) && quote ? quote + quote : token.slice(1);
    if (quote === '' || quote === token) quote = quote ? '' : token;
    return token;
  });
  return canonicalFormula(doubled, ownSheet);
}
