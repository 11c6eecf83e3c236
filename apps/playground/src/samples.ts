import type { Style } from './settings.js';

/** A text to start from, with the settings that show it best. */
export interface Sample extends Partial<Style> {
  text: string;
}

export const SAMPLES: Record<string, Sample> = {
  English: {
    text:
      'A greedy typesetter fills each line and never looks back. An optimal one considers the ' +
      'whole paragraph, and accepts a slightly looser line here to avoid an uncomfortably loose ' +
      'one there. Hyphenation multiplies the possibilities, and the difference is unmistakable ' +
      'in narrow, justified columns.',
    fit: 'optimal',
    align: 'justify',
    hyphenation: 'en-us',
  },
  German: {
    text:
      'Die Silbentrennung ist im Deutschen unentbehrlich: Geschwindigkeitsbegrenzungen und ' +
      'Haftpflichtversicherungen hinterlassen sonst unübersehbare Löcher im Blocksatz.',
    fit: 'optimal',
    align: 'justify',
    hyphenation: 'de',
  },
  Hebrew: {
    text: 'הטקסט הזה נכתב מימין לשמאל, אבל המספר 2,048 והמילים Unicode Standard (גרסה 18) נכתבים משמאל לימין.',
  },
  Arabic: {
    text: 'تتصل الحروف العربية بعضها ببعض، ويتغير شكل الحرف حسب موضعه في الكلمة، بينما تُكتب الأرقام مثل 2048 من اليسار إلى اليمين.',
  },
  'Mixed directions': {
    text: 'The sign said שלום עולם 123 in Hebrew (and مرحبا بالعالم in Arabic). Walk through it with the arrow keys.',
  },
  Chinese: {
    text: '老师问：“你读过《论语》吗？”学生答：「读过（《学而》、《为政》）。」两个标点相遇时，中间的空白会收窄；句号、逗号和后括号不会出现在行首。',
    align: 'justify',
  },
  Japanese: {
    text: '日本語の文章には単語の間に空白がありません。両端を揃えるときは、文字と文字の間を少しずつ広げます。句読点が行頭に来ることはありません。',
    align: 'justify',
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

/** The name of the sample that has this text, if one does. */
export const sampleName = (text: string): string | undefined =>
  Object.keys(SAMPLES).find((name) => SAMPLES[name].text === text);
