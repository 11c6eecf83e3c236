import { Writable } from 'node:stream';
import { loadFont } from '@layout/font';
import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs';
import PDFDocument from 'pdfkit';
import { describe, expect, test } from 'vitest';
import { writeText } from '../dist/index.js';
import { DEJAVU, set, writePdf } from './write-pdf.js';

const measurer = await loadFont(DEJAVU, { size: 10 });
/** It has room for five lines, from y = 50. */
const PAGE = { size: [300, 200], margin: 50 };
const write = (document, text, options) =>
  writeText(document, text, { measurer, lineHeight: 20, ...options });
const numbered = (count, separator = '\n') =>
  Array.from({ length: count }, (_, at) => `w${at}`).join(separator);
const styled = (text, part, settings) => ({
  start: text.indexOf(part),
  end: text.indexOf(part) + part.length,
  ...settings,
});
const heading = { spans: [{ start: 0, end: 1, paragraph: { keepWithNext: true } }] };

async function eachPage(draw, options, read) {
  const data = new Uint8Array(await writePdf(draw, { ...PAGE, ...options }));
  const pdf = await getDocument({ data, verbosity: 0 }).promise;
  const pages = [];
  for (let number = 1; number <= pdf.numPages; number++)
    pages.push(await read(await pdf.getPage(number)));
  await pdf.destroy();
  return pages;
}

/** By page: each line's text, its x, and the top of the row of 20 points that its baseline is in. */
const placesOf = (draw, options) =>
  eachPage(draw, options, async (page) =>
    (await page.getTextContent()).items
      .filter(({ str }) => str.trim())
      .map(({ str, transform: [, , , , x, y] }) => [
        str,
        Math.round(x),
        10 + 20 * Math.floor((190 - y) / 20),
      ]),
  );
const linesOf = async (draw) => (await placesOf(draw)).map((page) => page.map(([text]) => text));

/** By page: its structure, as `P(text Link(text @))`. The `@` is an annotation. */
const structureOf = (draw) =>
  eachPage(draw, { tagged: true }, async (page) => {
    const texts = {};
    let current;
    for (const { type, id, str } of (await page.getTextContent({ includeMarkedContent: true }))
      .items) {
      if (id) texts[(current = id)] = '';
      else if (type === 'beginMarkedContent') current = undefined;
      else if (str && current) texts[current] += str;
    }
    const show = ({ role, alt, children, type, id }) => {
      if (role)
        return `${role}${alt ? `[${alt}]` : ''}(${children.map(show).filter(Boolean).join(' ')})`;
      return type === 'content' ? texts[id].trim() : '@';
    };
    return (await page.getStructTree()).children.map(show).join(' ');
  });

