/** Loads each language's patterns, in base 64. scripts/embed-patterns.js writes this module. */
export const EMBEDDED: Record<string, () => Promise<{ default: string }>>;
