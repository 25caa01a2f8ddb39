import { isFault } from '../../aws/errors.ts';
import { messageOf } from '../../errors.ts';
import {
  describeRun,
  imageKey,
  keyOfValue,
  logged,
  logNameOf,
  unverifiedIn,
  type DeployLog,
} from '../../model/log/deploy-log.ts';
import type { Register } from '../../model/log/register.ts';
import { relisted } from '../../model/log/targets.ts';
import { mention, say } from '../../model/text/cure.ts';
import { listed, notice, warning } from '../../model/text/words.ts';
import type { Settings } from '../../settings/types.ts';
import { wasRolledBackByAws } from '../lookups/drift.ts';
import { leftBehind, leftBehindNote } from '../lookups/left-out.ts';
import { carriedOn, logUse, stillDeployed } from '../plan/log-use.ts';
import type { ReadParameter } from '../plan/read-logs.ts';
import { addNote, heldBy, noteDrift, useOf, type Sharers } from '../state/attempt.ts';
import type { Context } from '../state/context.ts';
import type { LogUse } from '../state/intent.ts';

/** What `sync` is to tell a log, when its services are steady on `value`. */
export async function syncedUse(
  context: Context,
  settings: Settings,
  sharers: Sharers,
  read: ReadParameter & { register: Register },
  value: string | undefined,
): Promise<LogUse> {
  const [{ attempts }, held, { log }] = [sharers, heldBy(sharers), read.register];
  const intents = attempts.map(({ intent }) => intent);
  const plain = logUse(context, settings, { ...read, current: held }, read.register, intents);
  if (value === undefined) return plain;
  const image = keyOfValue(value, held);
  const disowned = settings.overrides.includes('parameter') ? await leftBehind(context, sharers, log, value) : [];
  if (disowned.length > 0) {
    const names = listed(disowned.map(({ name }) => name));
    addNote(context, attempts[0], notice(`This takes ${names} off the targets of ${sharers.name}.`));
  }
  const { joins = [], leaves = [] } = plain.listing ?? {};
  const use = {
    ...carriedOn(stillDeployed(plain, held, [value]), image),
    listing: { joins, leaves: [...leaves, ...disowned.map(({ name }) => name)] },
  };
  if (!held || held.value === value) return use;

  const unverified = unverifiedIn(log, value, held);
  if (unverified) {
    const what = `${value} was never verified: ${describeRun(unverified)} did not get through its verify-command.`;
    addNote(
      context,
      attempts[0],
      warning(say`${what} Check it yourself, and use ${mention('rollback')} if it is bad.`),
    );
  }
  const byAws = (await Promise.all(attempts.map((item) => wasRolledBackByAws(context, item, held, log)))).includes(
    true,
  );
  const bad = byAws && !held.isUnknown ? logged(held.value, held).value : undefined;
  if (bad) addNote(context, attempts[0], notice(`AWS rolled ${bad} back, so the log marks it as bad.`));
  const { release, previous } = use.origin;
  const isUndone = release && !release.undone && (byAws || (previous && imageKey(previous) === image));
  return {
    ...use,
    isUnverified: unverified !== undefined,
    rollsBack: bad ? [bad] : use.rollsBack,
    run: isUndone ? { ...use.run, release: { ...release, undone: true } } : use.run,
  };
}

/** A `sync` with nothing to mend takes no turn. Like a freeze, it changes one key and leaves any holder alone. */
export async function relistOnly(context: Context, sharers: Sharers): Promise<void> {
  const { name, attempts } = sharers;
  const { listing, read } = useOf(sharers) ?? {};
  if (!listing || !read) return;
  const decide = (log: DeployLog): DeployLog | undefined => {
    const targets = relisted(log.targets, listing);
    return targets.join() === log.targets.join() ? undefined : { ...log, targets };
  };
  const written = await context.aws.deployLogs.update(name, decide, { from: read }).catch((error: unknown) => {
    const level = isFault(error, 'denied') ? notice : warning;
    addNote(context, attempts[0], level(`Could not list its targets in ${logNameOf(name)}: ${messageOf(error)}`));
  });
  noteDrift(context, attempts, await leftBehindNote(context, sharers, written?.log ?? read.log));
}