describe('the flow', () => {
  test("goes on from PDFKit's text, adds pages, and leaves the position under its last line", async () => {
    const pages = await placesOf(async (document) => {
      document.text('before').y = 90;
      await write(document, `${numbered(4)}\n`);
      expect([document.x, document.y]).toEqual([50, 70]);
      await write(document, '');
      document.text('after');
    });
    expect(pages.map((page) => page.join(' '))).toEqual([
      'before,50,50 w0,50,90 w1,50,110 w2,50,130',
      'w3,50,50 after,50,70',
    ]);
  });

  test('goes on in its column from call to call, and other columns start under all of them', async () => {
    const [page] = await placesOf(async (document) => {
      await write(document, numbered(6), { columns: 2, columnGap: 20 });
      expect([document.x, document.y]).toEqual([160, 70]);
      await write(document, 'more', { columns: 2, columnGap: 20 });
      document.page.margins.bottom = 0;
      await write(document, 'wide');
    });
    expect(page.slice(4).join(' ')).toBe('w4,50,130 w5,160,50 more,160,70 wide,50,150');
  });

  test('has its first column on the right for right-to-left text', async () => {
    const [page] = await placesOf((document) => write(document, 'א\n'.repeat(6), { columns: 2 }));
    expect(page.map(([, x]) => x > 150)).toEqual([true, true, true, true, true, false]);
  });

  test('respects a header that a pageAdded handler writes', async () => {
    const pages = await placesOf(async (document) => {
      document.on('pageAdded', () => {
        write(document, 'foot', { y: 170 });
        write(document, 'head', { x: 10, y: 50 });
      });
      await write(document, numbered(7));
    });
    expect(pages[1].join(' ')).toBe('foot,50,170 head,10,50 w5,50,70 w6,50,90');
  });

  test('leaves no orphan under earlier content, and no widow', async () => {
    const counts = async (y, count) =>
      (await linesOf((document) => write(document, numbered(count, ' '), { y, width: 25 }))).map(
        ({ length }) => length,
      );
    expect([await counts(130, 4), await counts(50, 6)]).toEqual([
      [0, 4],
      [4, 2],
    ]);
  });

  test.each([50, 70, 90, 110, 130])(
    'keeps a heading at %i with the text of the next call',
    async (y) => {
      const pages = await linesOf(async (document) => {
        await write(document, 'H', { ...heading, y });
        await write(document, numbered(3, ' '), { width: 25 });
      });
      expect(pages).toEqual([...(y > 70 ? [[]] : []), ['H', 'w0', 'w1', 'w2']]);
    },
  );

  test('starts a page at a form feed', async () => {
    expect(await linesOf((document) => write(document, '\fa\n\f\nb\f\fc', { columns: 2 }))).toEqual(
      [['a'], ['b'], [], ['c']],
    );
  });

  test('counts maxLines over pages', async () => {
    const pages = await linesOf((document) =>
      write(document, `a\f${numbered(9)}\fz`, { maxLines: 3 }),
    );
    expect(pages.map((page) => page.join(''))).toEqual(['a', 'w0w1…']);
  });

  test('sets a long text as one layout would, with the offsets of the whole', async () => {
    const text = Array.from(
      { length: 60 },
      (_, at) => `${numbered(50, ' ')} \ufffc${at % 7 ? '' : '\n'}`,
    ).join('\n');
    const boxes = [...text.matchAll(/\ufffc/g)].map(({ index }) => ({
      start: index,
      end: index + 1,
      box: { width: 9, height: 8 },
    }));
    const spans = [
      ...boxes,
      {
        start: 500,
        end: 11_000,
        font: { size: 7 },
        paragraph: { inset: 9, spaceBefore: 3, spaceAfter: 2 },
      },
    ];
    const { lines, height } = set(text, measurer, { spans, width: 200, lineHeight: 20 });
    const expected = lines.flatMap(({ runs, baseline }) =>
      runs
        .filter(({ kind }) => kind === 'box')
        .map(({ start, x }) => [start, 50 + x, 42 + baseline].map((each) => expect.closeTo(each))),
    );
    const document = new PDFDocument({ ...PAGE, size: [300, 14_000] });
    const found = [];
    await write(document, text, {
      spans,
      onBox: ({ start }, { x, y }) => found.push([start, x, y]),
    });
    expect([found.length, found, document.y]).toEqual([60, expected, expect.closeTo(50 + height)]);
  });

  test('reports a box while its page is current, and waits for the answer', async () => {
    const document = new PDFDocument(PAGE);
    const seen = [];
    document.on('pageAdded', () => seen.push('page'));
    const spans = [0, 2].map((start) => ({
      start,
      end: start + 1,
      box: { width: 30, height: 80 },
    }));
    await write(document, 'a\nb', {
      spans,
      async onBox(_, rect) {
        await new Promise((resolve) => setTimeout(resolve));
        seen.push(rect);
      },
    });
    const rect = { x: 50, y: 50, width: 30, height: 80 };
    expect(seen).toEqual([rect, 'page', rect]);
  });

  test('lets a stream take the pages as they are done', async () => {
    const document = new PDFDocument({ ...PAGE, compress: false });
    document.pipe(new Writable({ write: (_, __, done) => done() }));
    let most = 0;
    document.on('pageAdded', () => (most = Math.max(most, document.readableLength)));
    await write(document, numbered(1500));
    expect(most).toBeLessThan(40_000);
  });
});

