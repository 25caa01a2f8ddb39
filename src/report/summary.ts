import { shortName } from '../model/arn.ts';
import { groupBy } from '../model/collections.ts';
import { isFailing, worstFirst, type SpelledTarget } from '../model/result.ts';
import { describeSpans } from '../model/service/timeline.ts';
import { listed } from '../model/text/words.ts';
import { ganttOf } from './gantt.ts';
import { headlineOf } from './headline.ts';
import { block, diff, escape, link, list, paragraph, table, tag } from './html.ts';
import type { RunReport } from './run-report.ts';
import { prefixOf, reasonsOf, splitShared, whoOf, type Reason, type Shared } from './say-once.ts';
import { HISTORY_HEADER, historyCells, historyToShow, statusRemarks } from './status.ts';
import { tableOf } from './summary-table.ts';

/** The runner drops a summary of over 1 MiB. */
const MOST_BYTES = 1_000_000;
/** More would push the table out of sight. */
const MOST_OPENINGS = 5;

/** A resource of a Terraform plan that the apply leaves alone, and of which there is nothing to say. */
const isUnchanged = ({ steps, notes }: SpelledTarget): boolean => steps?.[0] === 'no-op' && notes.length === 0;

/** The job's summary, which is also the comment on a pull request. What matters most comes first, and is cut last. */
export function summaryOf(report: RunReport, mostBytes = MOST_BYTES): string {
  const { request, isRefused } = report;
  const { mark, text: headline } = headlineOf(report);
  const targets = worstFirst(report.targets.filter((target) => !isUnchanged(target)));
  const unchanged = report.targets.filter(isUnchanged).map(({ target }) => target);
  const isAlone = report.targets.length === 1;
  const about = (said: Shared): string => {
    const prefix = prefixOf(said, report.targets.length);
    return tag('p', (prefix && tag('b', escape(prefix))) + escape(said.text));
  };

  const failed = isAlone ? [] : targets.filter(({ status }) => isFailing(status));
  const [firstReason = '', ...otherReasons] = reasonsOf(failed).map((reason) => openingsOf(reason) + about(reason));
  const { shared, ownOf } = splitShared(targets, (target) => remarksOf(target, isAlone || isFailing(target.status)));
  const details = targets.map((target) => ({ target, html: detailOf(target, ownOf(target), report.targets) }));
  const sections = [
    tag('h3', `${mark} ${escape(headline)}`),
    // A freeze says its reason itself.
    request?.reason && request.mode !== 'freeze' ? tag('p', `${tag('b', 'Reason:')} ${escape(request.reason)}`) : '',
    firstReason,
    paragraph(overviewOf(report)),
    ...(request?.dryRun ? tasksOf(targets) : [paragraph(ranTasksOf(report))]),
    list(report.notes.map(({ text }) => text)),
    isRefused ? '' : tableOf(targets, report),
    unchanged.length > 0 ? paragraph(`No change: ${listed(unchanged, 20)}.`) : '',
    ...otherReasons,
    ...shared.map(about),
    ...[...groupBy(details, ({ html }) => html)].map(([html, alike]) => {
      if (!html || isAlone) return html && tag('div', html);
      const labels = alike.map(({ target }) => target.target);
      const hasNews = alike.some(({ target }) => isAtFault(target) || ownOf(target).length > 0);
      return `<details${hasNews ? ' open' : ''}>${tag('summary', escape(whoOf(labels, report.targets.length)))}${html}</details>`;
    }),
    ganttOf(targets),
  ];
  let bytes = 0;
  const fitting = sections.filter((section) => section && (bytes += Buffer.byteLength(section) + 2) <= mostBytes);
  if (bytes > mostBytes) fitting.push(paragraph('The rest is in the log and the details output.'));
  return `${fitting.join('\n\n')}\n`;
}

function overviewOf({ targets, status, message, isRefused, request }: RunReport): string {
  const [first] = targets;
  if (first && targets.length === 1) return status === 'listed' ? first.message : message;
  // The message of a refusal is its targets' reasons, which are told apart from it.
  if (first && isRefused) return request?.isPostStep ? '' : 'Nothing was written.';
  return message;
}

function openingsOf({ openings }: Reason): string {
  const more = openings.length - MOST_OPENINGS;
  const shown = openings.slice(0, MOST_OPENINGS).map((said) => prefixOf(said, Infinity) + said.text);
  return list(more > 0 ? [...shown, `And ${more} more, which the details output has.`] : shown);
}

const isAtFault = ({ status, isHeldBack }: SpelledTarget): boolean => isFailing(status) && !isHeldBack;

/** A migration is what a reviewer most needs to see, so it is not folded away with the other steps. */
function tasksOf(targets: readonly SpelledTarget[]): string[] {
  return targets.flatMap(({ target, forecast }) =>
    (forecast?.taskCommands ?? []).map(
      (command) =>
        tag('p', `It would run a ${tag('b', 'one-off task')} on the task definition of ${escape(target)}:`) +
        block([command]),
    ),
  );
}

function ranTasksOf({ targets, status }: RunReport): string {
  const owners = targets.filter(({ runTaskArns }) => runTaskArns).map(({ target }) => target);
  if (owners.length === 0) return '';
  const stays = isFailing(status) ? ' Whatever it did stays.' : '';
  return `It started a one-off task on the task definition of ${listed(owners)}.${stays}`;
}

function remarksOf(target: SpelledTarget, showsMessage: boolean): string[] {
  const notes = target.notes.map(({ level, text }) => ({ said: text, remark: `${level}: ${text}` }));
  const remarks = statusRemarks(target).map((text) => ({ said: text.replace(/^Deploys are /, ''), remark: text }));
  return [...remarks, ...notes]
    .filter(({ said }) => !showsMessage || !target.message.includes(said))
    .map(({ remark }) => remark);
}

function detailOf(target: SpelledTarget, remarks: readonly string[], all: readonly SpelledTarget[]): string {
  const { diagnosis, changes, steps, status, timeline } = target;
  const history = historyToShow(target, all).map((past) =>
    historyCells(past).map((cell) => (cell === past.url ? link(shortName(cell), cell) : escape(cell))),
  );
  return [
    list(remarks),
    table(HISTORY_HEADER, history),
    list(diagnosis?.findings),
    diagnosis?.log ? paragraph(`Last lines from ${diagnosis.log.container}:`) + block(diagnosis.log.lines) : '',
    diff(changes),
    status === 'planned' || status === 'synced' ? list(steps, 'ol') : '',
    timeline && all.length === 1 ? paragraph(`Time: ${describeSpans(timeline)}.`) : '',
  ].join('');
}
