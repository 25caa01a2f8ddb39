import { groupBy } from '../model/collections.ts';
import { INPUT_NAMES, inputOf, SECTIONS, type InputName } from '../settings/inputs.ts';
import { OWN_FLAGS } from './arguments.ts';
import { COMMAND_NAMES, COMMANDS, isCommand, type CommandName } from './commands.ts';
import { commandFor, spellFlags } from './cures.ts';

const WIDTH = 80;
const MARGIN = ' '.repeat(6);

const EXITS = 'Exits 0 on success, 1 on failure and 2 on wrong usage.';

export const helpText = (command: string | undefined): string =>
  (isCommand(command) ? commandHelp(command) : overview()).join('\n\n');

function overview(): string[] {
  const commands = COMMAND_NAMES.map((name) => entry(name, COMMANDS[name].summary));
  return [
    'Usage: ecs-reconcile COMMAND [flags]',
    ['Commands:', ...commands].join('\n'),
    ownFlags(),
    `"ecs-reconcile COMMAND --help" has that command's flags, and an example.\n${EXITS}`,
  ];
}

function commandHelp(command: CommandName): string[] {
  const { summary, example, flags, meanings } = COMMANDS[command];
  const shown = INPUT_NAMES.filter((name) => flags.includes(name));
  const sections = [...groupBy(shown, (name) => inputOf(name).section)].map(([section, names]) =>
    [`${SECTIONS[section]}:`, ...names.map((name) => inputEntry(name, meanings?.[name]))].join('\n'),
  );
  return [
    `Usage: ecs-reconcile ${command} [flags]\n${summary}`,
    `Example:\n  ecs-reconcile ${command} ${example}`,
    ...sections,
    ownFlags(command),
    `Turn a switch off with --no-NAME or --NAME=false.\nRepeat a flag to give it several lines.\n${EXITS}`,
  ];
}

function inputEntry(name: InputName, meaning: string | undefined): string {
  const { boolean, description, default: fallback } = inputOf(name);
  return entry(
    `--${name}${boolean ? '' : ' VALUE'}`,
    meaning ?? (fallback ? `${description} Default: ${fallback}.` : description),
  );
}

function ownFlags(command?: CommandName): string {
  const shown = Object.entries(OWN_FLAGS).filter(([flag]) => flag !== 'out' || command === 'init');
  const entries = shown.map(([flag, { takesValue, description }]) =>
    entry(`--${flag}${takesValue ? ' VALUE' : ''}`, description),
  );
  return ['The command line:', ...entries].join('\n');
}

function entry(name: string, description: string): string {
  const line = new RegExp(`\\S.{0,${WIDTH - MARGIN.length - 1}}(?= |$)|\\S+`, 'g');
  const lines = inFlags(description).replaceAll('`', '').match(line)!;
  return [`  ${name}`, ...lines.map((text) => MARGIN + text)].join('\n');
}

/** The table of inputs is worded for a workflow. */
function inFlags(description: string): string {
  return description.replace(/`([\w-]+): ([\w-]+)`/g, (_, name: string, value: string) =>
    name === 'mode' ? commandFor(value, {}) : spellFlags({ [name]: value }).join(' '),
  );
}
