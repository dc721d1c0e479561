/*
 * Trigonometry from the four operations and square roots, which every machine rounds alike. The built-in functions
 * differ in their last digit between JavaScript and Python, and that digit decides how a half is rounded.
 */

const TERMS = 20;

/** The cosine and sine of an angle in degrees. */
export function direction(degrees: number): [number, number] {
  const radians = (((degrees % 360) / 2) * Math.PI) / 180;
  let [cosine, sine, term] = [0, 0, 1];
  for (let power = 0; power < 2 * TERMS; power += 2) {
    cosine += term;
    term = (term * radians) / (power + 1);
    sine += term;
    term = (-term * radians) / (power + 2);
  }
  return [cosine * cosine - sine * sine, 2 * sine * cosine];
}

/** The angle of a vector in degrees, above -180 and up to 180. */
export function angleOf(x: number, y: number): number {
  if (x < 0) return angleOf(-x, -y) + (y < 0 ? -180 : 180);
  const length = Math.sqrt(x * x + y * y);
  if (!(length > 0) || y === 0) return 0;
  const half = y / (length + x);
  const quarter = half / (1 + Math.sqrt(1 + half * half));
  let [sum, term] = [0, quarter];
  for (let power = 1; power < 2 * TERMS; power += 2) {
    sum += term / power;
    term = -term * quarter * quarter;
  }
  return (sum * 720) / Math.PI;
}
