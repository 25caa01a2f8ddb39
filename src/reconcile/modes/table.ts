import type { RunResult } from '../../model/result.ts';
import type { Mode } from '../../settings/modes.ts';
import type { Settings } from '../../settings/types.ts';
import type { Context } from '../state/context.ts';
import { check } from './check.ts';
import { continuePaused, deploy } from './deploy.ts';
import { freeze } from './freeze.ts';
import { rollback } from './rollback.ts';
import { status } from './status.ts';
import { sync } from './sync.ts';

/** Each runs its mode on every target, and throws only before the first write. */
export const RUN_MODE: Record<Mode, (context: Context, settings: Settings) => Promise<RunResult>> = {
  deploy,
  rollback,
  continue: continuePaused,
  status,
  check,
  sync,
  freeze,
  unfreeze: freeze,
};
