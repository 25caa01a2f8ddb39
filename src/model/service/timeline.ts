import type { Service } from '@aws-sdk/client-ecs';
import type { Reading } from './reading.ts';
import { eventsMatching, hasAllTasks, tasksOfOthers } from './service.ts';
import { duration } from '../text/words.ts';

/** What a target's time is spent on. */
export type Part =
  'task' | 'start' | 'health checks' | 'paused' | 'bake' | 'draining' | 'verify' | 'going back' | 'recording';

/** `part` is absent where the target only waits for others. */
export interface Mark {
  part?: Part;
  at: number;
}

export interface Span {
  part: Part;
  /** Seconds since the run began. */
  from: number;
  seconds: number;
}

/** The part that a rollout is in. A task that is replaced later on does not take it back to the start. */
export function partOf(
  service: Service,
  reading: Extract<Reading, { kind: 'in-progress' }>,
  since: number,
  last: Part | undefined,
): Part {
  const { deployment, pause, hasTraffic, stage } = reading;
  if (pause) return 'paused';
  if (hasTraffic) return stage === 'CLEAN_UP' ? 'draining' : 'bake';
  if (last === 'start' && !hasAllTasks(service, deployment)) return 'start';
  if (eventsMatching(service, /has stopped|begun draining/, since).length === 0) return 'health checks';
  const onlyAlarmsAreLeft = service.deploymentConfiguration?.alarms?.enable && tasksOfOthers(service, deployment) === 0;
  return onlyAlarmsAreLeft ? 'bake' : 'draining';
}

export function spansOf(marks: readonly Mark[], runStart: number): Span[] {
  const tenths = (ms: number): number => Math.round(ms / 100) / 10;
  return marks.flatMap(({ part, at }, index) => {
    const end = marks[index + 1]?.at;
    return part && end !== undefined ? [{ part, from: tenths(at - runStart), seconds: tenths(end - at) }] : [];
  });
}

/** `task` is a released value, which says too little to a reader. */
export const nameOfPart = (part: Part): string => (part === 'task' ? 'one-off task' : part);

export function describeSpans(spans: readonly Span[]): string {
  const totals = new Map<Part, number>();
  for (const { part, seconds } of spans) totals.set(part, (totals.get(part) ?? 0) + seconds);
  return [...totals].map(([part, seconds]) => `${nameOfPart(part)} ${duration(seconds * 1000)}`).join(', ');
}
