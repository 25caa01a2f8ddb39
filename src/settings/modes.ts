interface ModeTraits {
  /** It rolls an image out, and so takes the inputs that say what to deploy. */
  deploys: boolean;
  /** It may write to AWS, and so has a dry run. */
  writes: boolean;
}

/** A mode that is added here does not compile until reconcile/modes/table.ts has the code that runs it. */
export const MODES = {
  deploy: { deploys: true, writes: true },
  rollback: { deploys: true, writes: true },
  continue: { deploys: true, writes: true },
  status: { deploys: false, writes: false },
  check: { deploys: false, writes: false },
  sync: { deploys: false, writes: true },
  freeze: { deploys: false, writes: true },
  unfreeze: { deploys: false, writes: true },
} satisfies Record<string, ModeTraits>;

export type Mode = keyof typeof MODES;

export const MODE_NAMES = Object.keys(MODES) as Mode[];
