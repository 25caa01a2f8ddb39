import type { Service } from '@aws-sdk/client-ecs';
import { shortName } from '../../model/arn.ts';
import { unique, withoutUndefined } from '../../model/collections.ts';
import type { DeploymentRef } from '../../model/service/reading.ts';
import { setTo } from '../../model/service/service.ts';
import { problem } from '../../model/text/words.ts';
import { controllerFor } from '../controllers/controller-for.ts';
import { readService } from '../lookups/read-service.ts';
import { moveService } from '../rollout/move-service.ts';
import { follow, ownerOf } from '../rollout/roll-out.ts';
import { awaitTurn, lookAt } from '../rollout/turn.ts';
import { watch } from '../rollout/watch.ts';
import { addNote, advance, tell, trace, type Attempt, type ServiceAttempt } from '../state/attempt.ts';
import type { Context } from '../state/context.ts';
import { isFailure, supersededBy, type Failure } from '../state/outcome.ts';
import { rolloutIn, type Returning, type Rolling } from '../state/progress.ts';
import { stepsTo } from '../state/steps.ts';
import type { Copies } from './copies.ts';
import { wayBack, type WayBackFacts } from './way-back.ts';

/** Takes a service whose rollout failed back to what it ran before, or says why it stays. */
export async function goBack(
  context: Context,
  attempt: ServiceAttempt,
  rollout: Rolling | Returning,
  failure: Failure,
  copies: Copies,
): Promise<void> {
  const { intent } = attempt;
  const controller = controllerFor(context, intent.service);
  const ours = rollout.deployment;
  let look = await lookAt(context, attempt, ours);
  let tried: WayBackFacts['tried'];
  for (;;) {
    const { service, reading } = look;
    if (reading.kind === 'replaced' && rollout.at === 'rolling') {
      // An apply has carried our images since the verdict, and no one else will take them back.
      // Another run's deployment of an image that failed our own check does not make that a mere takeover.
      const owner = await ownerOf(context, attempt, reading.by.taskDefinition);
      const isStillOurs = owner === 'terraform' || (owner === 'other' && failure.cause === 'verify-failed');
      const followed = isStillOurs && (await follow(context, attempt, rollout, reading.by));
      if (followed) return goBack(context, attempt, followed, failure, copies);
    }
    const state = reading.kind === 'failed' ? await controller.stateOf(service) : undefined;
    const way = wayBack({
      rollout,
      reading,
      cause: failure.cause,
      tried,
      rollbackOnFailure: intent.policy.rollbackOnFailure,
      found: intent.found.revision,
      steadyOn: state?.rollout === 'steady' ? setTo(service) : undefined,
      shiftsTraffic: controller.shiftsTraffic(service),
      isHurried: context.isHurried(),
    });
    trace(context, attempt, `Read ${ours.id} as ${reading.kind}, and decided on the way back: ${way.do}`);
    switch (way.do) {
      case 'stop':
      case 'wait': {
        const isTurning = way.do === 'wait' || (await controller.stop(ours));
        tried = isTurning ? 'wait' : 'stop';
        look = isTurning ? await awaitTurn(context, attempt, ours) : await lookAt(context, attempt, ours);
        continue;
      }
      case 'arrive':
        return arrive(context, attempt, way.deployment);
      case 'update':
        return moveBack(context, attempt, service, await copies.activeRevision(attempt, way.revision));
      case 'yield':
        return advance(context, attempt, { outcome: supersededBy(way.to) });
      case 'nothing':
        attempt.position = { revision: way.revision, proven: true, deployment: ours };
        return markReverted(context, attempt);
      case 'stay': {
        attempt.position = { revision: ours.taskDefinition, proven: false, deployment: ours };
        const text = `The service stays set to ${shortName(ours.taskDefinition)}, which is not recorded: ${way.why}`;
        return addNote(context, attempt, problem(text));
      }
    }
  }
}

/** Starts a rollout of a revision that ran before, and sees it through. */
export async function moveBack(context: Context, attempt: ServiceAttempt, before: Service, to: string): Promise<void> {
  const { intent, outcome } = attempt;
  const rollout = isFailure(outcome) ? rolloutIn(attempt.progress) : undefined;
  if (rollout) advance(context, attempt, { progress: { ...rollout, at: 'returning', to } });
  const changedVolumes = stepsTo(intent.steps, 'update').some(({ update }) => update.volumeConfigurations);
  const volumeConfigurations = rollout && changedVolumes ? (intent.found.volumes ?? []) : undefined;
  const moved = await moveService(
    context,
    attempt,
    before,
    withoutUndefined({ taskDefinition: to, volumeConfigurations }),
  );
  if (moved.handedBackTo) return advance(context, attempt, { outcome: supersededBy(moved.handedBackTo) });
  const displaced = unique([...attempt.made.displaced, ...moved.displaced]).filter(
    (arn) => arn !== rollout?.revision.arn,
  );
  advance(context, attempt, { made: { displaced } });
  if (rollout && intent.service.canPause) {
    // The hook is the team's own gate, and the bad image has the traffic until it is passed.
    attempt.position = {
      revision: to,
      proven: false,
      deployment: moved.deployment,
      inUse: [rollout.deployment.taskDefinition],
    };
    const text = `Going back to ${shortName(to)} is a new deployment, which will wait at the service's pause. Once it does, run mode: continue with no image.`;
    return addNote(context, attempt, problem(text));
  }
  if (!rollout || rollout.before.good) return arrive(context, attempt, moved.deployment);

  attempt.position = { revision: to, proven: false, deployment: moved.deployment };
  const text = `No deployment of this service has completed, so it is set back to ${shortName(to)} without waiting. Deploy an image that works.`;
  addNote(context, attempt, problem(text));
}

async function arrive(context: Context, attempt: ServiceAttempt, deployment: DeploymentRef): Promise<void> {
  const { intent } = attempt;
  const { taskDefinition: revision } = deployment;
  context.report({ kind: 'phase', subject: intent.label, phase: 'going back' });
  tell(context, attempt, `Going back to ${shortName(revision)}`);
  const end = context.cancelled.aborted
    ? undefined
    : await watch(context, attempt, deployment, context.cancelled).catch(() => undefined);
  if (end?.kind === 'replaced') return advance(context, attempt, { outcome: supersededBy(end.by.taskDefinition) });
  if (end?.kind === 'failed' && end.failure.cause !== 'old-tasks-linger') {
    const service = end.service ?? (await readService(context, intent.service));
    const { inUse } = await controllerFor(context, intent.service).stateOf(service);
    attempt.position = { revision: setTo(service), proven: false, deployment, inUse };
    const text = `Going back to ${shortName(revision)} failed too. ${end.failure.reason} Look for a cause outside the image, then run mode: sync.`;
    return addNote(context, attempt, problem(text));
  }

  // A cancelled run has no time to wait, and then only a revision that had completed before counts as proven.
  const { good } = rolloutIn(attempt.progress)?.before ?? {};
  const proven = end ? end.kind === 'completed' : good?.completed === true || attempt.position?.proven === true;
  attempt.position = { revision, proven, deployment };
  if (proven || good) markReverted(context, attempt);
  if (proven || !good) return;
  const text = `${shortName(revision)} is not recorded, since old tasks keep it from completing. Run mode: sync once they have stopped.`;
  addNote(context, attempt, problem(text));
}

export function markReverted(context: Context, attempt: Attempt): void {
  const { outcome } = attempt;
  if (isFailure(outcome)) advance(context, attempt, { outcome: { ...outcome, kind: 'reverted' } });
}
