import { UsageError } from '../errors.ts';
import { didYouMean, withoutValue } from '../model/text/words.ts';
import { inputNamed, inputOf, TOP_LEVEL_NAMES, type InputName } from '../settings/inputs.ts';
import { NEVER_EMPTY } from '../settings/items.ts';
import { COMMAND_NAMES, isCommand } from './commands.ts';

export const OWN_FLAGS = {
  out: { takesValue: true, description: 'The folder to write to. No file in it is overwritten.' },
  region: { takesValue: true, description: "The AWS region. Defaults to the environment's or the profile's." },
  profile: { takesValue: true, description: 'A profile of the shared AWS files.' },
  json: { takesValue: false, description: 'Print the outputs as JSON, and the log to standard error.' },
  debug: { takesValue: false, description: 'Print each AWS call and each reading of the rollout, without values.' },
  help: { takesValue: false, description: 'Print this.' },
  version: { takesValue: false, description: 'Print the version.' },
};
type OwnFlag = keyof typeof OWN_FLAGS;

const SHORT_FLAGS: Record<string, string> = { '-h': '--help', '-v': '--version' };
const FLAG_NAMES = TOP_LEVEL_NAMES.filter((name) => name !== 'mode');

export interface Arguments {
  inputs: Partial<Record<InputName, string>>;
  own: Partial<Record<OwnFlag, string>>;
}

/** Node's parseArgs cannot take both `--dry-run` and `--dry-run false`, and workflows spell booleans the second way. */
export function parseArguments(argv: readonly string[]): Arguments {
  const parsed: Arguments = { inputs: {}, own: {} };
  const rest = argv.map((word) => (Object.hasOwn(SHORT_FLAGS, word) ? SHORT_FLAGS[word]! : word));
  for (let word = rest.shift(); word !== undefined; word = rest.shift()) {
    const [, flag, inline] = /^--([^=]+)(?:=(.*))?$/s.exec(word) ?? [];
    if (flag === undefined) {
      // After a flag, a stray word may be the rest of a secret.
      const position = argv.length - rest.length;
      const stray = position === 1 ? `"${withoutValue(word)}"` : `Argument ${position}`;
      if (parsed.inputs.mode) throw new UsageError(`${stray} is not a flag. Quote a value that has spaces.`);
      if (!isCommand(word)) throw new UsageError(`${stray} is not a command.${didYouMean(word, COMMAND_NAMES)}`);
      parsed.inputs.mode = word;
      continue;
    }
    const takeValue = (): string => {
      const value = inline ?? (rest[0]?.startsWith('--') ? undefined : rest.shift());
      if (value === undefined) throw new UsageError(`--${flag} needs a value.`);
      return value;
    };
    if (Object.hasOwn(OWN_FLAGS, flag)) {
      const value = OWN_FLAGS[flag as OwnFlag].takesValue ? takeValue() : (inline ?? 'true');
      if (value === '') throw new UsageError(`--${flag} is empty, as when a variable is not set.`);
      if (value !== 'false') parsed.own[flag as OwnFlag] = value;
      continue;
    }

    const negated = inputNamed(flag.replace(/^no-/, ''));
    const name =
      inputNamed(flag) ?? (negated && inputOf(negated).boolean && inline === undefined ? negated : undefined);
    if (!name || name === 'mode' || inputOf(name).isOwn) {
      throw new UsageError(`--${flag} is not a flag.${didYouMean(flag, [...FLAG_NAMES, ...Object.keys(OWN_FLAGS)])}`);
    }
    let value: string;
    if (!inputOf(name).boolean) value = takeValue();
    else if (!inputNamed(flag)) value = 'false';
    else value = inline ?? (/^(true|false)$/i.test(rest[0] ?? '') ? rest.shift()! : 'true');
    if (value.trim() === '' && (NEVER_EMPTY.includes(name) || inputOf(name).boolean)) {
      throw new UsageError(`--${name} is empty, as when a variable is not set.`);
    }
    // Each repeat is another line, as for several services or variables.
    parsed.inputs[name] = name in parsed.inputs ? `${parsed.inputs[name]}\n${value}` : value;
  }
  if (parsed.own.out && parsed.inputs.mode !== 'init') throw new UsageError('--out is only for ecs-reconcile init.');
  return parsed;
}
