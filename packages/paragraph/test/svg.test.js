import { loadFont } from '@layout/font';
import { createCanvas } from '@napi-rs/canvas';
import { describe, expect, test } from 'vitest';
import { canvasMeasurer, createDocument, toSvg } from '../src/index.js';
import { dejavu, fontsource } from './fonts.js';
import { fixed, set } from './set.js';

const measurer = {
  ...fixed(10, { ascent: 8, descent: 2 }),
  outline: (text, { x, y, start, end }) => `M${x} ${y}h${text.slice(start, end).length}`,
};

test('draws each run at its place, in its colour', () => {
  const spans = [{ start: 3, end: 4, style: 'red' }];
  const layout = set('ab cd', { measurer, spans, width: 30 });
  const color = ({ style }) => style ?? 'black';
  expect(toSvg(layout, { width: 30, padding: 5, background: 'white', color })).toBe(
    `<svg xmlns="http://www.w3.org/2000/svg" width="40" height="30" viewBox="-5 -5 40 30" role="img">
<title>ab cd</title>
<rect x="-5" y="-5" width="40" height="30" fill="white"/>
<path fill="black" d="M0 8h2"/>
<path fill="red" d="M0 18h1"/>
<path fill="black" d="M10 18h1"/>
</svg>
`,
  );
});

test('grows to hold lines that stick out on either side', () => {
  const layout = set('abcd\nאבגד', { measurer, width: 30, overflow: 'keep' });
  expect(toSvg(layout, { width: 30 })).toContain('viewBox="-10 0 50 20"');
});

test('text and colours stay text', () => {
  const svg = toSvg(set('</title>&\0\ud800😀', { measurer }), { color: '"><b' });
  expect(svg).toContain('<title>&lt;/title&gt;&amp;\ufffd\ufffd😀</title>');
  expect(svg).toContain('fill="&quot;&gt;&lt;b"');
});

test('needs a measurer with outlines', () => {
  expect(() => toSvg(set('text'))).toThrow('measurers with outlines');
});

const font = await loadFont(dejavu(), { size: 20 });

test('defines each glyph once, whatever its size and colour', () => {
  const spans = [{ start: 2, end: 4, measurer: font.withSize(40), style: { color: 'red' } }];
  const svg = toSvg(set('abab', { measurer: font, spans }), { paint: (style) => style });
  expect([svg.match(/<path/g).length, svg.match(/<use/g).length]).toEqual([2, 4]);
});

test('grows to hold ink that leaves the lines', async () => {
  const nastaliq = await loadFont(fontsource('noto-nastaliq-urdu', 'arabic'), { size: 40 });
  const svg = toSvg(set('نستعلیق', { measurer: nastaliq, lineHeight: 10 }));
  const [, top, , height] = /viewBox="(.*?)"/.exec(svg)[1].split(' ').map(Number);
  expect(top).toBeLessThan(0);
  expect(height).toBeGreaterThan(40);
});

test('fragments of different texts share no IDs', () => {
  const [a, b] = ['a', 'b'].map((text) => toSvg(set(text, { measurer: font }), { fragment: true }));
  expect(a).toMatch(/^<g .*<\/g>\n$/s);
  expect(b).not.toContain(/ id="(.*?)"/.exec(a)[1]);
});

test('a link stays text, and one that would run a script is left out', () => {
  const withLink = (link) => toSvg(set('a', { measurer: font }), { paint: () => ({ link }) });
  expect(withLink('https://example.org/?a&"b')).toContain(
    'href="https://example.org/?a&amp;&quot;b"',
  );
  expect(withLink(' Java\nScript:alert(1)')).not.toContain('<a');
});

describe('the label holds only what is drawn', () => {
  const titleOf = (...args) => /<title>(.*)<\/title>/s.exec(toSvg(...args))[1];

  test('under maxLines', () => {
    expect(titleOf(set('Teaser\nSECRET', { measurer, maxLines: 1 }))).toBe('Teaser…');
    expect(titleOf(set('one SECRET', { measurer, width: 45, maxLines: 1 }))).toBe('one…');
    expect(titleOf(createDocument('a\nb\nSECRET', { measurer, width: 99, maxLines: 2 }))).toBe(
      'a\nb…',
    );
  });

  test('under a box', () => {
    const spans = [{ start: 2, end: 8, box: { width: 5, height: 5 } }];
    expect(titleOf(set('a SECRET b', { measurer, spans }))).toBe('a \ufffc b');
  });

  test('between lines that are not neighbours, in either order', () => {
    const layout = set('one SECRET two', { measurer, width: 60 });
    const [first, , last] = layout.lines;
    expect(titleOf(layout, { lines: [first, last] })).toBe('one\ntwo');
    expect(titleOf(layout, { lines: [last, first] })).toBe('two\none');
  });

  test('and reads as the source does, across breaks and directions', () => {
    const text = 'unbreakable אבג דה  words\n\nend';
    const options = { measurer, width: 70, align: 'justify', hyphenator: () => [2] };
    expect(titleOf(set(text, options))).toBe(text);
  });
});

describe('as text', () => {
  const textsOf = (svg) =>
    svg.match(/<text.*?<\/text>/g).map((element) => element.replace(/<.*?>/g, ''));

  test('each line is one element, in logical order and escaped', () => {
    const layout = set('<a> & אב 12 גד\tb\nc', { measurer: font, whitespace: 'preserve' });
    const svg = toSvg(layout, { text: true });
    expect(textsOf(svg)).toEqual(['&lt;a&gt; &amp; אב 12 גד\tb', 'c']);
    expect(svg).not.toMatch(/<path|role="img"/);
  });

  test('it has markers, hyphens and ellipses, and nothing that is left out', () => {
    const spans = [{ start: 0, end: 1, paragraph: { marker: '1.', inset: 30 } }];
    const options = { measurer: font, spans, width: 115, maxLines: 2 };
    const svg = toSvg(set('some\u00adthing\nSECRET', options), { text: true });
    expect(textsOf(svg)).toEqual(['1. some-', 'thing…']);
  });

  test("a canvas's font is named as its measurer has it", () => {
    const context = createCanvas(1, 1).getContext('2d');
    const layout = set('a', { measurer: canvasMeasurer(context, 'italic 700 12pt "A&B", serif') });
    expect(toSvg(layout)).toContain(
      `font-family="'A&amp;B', serif" font-size="16" font-weight="700" font-style="italic"`,
    );
    expect(() => toSvg(layout, { text: false })).toThrow('measurers with outlines');
  });

  test('200 tick labels take under 40 kB', () => {
    const labels = Array.from({ length: 200 }, (_, tick) =>
      toSvg(set(String(1250 * tick), { measurer: font }), { text: true, fragment: true }),
    );
    expect(labels[1]).toContain('font-family="DejaVu Sans" font-size="20"');
    expect(labels.join('').length).toBeLessThan(40_000);
  });
});
