import type { Gauges } from './gauges.js';

export type HeaderLine = {
  /** The game's name, which is the first thing to give way. */
  readonly brand: string;
  readonly title: string;
  /** The words for a seed, which are cut if the line is still too long. */
  readonly seedLabel: string;
  readonly gauge: string;
};

export type HeaderContent = {
  readonly title: string;
  /** Stands in for the title when every other part is already at its briefest. */
  readonly briefTitle?: string;
  readonly gauges?: Gauges;
  readonly seed?: string;
};

/** The least columns between the two ends of the header. */
export const headerGap = 2;

const brands = ['GUESS THE NUMBER · ', 'GUESS · '];
const noGauges: Gauges = { full: [''], brief: [] };

/** All else is shortened to show this much of a seed. */
const leastOfSeed = 10;

function seedLabelFor(seed: string | undefined): string {
  return seed ? ` · seed ${seed}` : '';
}

/** The fullest header that fits the width, or else the briefest. */
export function fitHeader(content: HeaderContent, width: number): HeaderLine {
  const { title, briefTitle = title, seed, gauges = noGauges } = content;
  const seedLabel = seedLabelFor(seed);
  const everyGauge = [...gauges.full, ...gauges.brief];
  const lines = [
    ...gauges.full.flatMap((gauge) => brands.map((brand) => ({ brand, title, gauge }))),
    ...everyGauge.map((gauge) => ({ brand: '', title, gauge })),
    ...everyGauge.map((gauge) => ({ brand: '', title: briefTitle, gauge })),
  ];
  const room = width - headerGap - seedLabelFor(seed?.slice(0, leastOfSeed)).length;
  const fitting = lines.find((line) => (line.brand + line.title + line.gauge).length <= room);
  const briefest = { brand: '', title: briefTitle, gauge: everyGauge.at(-1) ?? '' };
  return { ...(fitting ?? briefest), seedLabel };
}
