/**
 * Returns the point at `degrees` on the unit circle, as `[cos, sin]`.
 *
 * JavaScript engines disagree in the last bits of `Math.cos`, but not in those of + − × ÷, so a Taylor series
 * has the same result everywhere. This function fills the integer tables and rotates shapes while a map
 * loads. A tick never calls it.
 */
export function unitCircle(degrees: number): readonly [number, number] {
  const wrapped = ((degrees % 360) + 360) % 360;
  const quadrant = Math.floor(wrapped / 90);
  const radians = ((wrapped - quadrant * 90) * Math.PI) / 180;
  let cos = 1;
  let sin = 1;
  // Sum both series from their highest terms down (Horner's method). Twelve terms reach full precision.
  for (let power = 24; power > 0; power -= 2) {
    cos = 1 - (cos * radians * radians) / (power * (power - 1));
    sin = 1 - (sin * radians * radians) / (power * (power + 1));
  }
  sin *= radians;
  if (quadrant === 1) return [-sin, cos];
  if (quadrant === 2) return [-cos, -sin];
  if (quadrant === 3) return [sin, -cos];
  return [cos, sin];
}
