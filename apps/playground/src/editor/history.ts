import type { Edit } from '@layout/paragraph';
import type { Style } from '../settings.js';

/** What leads back to an earlier state. */
export interface Step {
  /** As the document returned them. They are applied from the last to the first. */
  edits: Edit[];
  anchor: number;
  offset: number;
  /** Only a step that picked a sample brings the settings back. */
  style?: Style;
}

const MAX_STEPS = 200;

/** The steps to undo and to redo. */
export class History {
  readonly steps: Record<'undo' | 'redo', Step[]> = { undo: [], redo: [] };
  #group: string | undefined;

  /** Notes how to undo a change. Changes of one group in a row are undone together. */
  record(step: Step, group?: string): void {
    const { undo } = this.steps;
    if (group !== undefined && group === this.#group)
      undo[undo.length - 1].edits.push(...step.edits);
    else undo.push(step);
    if (undo.length > MAX_STEPS) undo.shift();
    this.steps.redo = [];
    this.#group = group;
  }

  endGroup(): void {
    this.#group = undefined;
  }

  /** Hands `take` the latest step, and keeps the one that it returns. If that is none, it goes on. */
  travel(way: 'undo' | 'redo', take: (step: Step) => Step | undefined): void {
    this.endGroup();
    for (let step; (step = this.steps[way].pop());) {
      const back = take(step);
      if (!back) continue;
      this.steps[way === 'undo' ? 'redo' : 'undo'].push(back);
      return;
    }
  }
}
