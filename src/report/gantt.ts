import type { SpelledTarget } from '../model/result.ts';
import { nameOfPart } from '../model/service/timeline.ts';

/** A chart of more is unreadable, and it is the slowest that set a run's time. */
const MOST_TARGETS = 20;
/** In less there is nothing to see, and the axis would repeat its labels. */
const LEAST_SECONDS = 10;

const startOf = ({ timeline }: SpelledTarget): number => timeline?.[0]?.from ?? 0;
const endOf = ({ timeline = [] }: SpelledTarget): number =>
  Math.max(0, ...timeline.map(({ from, seconds }) => from + seconds));

/**
 * Mermaid writes the axis in the viewer's zone. It reads a time that names no zone in that one too, so the axis starts
 * at zero everywhere. No zone changed its clocks on this day.
 */
const timeAt = (seconds: number): string =>
  new Date(Date.UTC(2021, 0, 12) + Math.round(seconds * 1000)).toISOString().slice(0, -1);

/** Where the targets' time went, as a Mermaid chart. A label holds nothing that Mermaid would read as syntax. */
export function ganttOf(targets: readonly SpelledTarget[]): string {
  const timed = targets.filter(({ timeline }) => timeline?.length);
  if (timed.length < 2 || timed.every((target) => endOf(target) < LEAST_SECONDS)) return '';
  const slowest = timed.toSorted((a, b) => endOf(b) - endOf(a)).slice(0, MOST_TARGETS);
  const sections = timed
    .filter((target) => slowest.includes(target))
    .toSorted((a, b) => startOf(a) - startOf(b))
    .flatMap(({ target, timeline = [] }) => [
      `  section ${target}`,
      ...timeline.map(({ part, from, seconds }) => {
        const [start, end] = [from, from + Math.max(0.1, seconds)].map(timeAt);
        // `crit` alone is dark text on red. With `active` only the border is red.
        return `  ${nameOfPart(part)} :${part === 'going back' ? 'crit, active, ' : ''}${start}, ${end}`;
      }),
    ]);
  const title = `Where the time went${timed.length > MOST_TARGETS ? `, for the slowest ${MOST_TARGETS}` : ''}`;
  const axis = Math.max(...slowest.map(endOf)) < 3600 ? '%M:%S' : '%H:%M';
  return [
    '```mermaid',
    'gantt',
    `  title ${title}`,
    '  dateFormat YYYY-MM-DDTHH:mm:ss.SSS',
    `  axisFormat ${axis}`,
    '  todayMarker off',
    ...sections,
    '```',
  ].join('\n');
}
