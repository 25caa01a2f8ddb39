import manifest from '../../package.json' with { type: 'json' };
import { messageOf, UsageError } from '../errors.ts';
import { withoutUndefined } from '../model/collections.ts';
import { isFailing, spellResult, type SpelledResult } from '../model/result.ts';
import { asWorkflow, say, SYNC, type Spelling } from '../model/text/cure.ts';
import { problem, warning } from '../model/text/words.ts';
import { refusedResult } from '../reconcile/modes/result.ts';
import { plainNote, type Sink } from '../report/log.ts';
import { detailsOf, outputsOf } from '../report/outputs.ts';
import { plainJson } from '../report/plain-text.ts';
import { parseArguments } from './arguments.ts';
import { COMMAND_NAMES } from './commands.ts';
import { asCommands } from './cures.ts';
import { helpText } from './help.ts';
import { processHost } from './process.ts';
import { run } from './run.ts';
import { terminalSink } from './terminal.ts';

const WRONG_USAGE = 2;

export async function commandLine(argv: readonly string[]): Promise<number> {
  const host = processHost();
  const { stdout, stderr } = process;
  try {
    const { inputs, own } = parseArguments(argv);
    if (own.help ?? own.version) {
      stdout.write(`${own.help ? helpText(inputs.mode) : manifest.version}\n`);
      return 0;
    }
    if (!inputs.mode) throw new UsageError(`Give a command: ${COMMAND_NAMES.join(', ')}.`);
    const sink = terminalSink(own.json ? stderr : stdout, stderr, host.env);
    const access = withoutUndefined({ region: own.region, profile: own.profile });
    if (inputs.mode === 'init') {
      const { initCommand } = await import('../init/command.ts');
      return await initCommand(inputs, own, { ...host, sink, access, workspace: process.cwd() });
    }
    // The message after a second Ctrl-C has a cure too, and that may come before the settings are read.
    let spelling = asCommands(access);
    const outcome = await run(inputs, {
      ...host,
      sink,
      access,
      showsDebug: host.showsDebug || own.debug !== undefined,
      workspace: process.cwd(),
      asksGit: true,
      spellingFor: (settings) => (spelling = asCommands(access, settings)),
      cancelled: cancelOnSignal(sink, (part) => spelling(part)),
    });
    if (own.json) printJson(outcome);
    return outcome.isWrongUsage ? WRONG_USAGE : Number(isFailing(outcome.status));
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    plainNote(terminalSink(stderr, stderr, host.env), problem(`${messageOf(error)} See ecs-reconcile --help.`));
    if (argv.includes('--json')) printJson(spellResult(refusedResult(error), asWorkflow));
    return WRONG_USAGE;
  }
}

function printJson(result: SpelledResult): void {
  const json = { ...outputsOf(result), 'in-sync': result.inSync, message: result.message, details: detailsOf(result) };
  process.stdout.write(`${plainJson(json)}\n`);
}

function cancelOnSignal(sink: Sink, spelling: Spelling): AbortSignal {
  const cancel = new AbortController();
  let cancelledAt = Infinity;
  const onSignal = (signal: string): void => {
    // npm and npx pass one Ctrl-C on, so that it arrives twice.
    if (signal === 'SIGINT' && Date.now() - cancelledAt > 500) {
      plainNote(sink, problem(say`Stopped before settling. Run ${SYNC} once the rollout has ended.`), spelling);
      process.exit(1);
    }
    if (cancel.signal.aborted) return;
    cancelledAt = Date.now();
    plainNote(sink, warning('Cancelled: settling now. Another Ctrl-C quits at once.'));
    cancel.abort();
  };
  process.on('SIGINT', onSignal).on('SIGTERM', onSignal).on('SIGHUP', onSignal);
  return cancel.signal;
}