describe('errors', () => {
  test('calls that overlap run in order on one page, and are refused over a page break', async () => {
    const pages = await linesOf(async (document) => {
      const calls = [write(document, 'a'), write(document, numbered(5))];
      await expect(write(document, 'lost')).rejects.toThrow('await each call');
      await Promise.all(calls);
      await write(document, 'z');
    });
    expect(pages.flat().join(' ')).toBe('a w0 w1 w2 w3 w4 z');
  });

  test('a document that ends under a call', async () => {
    const document = new PDFDocument(PAGE);
    const call = write(document, numbered(9));
    document.end();
    await expect(call).rejects.toThrow('has ended');
  });

  const long = numbered(2000);
  const last = (settings) => ({
    spans: [
      { start: 0, end: 1 },
      { start: 9000, end: 9001, ...settings },
    ],
  });
  test.each([
    [{ measurer: undefined }, 'measurer'],
    [{ x: NaN }, 'x must'],
    [{ x: 260 }, 'no room'],
    [{ columns: 1.5 }, 'columns'],
    [{ columns: 20 }, 'no room'],
    [{ columnGap: -1 }, 'columnGap'],
    [{ widows: -1 }, 'widows'],
    [{ maxLines: 0 }, 'maxLines'],
    [{ onBox: 1 }, 'onBox'],
    [{ align: 'middle' }, 'align'],
    [last({ end: 1e6 }), 'spans[1]'],
    [last({ font: { size: -1 } }), 'spans[1].font.size'],
    [last({ paragraph: { tag: 'h1 /S' } }), 'spans[1].paragraph.tag'],
  ])('a bad option is named, and nothing is drawn (%#)', async (options, message) => {
    const draw = async (document) => {
      await expect(write(document, long, options)).rejects.toThrow(message);
      await write(document, 'next');
    };
    expect(await structureOf(draw)).toEqual(['Document(P(next))']);
  });
});

