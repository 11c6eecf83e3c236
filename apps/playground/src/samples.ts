import type { SpanSettings } from '@layout/paragraph';
import { FORMATS } from './formats.js';
import { pack, type RichText } from './rich-text.js';
import type { Style } from './settings.js';

/** A text to start from, with the settings that show it best. */
export interface Sample extends RichText {
  style?: Partial<Style>;
}

/** Joins parts of a text. Each is plain, or comes with the settings of its span. */
function joined(...parts: (string | [string, SpanSettings])[]): Required<RichText> {
  let text = '';
  const spans = parts.flatMap((part) => {
    const start = text.length;
    text += typeof part === 'string' ? part : part[0];
    return typeof part === 'string' ? [] : { ...part[1], start, end: text.length };
  });
  return { text, spans };
}

const { bold, italic, underline, chip, heading, quote, list } = FORMATS;

const MORNING = joined(
  '雨上がりの朝、',
  ['祖母', { ruby: 'そぼ' }],
  'は',
  ['縁側', { ruby: 'えんがわ' }],
  'で古い',
  ['硯', { ruby: 'すずり' }],
  'を洗っていた。庭の',
  ['紫陽花', { ruby: 'あじさい' }],
  'には、まだ',
  ['雫', { ruby: 'しずく' }],
  'が光っている。\n「コーヒーでも',
  ['淹', { ruby: 'い' }],
  'れようか」と声をかけると、祖母は笑ってうなずいた。ラジオからは Good Morning という歌が流れ、',
  ['燕', { ruby: 'つばめ' }],
  'が一羽、',
  ['軒先', { ruby: 'のきさき' }],
  'をかすめて飛んでいった。',
);

export const SAMPLES: Record<string, Sample> = {
  English: {
    text:
      'A greedy typesetter fills each line and never looks back. An optimal one considers the ' +
      'whole paragraph, and accepts a slightly looser line here to avoid an uncomfortably loose ' +
      'one there. Hyphenation multiplies the possibilities, and the difference is unmistakable ' +
      'in narrow, justified columns.',
    style: { fit: 'optimal', align: 'justify', hyphenation: 'en-us' },
  },
  'Rich text': {
    ...joined(
      ['A walk in the hills\n', { ...heading.inline, paragraph: heading.paragraph }],
      'Drag the picture, and the text flows round it. Select some words to make them ',
      ['bold', bold.inline],
      ' or ',
      ['italic', italic.inline],
      '. An underline ',
      ['skips the g and the y', underline.inline],
      ', and a mention of ',
      ['@Ada Lovelace', chip.inline],
      ' stays on one line.\n',
      ['Each paragraph has its own alignment, inset and room.\n', { paragraph: quote.paragraph }],
      ['Enter starts another item.\nEvery edit can be undone.', { paragraph: list.paragraph }],
    ),
    style: { picture: { x: 0, y: 80 } },
  },
  German: {
    text:
      'Die Silbentrennung ist im Deutschen unentbehrlich: Geschwindigkeitsbegrenzungen und ' +
      'Haftpflichtversicherungen hinterlassen sonst unübersehbare Löcher im Blocksatz.',
    style: { fit: 'optimal', align: 'justify', hyphenation: 'de' },
  },
  Hebrew: {
    text: 'הטקסט הזה נכתב מימין לשמאל, אבל המספר 2,048 והמילים Unicode Standard (גרסה 18) נכתבים משמאל לימין.',
  },
  Arabic: {
    text: 'تتصل الحروف العربية بعضها ببعض، ويتغير شكل الحرف حسب موضعه في الكلمة، بينما تُكتب الأرقام مثل 2048 من اليسار إلى اليمين.',
    style: { align: 'justify', kashida: true },
  },
  'Mixed directions': {
    text: 'The sign said שלום עולם 123 in Hebrew (and مرحبا بالعالم in Arabic). Walk through it with the arrow keys.',
  },
  Chinese: {
    text: '老师问：“你读过《论语》吗？”学生答：「读过（《学而》、《为政》）。」两个标点相遇时，中间的空白会收窄；句号、逗号和后括号不会出现在行首。',
    style: { align: 'justify' },
  },
  Japanese: {
    text: '日本語の文章には単語の間に空白がありません。両端を揃えるときは、文字と文字の間を少しずつ広げます。句読点が行頭に来ることはありません。',
    style: { align: 'justify' },
  },
  'Vertical text': {
    text: MORNING.text,
    // High lines leave room for the readings.
    spans: [
      { start: 0, end: MORNING.text.length, paragraph: { lineHeight: 40 } },
      ...MORNING.spans,
    ],
    style: { writingMode: 'vertical-rl', align: 'justify' },
  },
  Hindi: {
    text: 'हिन्दी देवनागरी लिपि में लिखी जाती है। क्ष, त्र और ज्ञ जैसे संयुक्त अक्षर कई वर्णों से बनते हैं, और छोटी इ की मात्रा व्यंजन से पहले दिखती है।',
  },
  Thai: {
    text: 'ภาษาไทยเขียนติดกันโดยไม่เว้นวรรคระหว่างคำ การตัดบรรทัดจึงต้องใช้พจนานุกรมเพื่อหาขอบเขตของคำ',
  },
  Emoji: {
    text: 'A family 👨‍👩‍👧‍👦, a flag 🇧🇷, a wave 👋🏽 and a keycap 7️⃣ are each one step for the caret, and one Backspace. 😀 ❤️ 🎉',
  },
  Whitespace: {
    text:
      'Runs   of spaces and\ttabs    keep their room unless you collapse them, and 10\u00a0km stays together.\n\n' +
      'A soft hy\u00adphen shows only at a break, and https://example.com/a/path stays whole.',
  },
};

const NAMES = new Map(Object.entries(SAMPLES).map(([name, sample]) => [pack(sample), name]));

/** The name of the sample that a packed text is, if it is one. */
export const sampleName = (packed: string): string | undefined => NAMES.get(packed);
