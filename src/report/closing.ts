import { isFailing } from '../model/result.ts';
import { describeSpans } from '../model/service/timeline.ts';
import { headlineOf } from './headline.ts';
import { plainNote, type Sink } from './log.ts';
import { plainLines } from './plain-text.ts';
import type { RunReport } from './run-report.ts';
import { prefixOf, reasonsOf } from './say-once.ts';

/** The last lines of the log. */
export function logClosing(sink: Sink, report: RunReport): void {
  const { targets, message, status, isRefused } = report;
  const write = (text: string): void => sink.line(plainLines(text).join(' '));
  const [only] = targets.length === 1 ? targets : [];
  // A refusal's message has the reasons already.
  const setbacks = only || isRefused ? [] : targets.filter(({ cause }) => cause);
  for (const reason of reasonsOf(setbacks))
    for (const said of [...reason.openings, reason]) write(prefixOf(said, targets.length) + said.text);
  if (only?.timeline) write(`Time: ${describeSpans(only.timeline)}.`);
  // A target's notes have been logged as they came.
  const rest = (only?.notes ?? []).reduce((text, note) => text.replace(` ${note.text}`, ''), message);
  const lines = targets.length > 1 ? [`${headlineOf(report).text}.`, rest] : [rest];
  if (isFailing(status)) plainNote(sink, { level: 'error', text: lines.join('\n') });
  else lines.forEach(write);
}
