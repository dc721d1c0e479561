type Channels = [red: number, green: number, blue: number];

/** WCAG asks 3 or more of text that is easy to read. Below this it can hardly be read at all. */
const LEAST_CONTRAST = 1.5;
/** Red on green is as light as its ground, and legible by its hue. */
const OTHER_HUE = { distance: 200, contrast: 1.2 };
/** An area shows with far less: a pale grey box on white. */
const LEAST_DISTANCE = 12;
/** So thin an ink is lost on any ground. */
const FAINTEST = 0.1;

/** Above 1 where `ink` is lost on `ground`, and the more so the higher. Zero where either is no plain colour. */
export function faintness(ink: string, ground: string, isText: boolean, opacity = 1): number {
  const [pure, back] = [channelsOf(ink), channelsOf(ground)];
  if (!pure || !back) return opacity < FAINTEST ? FAINTEST / opacity : 0;
  const front = pure.map((channel, index) => channel * opacity + back[index]! * (1 - opacity)) as Channels;
  const distance = Math.hypot(...front.map((channel, index) => channel - back[index]!));
  if (!isText) return LEAST_DISTANCE / distance;
  const lights = [luminance(front) + 0.05, luminance(back) + 0.05];
  const contrast = Math.max(...lights) / Math.min(...lights);
  return ((distance >= OTHER_HUE.distance ? OTHER_HUE.contrast : LEAST_CONTRAST) - 1) / (contrast - 1);
}

/** `values` are red, green and blue to 255, or cyan, magenta, yellow and black to 100. */
export function colourOf(values: number[]): string {
  const black = values[3];
  const channels = values
    .slice(0, 3)
    .map((one) => (black === undefined ? one : 255 * (1 - one / 100) * (1 - black / 100)));
  return `#${channels.map((channel) => Math.round(channel).toString(16).padStart(2, '0')).join('')}`;
}

/** Splits `#rrggbbaa`. Any other colour is opaque. */
export function withOpacity(colour: string): [colour: string, opacity: number] {
  return /^#[0-9a-f]{8}$/i.test(colour) ? [colour.slice(0, 7), parseInt(colour.slice(7), 16) / 255] : [colour, 1];
}

function channelsOf(colour: string): Channels | undefined {
  if (!/^#[0-9a-f]{6}$/i.test(colour)) return undefined;
  const packed = parseInt(colour.slice(1), 16);
  return [packed >> 16, (packed >> 8) & 0xff, packed & 0xff];
}

function luminance(channels: Channels): number {
  const linear = (share: number): number => (share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4);
  const [red, green, blue] = channels.map((channel) => linear(channel / 255)) as Channels;
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}
