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

const MAX_READINGS = 16;
/** By a file's tables, which own them, and then by the features and language. */
const readings = /* @__PURE__ */ new WeakMap<object, Map<string, Reading>>();

/**
 * What the rules of each file say, under one set of features and one language. A reading holds for
 * every script and every setting of the axes, so all fonts that are made from the file share it.
 */
export class Readings {
  readonly #settings: FontSettings;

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

  #readingFor(plan: Plan): Reading {
    const { face } = plan;
    const known = readings.get(face.tables) ?? new Map<string, Reading>();
    readings.set(face.tables, known);
    const { language } = this.#settings;
    const key = JSON.stringify([language !== undefined, featuresFor(this.#settings, plan)]);
    const reading = known.get(key) ?? {};
    if (known.size >= MAX_READINGS && !known.has(key)) known.clear();
    known.set(key, reading);
    return reading;
  }

  #summarize(plan: Plan, choose: typeof allFeatures): LookupSummary | undefined {
    const isOn = choose(featuresFor(this.#settings, plan));
    return summarizeLookups(plan.face.tables, isOn, this.#settings.language !== undefined);
  }
}
