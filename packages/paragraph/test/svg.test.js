import { expect, test } from 'vitest';
import { toSvg } from '../src/index.js';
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
