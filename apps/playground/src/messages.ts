import { byId, html } from './dom.js';

type Topic = 'storage' | 'formats' | 'fonts' | 'font file' | 'patterns' | 'save';

const problems = new Map<Topic, string>();

/** Shows what went wrong, in place of the last message on that topic. An empty one clears it. */
export function report(topic: Topic, message: string): void {
  if ((problems.get(topic) ?? '') === message) return;
  problems.set(topic, message);
  const shown = [...problems.values()].filter(Boolean);
  byId('problems').replaceChildren(...shown.map((text) => html('p', '', text)));
}

export const reasonOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
