import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { createDocument } from '../src/index.js';
import { fixed, set } from './set.js';

const settings = fc.constantFrom(
  { style: { color: 'red' } },
  { style: { color: 'blue' } },
  { style: undefined },
  { font: { weight: 700 } },
  { font: { italic: true }, style: 1 },
  { font: { weight: undefined } },
  { font: undefined },
  { padding: 1, style: 'chip', keepTogether: true },
  { keepTogether: true },
  { padding: undefined },
  { paragraph: { direction: 'rtl' }, style: 2 },
  { paragraph: { align: 'end' } },
  { paragraph: { inset: 1 } },
  { paragraph: { marker: '1.', inset: 3, tag: 'LI' } },
  { paragraph: { marker: undefined, tag: 'H1', lineSpacing: 2 } },
  { lineSpacing: 1.5 },
  { ruby: 'reading' },
  { ruby: undefined },
  { paragraph: { tabStops: [{ at: 3 }, { at: 12, align: 'end', leader: '.' }] } },
  { paragraph: undefined },
);
const typed = fc
  .array(fc.constantFrom('a', 'bc', ' ', '\n', 'אב', '\t', '.'), { maxLength: 4 })
  .map((parts) => parts.join(''));
const step = fc.record({
  kind: fc.constantFrom('type', 'paste', 'format', 'format'),
  at: fc.nat(),
  length: fc.nat(7),
  typed,
  settings,
});

/** Each character's properties, and the spans that are one thing. */
function stylesOf({ text, spans }) {
  const merge = (under, over) => ({ ...under, ...JSON.parse(JSON.stringify(over ?? {})) });
  const characters = Array.from(text, (_, at) =>
    spans
      .filter(({ start, end }) => start <= at && at < end)
      .reduce(
        (all, span) => ({
          ...merge(all, span),
          start: 0,
          end: 0,
          font: merge(all.font, span.font),
          paragraph: merge(all.paragraph, span.paragraph),
        }),
        { start: 0, end: 0, font: {}, paragraph: {} },
      ),
  );
  const chips = spans.filter(({ padding }) => padding).map(({ start, end }) => `${start}-${end}`);
  const atEnd = spans.filter(({ start }) => start === text.length);
  const emptyLast = atEnd.reduce((all, { paragraph }) => merge(all, paragraph), {});
  return { text, characters, emptyLast, chips: chips.sort() };
}

function make(document, { kind, at, length, typed, settings }) {
  const start = at % (document.text.length + 1);
  const span = { start, end: Math.min(start + length, document.text.length) };
  if (kind === 'format') return document.format(span, settings);
  return document.replace(
    span,
    typed,
    kind === 'paste' ? [{ ...settings, start: 0, end: typed.length }] : undefined,
  );
}

test('after any changes a document equals a new one, and its edits undo and redo them', () => {
  fc.assert(
    fc.property(
      fc.array(step, { maxLength: 12, size: 'max' }),
      fc.constantFrom(undefined, fixed(1)),
      fc.constantFrom(
        {},
        { lineSpacing: 3 },
        { exclude: [{ x: 0, y: 1, width: 3, height: 2 }] },
        { maxLines: 3, ellipsisAt: 'middle' },
        { align: 'justify', hangingPunctuation: true },
      ),
      (steps, measurer, layout) => {
        const options = { measurer, width: 8, ...layout };
        const document = createDocument('one two\nthree four five', options);
        const expectFresh = () =>
          expect(document.linesBetween(-Infinity, Infinity)).toEqual(
            set(document.text, { ...options, spans: document.spans }).lines,
          );
        const states = [stylesOf(document)];
        const stored = (edit) => JSON.parse(JSON.stringify(edit));
        const undos = steps.map((each) => {
          const undo = stored(make(document, each));
          expectFresh();
          states.push(stylesOf(document));
          return undo;
        });
        const redos = undos.toReversed().map((undo, count) => {
          const redo = stored(document.apply(undo));
          expect(stylesOf(document)).toEqual(states.at(-2 - count));
          return redo;
        });
        expectFresh();
        expect(document.spans).toEqual([]);
        for (const redo of redos.toReversed()) document.apply(redo);
        expect(stylesOf(document)).toEqual(states.at(-1));
      },
    ),
  );
});

test('typed text gets the format that was foretold, and its paragraph keeps its style', () => {
  fc.assert(
    fc.property(
      fc.array(step, { maxLength: 8 }),
      fc.nat(),
      fc.constantFrom('x', '\n'),
      (steps, at, key) => {
        const document = createDocument('one\ntwo\n', { width: 8 });
        for (const each of steps) make(document, each);
        const start = at % (document.text.length + 1);
        const foretold = document.formatOf({ start, end: start });
        document.replace({ start, end: start }, key);
        expect(document.formatOf({ start, end: start + 1 })).toEqual(foretold);
        expect(document.formatOf({ start: start + 1, end: start + 1 }).paragraph).toEqual(
          foretold.paragraph,
        );
      },
    ),
  );
});

