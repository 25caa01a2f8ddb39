import type { SpelledTarget } from '../model/result.ts';

/** A chart of more is unreadable, and it is the slowest that set a run's time. */
const MOST_TARGETS = 20;

const endOf = ({ timeline = [] }: SpelledTarget): number =>
  Math.max(0, ...timeline.map(({ from, seconds }) => from + seconds));

/** Where the targets' time went, as a Mermaid chart. A label holds nothing that Mermaid would read as syntax. */
export function ganttOf(targets: readonly SpelledTarget[]): string {
  const timed = targets.filter(({ timeline }) => timeline?.length);
  if (timed.length < 2) return '';
  const slowest = timed.toSorted((a, b) => endOf(b) - endOf(a)).slice(0, MOST_TARGETS);
  const sections = timed
    .filter((target) => slowest.includes(target))
    .flatMap(({ target, timeline = [] }) => [
      `  section ${target}`,
      ...timeline.map(({ part, from, seconds }) => {
        const [start, end] = [from, from + Math.max(0.1, seconds)].map((time) => Math.round(time * 1000));
        return `  ${part} :${part === 'going back' ? 'crit, ' : ''}${start}, ${end}`;
      }),
    ]);
  const title = `Where the time went${timed.length > MOST_TARGETS ? `, for the slowest ${MOST_TARGETS}` : ''}`;
  const axis = Math.max(...slowest.map(endOf)) < 3600 ? '%M:%S' : '%H:%M';
  return [
    '```mermaid',
    'gantt',
    `  title ${title}`,
    '  dateFormat x',
    `  axisFormat ${axis}`,
    '  todayMarker off',
    ...sections,
    '```',
  ].join('\n');
}
