/** A text to start from, with the values of the controls that show it best. */
export interface Sample {
  text: string;
  fit?: string;
  align?: string;
  hyphenation?: string;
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
  Japanese: {
    text: '日本語の文章には単語の間に空白がありません。両端を揃えるときは、文字と文字の間を少しずつ広げます。句読点が行頭に来ることはありません。',
    align: 'justify',
  },
  Whitespace: {
    text:
      'Runs   of spaces and\ttabs    collapse, but 10\u00a0km stays together.\n\n' +
      'A soft hy\u00adphen shows only at a break, and https://example.com/a/path stays whole.',
  },
};