test('equal neighbours merge, and a format keeps the members that it does not name', () => {
  const document = createDocument('abcdef', { width: 9 });
  for (const start of [0, 4, 2])
    document.format({ start, end: start + 2 }, { font: { weight: 700 } });
  expect(document.spans).toEqual([{ start: 0, end: 6, font: { weight: 700 } }]);
  document.format({ start: 0, end: 6 }, { font: { italic: true } });
  document.format({ start: 0, end: 6 }, { font: { weight: undefined } });
  expect(document.spans).toEqual([{ start: 0, end: 6, font: { italic: true } }]);
});

test('pasted text has its own spans and no others, and two mentions stay two', () => {
  const document = createDocument('ab', { width: 9, spans: [{ start: 0, end: 2, style: 'old' }] });
  const mention = { start: 0, end: 1, keepTogether: true };
  for (const at of [1, 2]) document.replace({ start: at, end: at }, '@', [mention]);
  expect(document.spans.map(({ start, style }) => [start, style])).toEqual([
    [0, 'old'],
    [3, 'old'],
    [1, undefined],
    [2, undefined],
  ]);
});

test('a paragraph style goes to the paragraph of the caret, and only that is measured again', () => {
  const measure = vi.fn(fixed(1).measure);
  const document = createDocument('one\ntwo\nthree\nfour', { width: 9, measurer: { measure } });
  measure.mockClear();
  document.format({ start: 5, end: 5 }, { paragraph: { align: 'end' } });
  expect(document.linesBetween(0, 9).map(({ x }) => x)).toEqual([0, 6, 0, 0]);
  expect(measure.mock.calls.map(([text]) => text)).not.toContain('one\n');
});

test('a bad change is refused, and changes nothing', () => {
  const document = createDocument('ab', { width: 9 });
  const all = { start: 0, end: 2 };
  expect(() => document.format(all, { padding: -1 })).toThrow('padding');
  expect(() => document.replace(all, 'x', [{ start: 0, end: 2 }])).toThrow('spans[0].end');
  expect(() => document.apply({ ...all, text: '' })).toThrow('edit.styles');
  expect([document.text, document.spans]).toEqual(['ab', []]);
});

test("a paste keeps its paragraph's style, and the chip that it is in", () => {
  const spans = [
    { start: 0, end: 3, paragraph: { align: 'end' } },
    { start: 0, end: 3, keepTogether: true },
  ];
  const document = createDocument('abc', { width: 9, spans });
  document.replace({ start: 1, end: 1 }, 'x', []);
  document.replace({ start: 0, end: 0 }, '@', [{ start: 0, end: 1, style: 'mention' }]);
  expect(document.linesBetween(0, 1)[0].x).toBe(4);
  expect(document.spans.filter((span) => span.keepTogether)).toMatchObject([{ start: 1, end: 5 }]);
});

test('a style may refer to itself', () => {
  const document = createDocument('ab', { width: 9 });
  for (const start of [0, 1]) {
    const style = {};
    document.format({ start, end: start + 1 }, { style: Object.assign(style, { style }) });
  }
  expect(document.spans).toHaveLength(2);
});

test('a span of several properties is one again when a part gets its own back', () => {
  const spans = [{ start: 0, end: 9, style: 'a', font: { size: 3, weight: 700 } }];
  const document = createDocument('abcdefghi', { width: 9, spans });
  for (const start of [1, 5]) {
    for (const settings of [
      { font: { weight: undefined } },
      { font: { weight: 700 } },
      { style: 'b' },
      { style: 'a' },
    ])
      document.format({ start, end: start + 2 }, settings);
  }
  expect(document.spans).toEqual(spans);
});

test('a paragraph that is pasted before a heading has only its own style', () => {
  const spans = [{ start: 0, end: 4, paragraph: { tag: 'H1' } }];
  const document = createDocument('Head', { width: 9, spans });
  document.replace({ start: 0, end: 0 }, 'x\n', [{ start: 0, end: 2, paragraph: { inset: 2 } }]);
  expect(document.linesBetween(0, 9).map(({ paragraph }) => paragraph)).toEqual([
    { inset: 2 },
    { tag: 'H1' },
  ]);
});

test('setLayout refuses an option that needs the text prepared again', () => {
  expect(() => createDocument('a', { width: 9 }).setLayout({ direction: 'rtl' })).toThrow(
    'direction',
  );
});
