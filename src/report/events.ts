import type { TargetResult } from '../model/result.ts';
import type { Words } from '../model/text/cure.ts';
import type { Note } from '../model/text/words.ts';

export type Phase = 'queued' | 'rolling out' | 'steady' | 'going back' | 'failed';

export interface PlanView {
  subject: string;
  changes: string[];
  steps: string[];
}

/** All that a run has to say while it works. `subject` is a target's label. */
export type Event =
  | { kind: 'note'; subject?: string; note: Note }
  /** Routine detail, left out when there are many targets. */
  | { kind: 'step'; subject: string; text: string }
  /** Shown however many targets there are. */
  | { kind: 'news'; subject?: string; text: Words; lines?: string[] }
  /** Lines that a container wrote. */
  | { kind: 'output'; subject: string; lines: string[] }
  /** Printed only with `--debug` or the runner's debug logging. It must hold no values. */
  | { kind: 'debug'; subject?: string; text: string }
  | { kind: 'progress'; subject: string; text: string }
  | { kind: 'phase'; subject: string; phase: Phase }
  /** The run is about fewer targets than it was given. */
  | { kind: 'targets'; count: number }
  | { kind: 'status'; targets: TargetResult[] }
  | { kind: 'plan'; plans: PlanView[] }
  | { kind: 'table'; rows: string[][] };

export type Reporter = (event: Event) => void;
