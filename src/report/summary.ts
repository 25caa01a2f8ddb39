import { shortName } from '../model/arn.ts';
import { present, unique } from '../model/collections.ts';
import { isFailing, type SpelledResult, type SpelledTarget, type Status } from '../model/result.ts';
import { describeSpans } from '../model/service/timeline.ts';
import { listed, shortened } from '../model/text/words.ts';
import { ganttOf } from './gantt.ts';
import { plainLines } from './plain-text.ts';
import { HISTORY_HEADER, historyCells, historyToShow, STATUS_HEADER, statusCells, statusRemarks } from './status.ts';

/** The runner drops a summary of over 1 MiB. */
const MOST_BYTES = 1_000_000;

const REFUSED = 'The run was refused, and nothing was written.';

/** The summary is HTML throughout, since Markdown is not read inside it. Line breaks would end a block. */
function escape(text: string): string {
  const lines = plainLines(text).map((line) => shortened(line, 2000));
  return lines.join('\n').replace(/[&<>"'`\n]/g, (character) => `&#${character.charCodeAt(0)};`);
}

const tag = (name: string, html: string): string => `<${name}>${html}</${name}>`;
const list = (items: readonly string[]): string =>
  items.length > 0 ? tag('ul', items.map((item) => tag('li', escape(item))).join('')) : '';
const block = (lines: readonly string[] = []): string => (lines.length > 0 ? tag('pre', escape(lines.join('\n'))) : '');

const diff = (lines: readonly string[] = []): string => block(lines).replace('<pre>', '<pre lang="diff">');

/** A resource of a Terraform plan that the apply leaves alone, and of which there is nothing to say. */
const isUnchanged = ({ steps, notes }: SpelledTarget): boolean => steps?.[0] === 'no-op' && notes.length === 0;

function table([header, ...rows]: readonly string[][]): string {
  const row = (cells: readonly string[], name: string): string =>
    tag('tr', cells.map((cell) => tag(name, cell)).join(''));
  return tag('table', [row(header!, 'th'), ...rows.map((cells) => row(cells, 'td'))].join('\n'));
}

/** Leaves out the columns that no row fills. */
function filledTable(rows: readonly string[][]): string {
  const isUsed = (column: number): boolean => rows.slice(1).some((cells) => cells[column]);
  return table(rows.map((cells) => cells.filter((_, column) => isUsed(column))));
}

/** Nothing was compared in these, so "not in sync" would mislead. */
const UNCOMPARED: Status[] = ['planned', 'frozen', 'unfrozen', 'paused'];

function rowOf(target: SpelledTarget): string[] {
  const name = escape(target.target);
  const fromTo = (from: string | undefined, to: string | undefined): string =>
    escape(unique(present([from, to]).map(shortName)).join(' → '));
  return [
    target.consoleUrl ? `<a href="${escape(target.consoleUrl)}">${name}</a>` : name,
    `${isFailing(target.status) ? '❌' : '✅'} ${target.status}`,
    UNCOMPARED.includes(target.status) || (!target.taskDefinitionArn && target.cause)
      ? ''
      : target.inSync
        ? 'yes'
        : 'no',
    fromTo(target.previousTaskDefinitionArn, target.taskDefinitionArn),
    fromTo(target.previousImage, target.image),
    (target.parameters ?? []).map((parameter) => escape(`${parameter.name} = ${parameter.value}`)).join('<br>'),
  ];
}

function detailOf(target: SpelledTarget, all: readonly SpelledTarget[]): string {
  const [isAlone, history] = [all.length === 1, historyToShow(target, all)];
  const { diagnosis, changes, steps, status, message, timeline } = target;
  const showsMessage = isAlone || isFailing(status);
  const notes = target.notes.filter(({ text }) => !showsMessage || !message.includes(text));
  const hasNews = isFailing(status) || notes.length > 0 || statusRemarks(target).length > 0;
  const parts = [
    list(statusRemarks(target)),
    history.length > 0 ? filledTable([HISTORY_HEADER, ...history.map((past) => historyCells(past).map(escape))]) : '',
    showsMessage && !isAlone ? tag('p', escape(message)) : '',
    diff(changes),
    status === 'planned' || status === 'synced' ? list(steps ?? []) : '',
    list(notes.map(({ level, text }) => `${level}: ${text}`)),
    list(diagnosis?.findings ?? []),
    diagnosis?.log ? tag('p', `Last lines from ${escape(diagnosis.log.container)}:`) + block(diagnosis.log.lines) : '',
    timeline && isAlone ? tag('p', escape(`Time: ${describeSpans(timeline)}.`)) : '',
  ].join('');
  if (!parts || isAlone) return parts && tag('div', parts);
  return `<details${hasNews ? ' open' : ''}>${tag('summary', escape(target.target))}${parts}</details>`;
}

/** `comparison` is the table that `mode: check` shows. */
export function summaryOf(
  result: SpelledResult,
  runNotes: readonly string[],
  comparison?: readonly string[][],
  mostBytes = MOST_BYTES,
): string {
  const { status, message } = result;
  const targets = result.targets.filter((target) => !isUnchanged(target));
  const unchanged = result.targets.filter(isUnchanged).map(({ target }) => target);
  const rows =
    status === 'listed'
      ? [STATUS_HEADER, ...targets.map((target) => statusCells(target).map(escape))]
      : [['Target', 'Status', 'In sync', 'Revision', 'Image', 'Parameter'], ...targets.map(rowOf)];
  const sections = [
    tag('h3', `${isFailing(status) ? '❌' : '✅'} ecs-reconcile: ${status}`),
    // Each refused target has its reason in its own section.
    tag('p', escape(message.includes('\n') && targets.length > 1 ? REFUSED : message)),
    list(runNotes),
    targets.length > 0 ? filledTable(rows) : '',
    unchanged.length > 0 ? tag('p', escape(`No change: ${listed(unchanged, 20)}.`)) : '',
    comparison ? table(comparison.map((cells) => cells.map(escape))) : '',
    ganttOf(targets),
    ...targets
      .toSorted((a, b) => Number(isFailing(b.status)) - Number(isFailing(a.status)))
      .map((target) => detailOf(target, result.targets)),
  ];
  let bytes = 0;
  const fitting = sections.filter((section) => section && (bytes += Buffer.byteLength(section) + 2) <= mostBytes);
  if (bytes > mostBytes) fitting.push(tag('p', 'The rest is in the log and the details output.'));
  return `${fitting.join('\n\n')}\n`;
}
