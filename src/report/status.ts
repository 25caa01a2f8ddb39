import { shortName } from '../model/arn.ts';
import { present, unique } from '../model/collections.ts';
import { describeFreeze } from '../model/log/deploy-log.ts';
import type { PastDeploy } from '../model/log/history.ts';
import type { SpelledTarget } from '../model/result.ts';
import { duration, shortened } from '../model/text/words.ts';
import { plainLines } from './plain-text.ts';
import { splitShared, whoOf } from './say-once.ts';
import { shortenerFor } from './short-values.ts';

const WIDTH = 80;
const GAP = '  ';

const when = (iso: string | undefined): string => iso?.slice(0, 16).replace('T', ' ') ?? '';
const words = (...parts: (string | undefined)[]): string => parts.filter(Boolean).join(' ');

export const STATUS_HEADER = ['Target', 'Image', 'Rev', 'Tasks', 'Sync', 'Deployed (UTC)', 'By', 'Commit'];

export function statusRows(targets: readonly SpelledTarget[]): string[][] {
  const shorten = shortenerFor(targets.map(versionOf));
  return targets.map((target) => statusCells(target, shorten(versionOf(target))));
}

const versionOf = ({ image, imageTag }: SpelledTarget): string => imageTag ?? image?.split('@').at(-1) ?? '';

function statusCells(
  { target, taskDefinitionArn, runningCount, desiredCount, inSync, parameters, lastDeploy }: SpelledTarget,
  version: string,
): string[] {
  return [
    target,
    version,
    taskDefinitionArn?.split(':').at(-1) ?? '',
    desiredCount === undefined ? '' : `${runningCount ?? 0}/${desiredCount}`,
    inSync ? (parameters?.length ? 'yes' : '?') : 'no',
    when(lastDeploy?.ended),
    lastDeploy?.by ?? '',
    lastDeploy?.commit?.slice(0, 7) ?? '',
  ];
}

/** What is unusual about a target, beyond its notes. */
export function statusRemarks({ rollout, traffic, freeze }: SpelledTarget): string[] {
  const stage = rollout?.stage ? ` (${rollout.stage})` : '';
  return present([
    rollout && `${rollout.state === 'failed' ? 'The rollout failed:' : 'Rolling out'} ${rollout.revision}${stage}`,
    traffic &&
      `${traffic.revision} (${shortName(traffic.image ?? 'no image')}) ${traffic.all ? 'has all the traffic' : 'still has tasks, and may have traffic'}`,
    freeze && `Deploys are ${describeFreeze(freeze)}`,
  ]);
}

/** Targets that share a parameter have one history, which is shown with the last of them. */
export function historyToShow(target: SpelledTarget, all: readonly SpelledTarget[]): PastDeploy[] {
  const keyOf = ({ parameters, history }: SpelledTarget): string => JSON.stringify([parameters?.[0]?.name, history]);
  const later = target.history?.length && target.parameters?.length ? all.slice(all.indexOf(target) + 1) : [];
  return later.some((other) => keyOf(other) === keyOf(target)) ? [] : (target.history ?? []);
}

export const HISTORY_HEADER = ['When (UTC)', 'What', 'Value', 'Took', 'By', 'Commit', 'Reason', 'Run'];

export function historyCells(past: PastDeploy): string[] {
  const { mode, outcome, cause, seconds, overrode } = past;
  return [
    when(past.ended ?? past.started),
    words(
      ['deploy', 'freeze', 'unfreeze'].includes(mode ?? '') ? undefined : mode && `${mode}:`,
      outcome,
      cause && `(${cause})`,
      overrode && `(overrode ${overrode.join(', ')})`,
    ),
    past.value ?? '',
    seconds === undefined ? '' : duration(seconds * 1000),
    past.by ?? '',
    past.commit?.slice(0, 7) ?? '',
    past.reason ?? '',
    past.url ?? '',
  ];
}

/** A table that fits a terminal, with each target's remarks and history under its row, and last the remarks that they share. */
export function statusLines(targets: readonly SpelledTarget[]): string[] {
  const [header = '', ...rows] = fitted([STATUS_HEADER, ...statusRows(targets)]);
  const { shared, ownOf } = splitShared(targets, (target) => [
    ...statusRemarks(target),
    ...target.notes.map(({ text }) => text),
  ]);
  const under = (target: SpelledTarget): string[] => [
    ...ownOf(target).flatMap((text) => wrapped(text, GAP)),
    ...historyToShow(target, targets).flatMap(historyLines),
  ];
  return [
    header,
    ...targets.flatMap((target, index) => [rows[index] ?? '', ...under(target)]),
    ...shared.flatMap(({ subjects, text }) => wrapped(`${whoOf(subjects, targets.length)}: ${text}`, '')),
  ];
}

/** A value is never cut here, since it is what a rollback takes. */
function historyLines(past: PastDeploy): string[] {
  const [time, what, value, took, by, commit, reason, url] = historyCells(past);
  const facts = [
    what,
    value || (past.revision && shortName(past.revision)),
    took && `in ${took}`,
    by && `by ${by}`,
    commit && `from ${commit}`,
  ];
  return [
    ...wrapped(`${time}  ${words(...facts)}`, GAP),
    ...present([reason, url])
      .filter(Boolean)
      .flatMap((text) => wrapped(text, GAP + GAP)),
  ];
}

/** Leaves out empty columns, and narrows the widest of target, image and author until the rows fit, or two values would look alike. */
function fitted(table: string[][]): string[] {
  const rows = table.map((cells) => cells.map((cell) => plainLines(cell).join(' ')));
  const widths = STATUS_HEADER.map((_, column) =>
    rows.slice(1).some((cells) => cells[column]) ? Math.max(...rows.map((cells) => cells[column]?.length ?? 0)) : 0,
  );
  const total = (): number => widths.reduce((sum, width) => sum + (width && width + GAP.length), -GAP.length);
  // A target's name is what tells the rows apart, so it gives way last.
  const weight = (column: number): number => (widths[column] ?? 0) * (column === 0 ? 1 : 2);
  const canNarrow = (column: number): boolean => {
    const [width, values] = [(widths[column] ?? 0) - 1, unique(rows.map((cells) => cells[column] ?? ''))];
    return width >= 4 && unique(values.map((value) => shortened(value, width))).length === values.length;
  };
  while (total() > WIDTH) {
    const [widest] = [0, 1, 6].filter(canNarrow).sort((a, b) => weight(b) - weight(a));
    if (widest === undefined) break;
    widths[widest] = (widths[widest] ?? 0) - 1;
  }
  return rows.map((cells) =>
    widths
      .flatMap((width, column) => (width ? [shortened(cells[column] ?? '', width).padEnd(width)] : []))
      .join(GAP)
      .trimEnd(),
  );
}

/** A word that is longer than a line, such as a URL, stays whole. So does a command that is to be pasted. */
function wrapped(text: string, margin: string): string[] {
  const lines: string[] = [];
  for (const word of plainLines(text)
    .join(' ')
    .match(/"ecs-reconcile .*?"(?=[ .,]|$)\S*|\S+/g) ?? []) {
    const last = lines.at(-1);
    if (last !== undefined && last.length + 1 + word.length <= WIDTH) lines[lines.length - 1] = `${last} ${word}`;
    else lines.push(`${margin}${last === undefined ? '' : GAP}${word}`);
  }
  return lines;
}
