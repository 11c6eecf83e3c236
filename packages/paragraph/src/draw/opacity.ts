/** The alpha of `#rgba` or `#rrggbbaa`, of `rgba(r, g, b, a)` or `hsla(…)`, and of any `name(… / a)`. */
const HEX = /^(#[\da-f]{3})([\da-f])$|^(#[\da-f]{6})([\da-f]{2})$/i;
const FUNCTION =
  /^([a-z]+\((?:[^,()]+,[^,()]+,[^,()]+(?=,)|[^,/()]+(?=\/)))[,/]\s*([\d.]+)(%?)\s*\)$/i;

/** A CSS colour as an opaque one and an opacity. One that does not state its opacity stays as it is. */
export function splitOpacity(color: string): [opaque: string, opacity: number] {
  const hex = HEX.exec(color.trim());
  if (hex) return [hex[1] ?? hex[3], parseInt(hex[4] ?? hex[2].repeat(2), 16) / 255];
  const [, start, alpha, percent] = FUNCTION.exec(color.trim()) ?? [];
  const opacity = Number(alpha) / (percent ? 100 : 1);
  return opacity < 1 ? [`${start.trimEnd().replace(/^(rgb|hsl)a/i, '$1')})`, opacity] : [color, 1];
}
