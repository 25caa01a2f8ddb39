import { INPUT_NAMES, inputOf } from '../settings/inputs.ts';
import { OVERRIDES, type Settings } from '../settings/types.ts';
import { COMMAND_NAMES } from './commands.ts';
import type { Reword } from './reword.ts';

const either = (words: readonly string[]): string => `(${words.join('|')})`;
const SWITCHES = INPUT_NAMES.filter((name) => inputOf(name).boolean);

const RUN_MODE = new RegExp(`(?<=\\b[Rr]un )mode: ${either(COMMAND_NAMES)}\\b`, 'g');
const MODE = new RegExp(`\\bmode: ${either(COMMAND_NAMES)}\\b`, 'g');
const SWITCH = new RegExp(`\\b${either(SWITCHES)}: (true|false)\\b`, 'g');
const OVERRIDE = new RegExp(`\\boverride: ${either(OVERRIDES)}\\b`, 'g');

/** For a resource of a Terraform plan, which is no target of the run. */
const BLANKS = { cluster: 'CLUSTER', service: 'SERVICE', 'ssm-parameter': 'PARAMETER' };

type Flags = Record<string, string | undefined>;

/** Spells a workflow's `name: value` as the command line takes it. */
export function asFlags(text: string): string {
  return text
    .replace(MODE, 'ecs-reconcile $1')
    .replace(SWITCH, (_, name: string, value: string) => (value === 'true' ? `--${name}` : `--no-${name}`))
    .replace(OVERRIDE, '--override $1')
    .replaceAll('max-failed-tasks: off', '--max-failed-tasks off');
}

/** Turns "run mode: sync" into a command to paste. `access` is the run's region and profile. */
export function asCommands(access: Flags, settings?: Pick<Settings, 'identity' | 'targets'>): Reword {
  const { identity = {}, targets = [] } = settings ?? {};
  const flagsFor = (subject: string | undefined): Flags => {
    if (!targets.some(({ label }) => subject === undefined || label === subject)) return BLANKS;
    // A rollback of all the run's targets would undo those that are healthy.
    return subject !== undefined && targets.length > 1 ? { ...identity, only: subject } : identity;
  };
  return (text, subject) =>
    asFlags(
      text.replace(RUN_MODE, (_, command: string) => `"${commandFor(command, { ...flagsFor(subject), ...access })}"`),
    );
}

export function commandFor(command: string, flags: Flags): string {
  const words = Object.entries(flags).flatMap(([name, value]) =>
    (value?.split('\n') ?? []).map((line) => `--${name} ${quoted(line)}`),
  );
  return ['ecs-reconcile', command, ...words].join(' ');
}

/** For a POSIX shell. */
export const quoted = (word: string): string =>
  /^[\w/.,:=@+-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
