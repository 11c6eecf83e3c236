declare module 'bidi-js' {
  interface EmbeddingLevels {
    levels: Uint8Array;
  }

  export default function bidiFactory(): {
    getEmbeddingLevels(text: string): EmbeddingLevels;
    getReorderSegments(text: string, levels: EmbeddingLevels): [start: number, end: number][];
  };
}
