import { shortName } from '../model/arn.ts';
import { groupBy, present, unique } from '../model/collections.ts';
import { shownStatus, type SpelledTarget, type Status } from '../model/result.ts';
import { markOf, namerFor } from './headline.ts';
import { escape, link, table } from './html.ts';
import type { Request, RunReport } from './run-report.ts';
import { shortenerFor, withShortValues } from './short-values.ts';
import { STATUS_HEADER, statusRows } from './status.ts';

/** Nothing was compared in these, so "not in sync" would mislead. */
const UNCOMPARED: Status[] = ['planned', 'frozen', 'unfrozen', 'paused'];

const OUTCOME_HEADER = ['Target', 'Status', 'In sync'];

/** A row for each of `targets`. */
export function tableOf(targets: readonly SpelledTarget[], { request, status, comparison }: RunReport): string {
  if (!request) return '';
  const nameOf = namerFor(targets);
  const outcomeCells = (target: SpelledTarget): string[] => [
    link(nameOf(target), target.consoleUrl),
    ...verdictCells(target, request),
  ];
  if (status === 'listed') {
    const marks = targets.map((target) => markOf(target, request));
    const named = targets.map((target) => ({ ...target, target: nameOf(target) }));
    const rows = statusRows(named).map((cells, index) => [marks[index] ?? '', ...cells.map(escape)]);
    return table(['', ...STATUS_HEADER], rows);
  }
  if (comparison) {
    const [[, ...header] = [], ...compared] = withShortValues(comparison);
    const byTarget = groupBy(compared, ([label]) => label);
    const rows = targets.flatMap((target) =>
      (byTarget.get(target.target) ?? [[]]).map(([, ...cells]) => [...outcomeCells(target), ...cells.map(escape)]),
    );
    return table([...OUTCOME_HEADER, ...header], rows);
  }
  const valuesOf = ({ previousImage, image, parameters = [] }: SpelledTarget): string[] =>
    present([previousImage, image, ...parameters.map(({ value }) => value)]);
  const shorten = shortenerFor(targets.flatMap(valuesOf));
  const fromTo = (values: (string | undefined)[], shown: (value: string) => string): string =>
    escape(unique(present(values)).map(shown).join(' → '));
  const rows = targets.map((target) => [
    ...outcomeCells(target),
    fromTo([target.previousTaskDefinitionArn, target.taskDefinitionArn], shortName),
    fromTo([target.previousImage, target.image], shorten),
    (target.parameters ?? []).map(({ name, value }) => escape(`${name} = ${shorten(value)}`)).join('<br>'),
  ]);
  return table([...OUTCOME_HEADER, 'Revision', 'Image', 'Parameter'], rows);
}

function verdictCells(target: SpelledTarget, request: Request): string[] {
  const { status, inSync, taskDefinitionArn, cause } = target;
  const isCompared = !UNCOMPARED.includes(status) && (taskDefinitionArn ?? !cause);
  return [`${markOf(target, request)}&nbsp;${shownStatus(target)}`, isCompared ? (inSync ? 'yes' : 'no') : ''];
}
