import { featuresFor, type Plan } from '../engine.js';
import type { FontSettings } from '../options.js';
import { Characters } from './characters.js';
import { allFeatures, simpleFeatures, summarizeLookups } from './features.js';
import type { LookupSummary } from './lookups.js';
import { findSpaceRules, type SpaceRules } from './spaces.js';

/** A file's rules may be of no use for either purpose, which is remembered too. */
interface Reading {
  characters?: Characters | null;
  spaceRules?: SpaceRules | null;
}

/**
 * What the rules of each file say, under one set of features and one language. A reading holds for
 * every script and every setting of the axes, so all weights and optical sizes share it.
 */
export class Readings {
  readonly #settings: FontSettings;
  /** By a file's tables: without letter spacing, and with it. */
  readonly #known = new Map<unknown, [Reading, Reading]>();

  constructor(settings: FontSettings) {
    this.#settings = settings;
  }

  charactersFor(plan: Plan): Characters | null {
    const reading = this.#readingFor(plan);
    if (reading.characters === undefined) {
      const summary = this.#summarize(plan, simpleFeatures);
      reading.characters = summary ? new Characters(plan.face, summary) : null;
    }
    return reading.characters;
  }

  spaceRulesFor(plan: Plan): SpaceRules | null {
    const reading = this.#readingFor(plan);
    if (reading.spaceRules === undefined) {
      const summary = this.#summarize(plan, allFeatures);
      reading.spaceRules = (summary && findSpaceRules(plan.face, summary)) ?? null;
    }
    return reading.spaceRules;
  }

  #readingFor({ face, isSpaced }: Plan): Reading {
    const both = this.#known.get(face.tables) ?? [{}, {}];
    this.#known.set(face.tables, both);
    return both[isSpaced ? 1 : 0];
  }

  #summarize({ face, isSpaced }: Plan, choose: typeof allFeatures): LookupSummary | undefined {
    const isOn = choose(featuresFor(this.#settings, isSpaced));
    return summarizeLookups(face.tables, isOn, this.#settings.language !== undefined);
  }
}