describe('tags', () => {
  test('name paragraphs, lists and links, and leave out empty lines and decoration', async () => {
    const text = 'Title\n\none\ninner\ntwo\nsee this now';
    const spans = [
      styled(text, 'Title', { paragraph: { tag: 'H1', marker: '1.' } }),
      styled(text, 'one\ninner\ntwo', { paragraph: { marker: '•', inset: 10 } }),
      styled(text, 'inner', { paragraph: { inset: 20 } }),
      styled(text, 'this', {
        style: { link: 'https://example.org/', underline: true, background: 'pink' },
      }),
    ];
    expect(
      await structureOf((document) =>
        write(document, text, { spans, lineHeight: 12, paint: (style) => style }),
      ),
    ).toEqual([
      'Document(H1(Lbl(1.) Title) L(LI(Lbl(•) LBody(one L(LI(Lbl(•) LBody(inner))))) LI(Lbl(•) LBody(two))) P(see Link(this @) now))',
    ]);
  });

  test('leave out the leader of a tab stop, which is not copied either', async () => {
    const draw = (document) =>
      write(document, 'One\t12', {
        whitespace: 'preserve',
        tabStops: [{ at: 200, align: 'end', leader: '.' }],
      });
    expect((await structureOf(draw))[0]).toMatch(/^Document\(P\(One\s+12\)\)$/);
    expect((await linesOf(draw)).join('')).not.toContain('.');
  });

  test('are in the order of the text, not of the line', async () => {
    const [page] = await structureOf((document) => write(document, 'אב one גד two הו'));
    expect(page).toBe('Document(P(אב one גד two הו))');
  });

  test('make one element of a paragraph, or of a link, that crosses pages', async () => {
    const text = numbered(9, ' ');
    const options = {
      width: 25,
      spans: [styled(text, 'w4 w5', { style: { link: '#a' } })],
      paint: (style) => style,
    };
    const pdf = String(
      await writePdf((document) => write(document, text, options), { ...PAGE, tagged: true }),
    );
    expect(
      [/\/Type \/Page\n/g, /\/S \/P\n/g, /\/S \/Link\n/g, /\/OBJR/g].map(
        (each) => pdf.match(each).length,
      ),
    ).toEqual([2, 1, 1, 2]);
  });

  test("go on with a list in the next call, and keep their place among the caller's", async () => {
    const item = { spans: [{ start: 0, end: 1, paragraph: { marker: '-', inset: 9 } }] };
    const [page] = await structureOf(async (document) => {
      await write(document, 'a', item);
      await write(document, 'b', item);
      const section = document.struct('Sect');
      document.addStructure(section);
      await write(document, 'c', { structParent: section });
      section.add(document.struct('Note', [document.markStructureContent('Note')]));
      await write(document, 'd');
      document.endMarkedContent();
      await write(document, 'e');
    });
    expect(page).toBe(
      'Document(L(LI(Lbl(-) LBody(a)) LI(Lbl(-) LBody(b)))) Sect(P(c) Note(d)) Part(P(e))',
    );
  });

  test('describe a box by the text that it stands for, and leave out a header', async () => {
    const text = '\fa logo b \ufffc';
    const spans = ['logo', '\ufffc'].map((part) =>
      styled(text, part, { box: { width: 9, height: 9 } }),
    );
    const pages = await structureOf(async (document) => {
      document.on('pageAdded', () => write(document, 'head'));
      await write(document, 'first');
      await write(document, text, {
        spans,
        onBox: (_, { x, y }) => document.rect(x, y, 9, 9).fill(),
      });
    });
    expect(pages[1]).toBe('Document(P(a Figure[logo]() b))');
  });
});

describe('vertical text', () => {
  const down = (document, text, options) =>
    write(document, text, { writingMode: 'vertical-rl', ...options });
  /** By page: each line's text, the right edge of the 20 points that it is in, and its top. */
  const linesOf = (draw) =>
    eachPage(draw, {}, async (page) =>
      (await page.getTextContent()).items
        .filter(({ str }) => str.trim())
        .map(({ str, transform: [, , , , x, y] }) => [
          str,
          20 * Math.ceil((x - 10) / 20) + 10,
          Math.round(200 - y),
        ]),
    );

  test('runs from the right margin to the left, and onto new pages', async () => {
    const [first, second] = await linesOf((document) => down(document, numbered(11)));
    expect([first[0], first[1], first[9], second]).toEqual([
      ['w0', 250, 50],
      ['w1', 230, 50],
      ['w9', 70, 50],
      [['w10', 250, 50]],
    ]);
  });

  test('goes on beside the last call, and leaves the position under its lines', async () => {
    const pages = await linesOf(async (document) => {
      await down(document, 'a', { width: 40 });
      await down(document, 'b', { width: 40 });
      expect([document.x, document.y]).toEqual([50, 90]);
      document.y += 10;
      await down(document, 'c', { x: 150 });
    });
    expect(pages).toEqual([
      [
        ['a', 250, 50],
        ['b', 230, 50],
        ['c', 150, 100],
      ],
    ]);
  });

  test('has its columns under each other', async () => {
    const [page] = await linesOf((document) =>
      down(document, numbered(11), { columns: 2, columnGap: 20 }),
    );
    expect(page.at(-1)).toEqual(['w10', 250, 110]);
  });

  test('reports a box on the page', async () => {
    const rects = [];
    const spans = [{ start: 0, end: 1, box: { width: 30, height: 10 } }];
    await linesOf((document) =>
      down(document, '\ufffc', { spans, onBox: (_, rect) => rects.push(rect) }),
    );
    expect(rects).toEqual([{ x: expect.closeTo(235, 6), y: 50, width: 10, height: 30 }]);
  });
});

