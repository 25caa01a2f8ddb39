import type { Spelling } from '../model/text/cure.ts';
import { quoted } from '../model/text/text.ts';
import { INPUT_NAMES, inputOf } from '../settings/inputs.ts';
import type { Settings } from '../settings/types.ts';

const SWITCHES: string[] = INPUT_NAMES.filter((name) => inputOf(name).boolean);

type Flags = Record<string, string | undefined>;

/** Spells a cure as a command to paste, or as the flags to add. `access` is the run's region and profile. */
export function asCommands(
  access: Flags,
  settings?: Pick<Settings, 'identity' | 'targets' | 'wholeCluster'>,
): Spelling {
  const { identity = {}, targets = [], wholeCluster } = settings ?? {};
  const flagsFor = (subject: string | undefined): Flags => {
    if (wholeCluster) return { ...identity, service: subject ?? 'SERVICE' };
    // A rollback of all the run's targets would undo those that are healthy.
    return subject !== undefined && targets.length > 1 ? { ...identity, only: subject } : identity;
  };
  return (part, subject) => {
    if ('mentions' in part) return commandFor(part.mentions, {});
    if (!part.mode) return spellFlags(part.inputs ?? {}).join(' ');
    return `"${commandFor(part.mode, { ...(part.isElsewhere ? {} : flagsFor(part.target ?? subject)), ...part.inputs, ...access })}"`;
  };
}

export function spellFlags(flags: Flags): string[] {
  return Object.entries(flags).flatMap(([name, value]) =>
    (value?.split('\n') ?? []).map((line) =>
      SWITCHES.includes(name) ? `--${line === 'false' ? 'no-' : ''}${name}` : `--${name} ${quoted(line)}`,
    ),
  );
}

export const commandFor = (command: string, flags: Flags): string =>
  ['ecs-reconcile', command, ...spellFlags(flags)].join(' ');
