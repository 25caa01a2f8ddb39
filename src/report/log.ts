import { SECOND } from '../clock.ts';
import { groupBy } from '../model/collections.ts';
import { spellTarget } from '../model/result.ts';
import { asWorkflow, spell, type Words } from '../model/text/cure.ts';
import { count, duration, listed, type Note } from '../model/text/words.ts';
import type { Event, Phase, PlanView, Reporter } from './events.ts';
import { plainLines } from './plain-text.ts';
import { withShortValues } from './short-values.ts';
import { statusLines } from './status.ts';

/** Where a log goes. It is only ever given plain text. */
export interface Sink {
  line(text: string): void;
  note(level: Note['level'], text: string): void;
  /** A line that the next one replaces. Without it, progress is logged like any other line. */
  live?(text: string): void;
}

/** With more targets than this, the log has one progress line, and detail only for what fails. */
const MOST_IN_DETAIL = 3;
const PHASES: Phase[] = ['steady', 'rolling out', 'queued', 'going back', 'failed'];

type Said = Extract<Event, { kind: 'note' | 'news' }>;

export function plainNote(sink: Sink, { level, text }: Note, spelling = asWorkflow): void {
  sink.note(level, plainLines(spell(text, spelling)).join('\n'));
}

export function logTo(
  sink: Sink,
  now: () => number,
  targetCount: number,
  showsDebug = false,
  spelling = asWorkflow,
): Reporter {
  const startedAt = now();
  let targets = targetCount;
  let isCrowded = targets > MOST_IN_DETAIL;
  const phases = new Map<string, Phase>();
  const progress = new Map<string, { text: string; at: number }>();
  const noteCounts = new Map<string, number>();
  const about = (subject: string | undefined, words: Words): string =>
    `${subject && targets !== 1 ? `${subject}: ` : ''}${spell(words, spelling, subject)}`;
  const write = (text: string, margin = ''): void => plainLines(text).forEach((line) => sink.line(margin + line));

  /** Logs a change at most once in `gap`, and no change once a minute, so that a long bake is seen to be alive. */
  const showProgress = (key: string, text: string, gap: number): void => {
    const line = plainLines(`[${duration(now() - startedAt)}] ${text}`).join(' ');
    if (sink.live) return sink.live(line);
    const last = progress.get(key);
    if (last && now() - last.at < (last.text === text ? 60 * SECOND : gap)) return;
    progress.set(key, { text, at: now() });
    sink.line(line);
  };
  const showCrowd = (): void => {
    if (phases.size < targets && [...phases.values()].every((phase) => phase === 'queued')) return;
    const byPhase = groupBy(phases.values(), (phase) => phase);
    const parts = PHASES.filter((phase) => byPhase.has(phase)).map((phase) => `${byPhase.get(phase)!.length} ${phase}`);
    showProgress('', `${count(targets, 'target')}: ${parts.join(', ')}`, 10 * SECOND);
  };

  const show = (event: Event): void => {
    switch (event.kind) {
      case 'note': {
        const general = spell(event.note.text);
        const seen = (noteCounts.get(general) ?? 0) + 1;
        noteCounts.set(general, seen);
        if (!isCrowded || seen <= MOST_IN_DETAIL)
          plainNote(sink, { ...event.note, text: about(event.subject, event.note.text) });
        else if (seen === MOST_IN_DETAIL + 1)
          write('That holds for more targets too: see the summary or the details output.');
        return;
      }
      case 'step':
        return isCrowded ? undefined : write(about(event.subject, event.text));
      case 'news':
        write(about(event.subject, event.text));
        return event.lines?.forEach((line) => write(line, '  '));
      case 'output':
        return event.lines.forEach((line) => write(line, '  │ '));
      case 'debug': {
        const seconds = ((now() - startedAt) / SECOND).toFixed(3);
        return showsDebug ? write(about(event.subject, event.text), `debug [${seconds} s] `) : undefined;
      }
      case 'progress':
        return isCrowded ? showCrowd() : showProgress(event.subject, about(event.subject, event.text), 0);
      case 'phase':
        phases.set(event.subject, event.phase);
        return isCrowded ? showCrowd() : undefined;
      case 'targets':
        targets = event.count;
        isCrowded = targets > MOST_IN_DETAIL;
        return;
      case 'status':
        return statusLines(event.targets.map((entry) => spellTarget(entry, spelling))).forEach((line) => write(line));
      case 'plan':
        return planLines(event.plans, isCrowded).forEach((line) => write(line));
      case 'table':
        return tableLines(withShortValues(event.rows)).forEach((line) => write(line));
    }
  };

  // What is said of several targets in one go is held until that is over, and then said once.
  const held: Said[] = [];
  const showHeld = (): void => {
    const keyOf = (said: Said): string =>
      said.kind === 'note'
        ? `${said.note.level} ${spell(said.note.text, spelling, said.subject)}`
        : JSON.stringify([spell(said.text, spelling, said.subject), said.lines]);
    for (const alike of groupBy(held.splice(0), keyOf).values()) {
      const [first] = alike;
      const subject = listed(alike.map((said) => said.subject ?? ''));
      const spelled = (words: Words): string => spell(words, spelling, first.subject);
      if (alike.length === 1) show(first);
      else if (first.kind === 'news') show({ ...first, subject, text: spelled(first.text) });
      else show({ ...first, subject, note: { ...first.note, text: spelled(first.note.text) } });
    }
  };
  return (event: Event): void => {
    if (targets > 1 && (event.kind === 'note' || event.kind === 'news') && event.subject) {
      if (held.push(event) === 1) queueMicrotask(showHeld);
      return;
    }
    showHeld();
    show(event);
  };
}

function planLines(plans: readonly PlanView[], isCrowded: boolean): string[] {
  if (!isCrowded) {
    return plans.flatMap(({ subject, changes, steps }) => [
      `Plan for ${subject}:`,
      ...changes.map((change) => `  ${change}`),
      ...steps.map((step, index) => `  ${index + 1}. ${step}`),
    ]);
  }
  // Targets whose plans differ only in their own name are told once.
  const general = ({ subject, changes, steps }: PlanView): string =>
    JSON.stringify([changes, steps].map((lines) => lines.map((line) => line.split(subject).join('{target}'))));
  return [...groupBy(plans, general)].flatMap(([text, alike]) => {
    const [changes, steps] = JSON.parse(text) as [string[], string[]];
    if (alike.length === 1) return [`${alike[0]!.subject}: ${[...alike[0]!.changes, ...alike[0]!.steps].join('; ')}`];
    return planLines(
      [
        {
          subject: listed(
            alike.map(({ subject }) => subject),
            5,
          ),
          changes,
          steps,
        },
      ],
      false,
    );
  });
}

function tableLines(rows: readonly string[][]): string[] {
  const widths = rows[0]!.map((_, column) => Math.max(...rows.map((row) => row[column]!.length)));
  return rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widths[column]!))
      .join('  ')
      .trimEnd(),
  );
}