describe('text beside the flow', () => {
  const textsOf = async (draw, options) =>
    (await placesOf(draw, options)).map((page) => page.map(([text]) => text).join(' '));

  test('a handler that awaits has all its text on its own page', async () => {
    const pages = await textsOf(async (document) => {
      let number = 1;
      document.on('pageAdded', async () => {
        await write(document, 'Title', { y: 10 });
        await write(document, `p${++number}`, { y: 30 });
        document.y = 90;
      });
      await write(document, numbered(10));
    });
    expect(pages.slice(1)).toEqual(['Title p2 w5 w6 w7', 'Title p3 w8 w9']);
  });

  test.each([160, 140])('a footer at %i adds no page, whoever adds its own', async (y) => {
    const draw = async (document) => {
      document.on('pageAdded', () => {
        document.markContent('Artifact');
        write(document, 'foot', { y });
        document.endMarkedContent().y = 50;
      });
      await write(document.addPage(), numbered(6));
    };
    expect(await textsOf(draw, { autoFirstPage: false })).toEqual([
      'foot w0 w1 w2 w3 w4',
      'foot w5',
    ]);
  });

  test('text in the bottom margin stays there if it fits', async () => {
    expect(await textsOf((document) => write(document, 'a', { y: 160 }))).toEqual(['a']);
    expect(await textsOf((document) => write(document, 'a\nb\nc', { y: 160 }))).toEqual([
      '',
      'a b c',
    ]);
  });

  test('onBox may await its own calls', async () => {
    const spans = [{ start: 0, end: 1, box: { width: 60, height: 40 } }];
    const pages = await textsOf((document) =>
      write(document, '\ufffc\nafter', {
        spans,
        async onBox(_, { x, y }) {
          await write(document, 'one', { x, y });
          await write(document, 'two', { x, y: y + 20 });
        },
      }),
    );
    expect(pages).toEqual(['after one two']);
  });
});

test("columns keep their place after PDFKit's own text has crossed a page", async () => {
  const pages = await placesOf(async (document) => {
    await write(document, numbered(9), { columns: 2 });
    document.text(numbered(3));
    await write(document, 'next', { columns: 2 });
  });
  expect(pages[1].at(-1).slice(0, 2)).toEqual(['next', 50]);
});

test('a line end alone is an empty line', async () => {
  await writePdf(async (document) => {
    await write(document, '\n');
    expect(document.y).toBe(70);
  }, PAGE);
});

test('the number of a right-to-left marker is not turned round', async () => {
  const spans = [{ start: 0, end: 1, paragraph: { marker: '3.14', inset: 40 } }];
  const [page] = await placesOf((document) => write(document, 'שלום', { spans }));
  expect(page.map(([text]) => text).join(' ')).toContain('3.14');
});

test("an option of PDFKit's text is refused, with ours for it", async () => {
  await expect(write(new PDFDocument(), 'a', { lineGap: 4 })).rejects.toThrow('lineSpacing');
});

test.each([
  [undefined, 'A long caption with a secret'],
  [1, 'A long caption'],
])('a figure with maxLines %s is described by what it shows', async (maxLines, alt) => {
  const spans = [{ start: 0, end: 1, paragraph: { tag: 'Figure' } }];
  const options = { spans, width: 74, maxLines, ellipsis: '' };
  const pdf = await writePdf(
    (document) => write(document, 'A long caption with a secret', options),
    { tagged: true },
  );
  expect(pdf.toString('latin1')).toContain(`/Alt (${alt})`);
});

test('a reading over the end of a paragraph is drawn once, however long the text is', async () => {
  const text = `${'a '.repeat(2100)}b\nc`;
  const spans = [{ start: text.length - 3, end: text.length, ruby: 'x' }];
  const pdf = await writePdf((document) => write(document, text, { spans }), { compress: false });
  expect(pdf.toString('latin1').match(/ Do Q/g)).toHaveLength(1);
});
