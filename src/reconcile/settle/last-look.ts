import type { Service } from '@aws-sdk/client-ecs';
import { SECOND } from '../../clock.ts';
import type { Mark } from '../../model/verdict.ts';
import { follow, supersededBy } from '../apply/roll-out.ts';
import { remember, type Attempt } from '../attempt.ts';
import type { Context } from '../context.ts';
import type { Reading } from '../controllers/controller.ts';
import { controllerFor, readService } from '../controllers/service-access.ts';
import { failure, type Member } from '../member.ts';

/** Reads until `isTelling`, for a few seconds at most, and gives the last read. */
async function readUntil<T>(context: Context, read: () => Promise<T>, isTelling: (result: T) => boolean): Promise<T> {
  for (let tries = 1; ; tries++) {
    const result = await read();
    if (isTelling(result) || tries === 5) return result;
    await context.clock.sleep(context.cancelled.aborted ? SECOND / 4 : SECOND);
  }
}

export function lookAt(
  context: Context,
  attempt: Attempt,
  mark: Mark,
): Promise<{ service: Service; reading: Reading }> {
  const read = async (): Promise<{ service: Service; reading: Reading }> => {
    const service = await readService(context, attempt.service!);
    return { service, reading: await controllerFor(context, attempt).read(service, mark) };
  };
  return readUntil(context, read, ({ reading }) => reading.kind !== 'stale');
}

/** For a member that was cut off, finds out whether its update landed and whether its rollout had finished. */
export async function lastLook(context: Context, member: Member): Promise<void> {
  const { attempt, ending } = member;
  if (ending.kind !== 'failed') return;
  if (attempt.deploymentsBefore && !attempt.deployment) await findDeployment(context, attempt);
  if (ending.cause !== 'cancelled' || !attempt.deployment || attempt.returningTo) return;

  let look = await lookAt(context, attempt, attempt.deployment);
  if (look.reading.kind === 'replaced' && (await follow(context, attempt, look.service))) {
    look = await lookAt(context, attempt, attempt.deployment);
  }
  const { reading } = look;
  if (reading.kind === 'replaced') member.ending = supersededBy(reading.by.taskDefinition!);
  else if (reading.kind === 'completed' && reading.certain) member.ending = { kind: 'completed' };
  else if (reading.kind === 'rolled-back')
    member.ending = failure('rolled-back', `AWS rolled it back: ${reading.reason}`);
  else if (reading.kind !== 'failed' && !attempt.policy.wait) member.ending = { kind: 'started' };
}

async function findDeployment(context: Context, attempt: Attempt): Promise<void> {
  const newest = async (): Promise<Mark> =>
    (await controllerFor(context, attempt).standing(await readService(context, attempt.service!))).mark;
  const isOurs = ({ id, taskDefinition }: Mark): boolean =>
    taskDefinition === attempt.revision && !attempt.deploymentsBefore!.includes(id);
  const mark = await readUntil(context, newest, isOurs);
  // It may have completed since, and must then not be taken for an old deployment that came back.
  if (isOurs(mark)) remember(context, attempt, { deployment: { ...mark, revived: undefined } });
}
