// Compares a font's shaper with HarfBuzz called once for each whole item, with nothing remembered.
import * as harfbuzz from 'harfbuzzjs';
import { expect } from 'vitest';
import { ShapingEngine } from '../src/engine.js';
import * as ourHarfBuzz from '../src/harfbuzz/index.js';
import { Glyph } from '../src/glyphs.js';
import { loadFont } from '../src/index.js';

/** Gives a function that returns the same numbers from 0 up to a limit for the same seed. */
export function seeded(salt) {
  let state = Number(process.env.FUZZ_SEED ?? 14);
  for (const character of String(salt)) state = Math.imul(state, 31) + character.codePointAt(0);
  const below = (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
  const pick = (list) => list[below(list.length)];
  const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
  return { below, pick, times };
}

const buffer = new harfbuzz.Buffer();
const bareFaces = new WeakMap();

export function bareFace({ bytes, index }) {
  if (!bareFaces.has(bytes)) bareFaces.set(bytes, { blob: new harfbuzz.Blob(bytes) });
  const faces = bareFaces.get(bytes);
  return (faces[index] ??= new harfbuzz.Face(faces.blob, index));
}

/** The glyphs of some items in logical order, and the offsets where a cut is safe. */
function shapeBare(font, text, items, { direction, featuresOf, language, shapeWhole }) {
  const glyphs = [];
  const safe = [];
  for (const item of items) {
    const { start, end, script, face } = item;
    const isRtl = (direction ?? script?.direction) === 'rtl';
    buffer.reset();
    buffer.addText(text, start, end - start);
    buffer.setDirection(isRtl ? harfbuzz.Direction.RTL : harfbuzz.Direction.LTR);
    if (script?.code) buffer.setScript(script.code);
    if (language) buffer.setLanguage(language);
    buffer.guessSegmentProperties();
    harfbuzz.shape(font, buffer, featuresOf(script));
    const positions = buffer.getGlyphPositions();
    let shaped = buffer.getGlyphInfos().map((info, index) => [info, positions[index]]);
    if (isRtl) shaped.reverse();
    const hasBox = shaped.some(([{ codepoint }]) => codepoint === 0);
    if (hasBox || item.isUpright || !face.tables.has('GPOS') || face.oldKerning.length > 0) {
      shaped = shapeWhole(text, item, isRtl ? 'rtl' : 'ltr');
    }
    safe.push(start);
    for (const [{ codepoint, cluster, flags }, place] of shaped) {
      glyphs.push(`${codepoint}@${cluster} ${place.xAdvance} ${place.xOffset},${place.yOffset}`);
      if (!(flags & harfbuzz.GlyphFlag.UNSAFE_TO_BREAK) && safe.at(-1) !== cluster)
        safe.push(cluster);
    }
  }
  return { glyphs, safe, widths: [] };
}

/** What we add to bare HarfBuzz is compared with hb-shape elsewhere. Here it serves with no cache. */
function wholeItemShaper(settings, isSpaced) {
  const engine = new ShapingEngine(ourHarfBuzz, { features: {}, ...settings });
  return (text, item, direction) => {
    const plan = { ...item, direction, isSpaced: isSpaced && !item.script?.joins };
    const { rows } = engine.shape(text, item, plan);
    return Array.from({ length: rows.length / Glyph.Size }, (_, index) => {
      const row = rows.subarray(index * Glyph.Size);
      return [
        { codepoint: row[Glyph.Id], cluster: row[Glyph.Cluster], flags: row[Glyph.IsUnsafe] },
        { xAdvance: row[Glyph.Advance], xOffset: row[Glyph.XOffset], yOffset: row[Glyph.YOffset] },
      ];
    });
  };
}

/** The same from a shaped text, and the clusters whose units' advances miss their glyphs' sum. */
function read(shaped, unitsPerEm) {
  const { start, end } = shaped;
  const glyphs = shaped.glyphs(start, end);
  const unsafe = new Uint8Array(end);
  const advances = new Float64Array(end);
  shaped.markUnsafe(unsafe);
  shaped.writeAdvances(unitsPerEm, advances, 0);
  const widths = [];
  let surplus = 0;
  glyphs.forEach(({ cluster, advance }, index) => {
    const next = glyphs[index + 1]?.cluster ?? end;
    surplus += advances.subarray(cluster, next).reduce((sum, each) => sum + each, -advance);
    if (next > cluster && Math.abs(surplus) > 1e-6) widths.push(cluster);
  });
  return {
    glyphs: glyphs.map((g) => `${g.id}@${g.cluster} ${g.advance} ${g.xOffset},${g.yOffset}`),
    safe: [...unsafe.keys()].filter((offset) => offset >= start && !unsafe[offset]),
    widths,
  };
}

/** Shapes each text with cold caches and then with warm ones, and a part of each again. */
export async function expectBareResults(source, texts, options = {}) {
  const { direction, isSpaced = false, isVertical = false, ...settings } = options;
  const horizontal = (await loadFont(source, settings)).shaping.shaper;
  const shaper = isVertical ? horizontal.vertical() : horizontal;
  const [face] = shaper.faces;
  const font = new harfbuzz.Font(bareFace(face));
  font.setVariations(
    Object.entries({ opsz: 16, ...settings.variations }).map(
      (axis) => new harfbuzz.Variation(...axis),
    ),
  );
  const featuresOf = (script) =>
    Object.entries({
      ...(isSpaced && !script?.joins && { liga: 0, clig: 0, calt: 0 }),
      ...settings.features,
    }).map(([tag, value]) => new harfbuzz.Feature(tag, Number(value)));
  const shapeWhole = wholeItemShaper(settings, isSpaced);
  const bare = (text, { items }) =>
    shapeBare(font, text, items, {
      direction,
      featuresOf,
      language: settings.language,
      shapeWhole,
    });
  const shape = (text) => shaper.shape(text, { start: 0, end: text.length }, direction, isSpaced);
  const check = (text, shaped, wanted = bare(text, shaped)) => {
    const found = read(shaped, face.unitsPerEm);
    // Comparing strings is much quicker, so `expect` only explains a difference.
    if (JSON.stringify(found) !== JSON.stringify(wanted)) {
      const { start, end } = shaped;
      expect(found, JSON.stringify({ text, start, end, options })).toEqual(wanted);
    }
    return wanted;
  };

  const { below } = seeded('parts');
  const cold = texts.map((text) => check(text, shape(text)));
  texts.forEach((text, index) => {
    const shaped = shape(text);
    check(text, shaped, cold[index]);
    const { glyphs } = cold[index];
    const clusterOf = (glyph) => Number(glyphs[glyph]?.match(/@(\d+)/)[1] ?? text.length);
    const first = below(glyphs.length);
    const [start, end] = [clusterOf(first), clusterOf(first + 1 + below(24))];
    if (start < end) check(text, shaped.reshape(start, end));
  });
}
