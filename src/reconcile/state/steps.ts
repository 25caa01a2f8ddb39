import type { RunTaskRequest } from '@aws-sdk/client-ecs';
import type { Policy } from '../../settings/types.ts';
import type { Update } from '../../aws/services.ts';
import { shortName } from '../../model/arn.ts';
import { isBlank, present } from '../../model/collections.ts';
import type { Definition } from '../../model/definition/definition.ts';
import type { DeploymentRef } from '../../model/service/reading.ts';
import type { HealthEvidence } from '../../model/service/serving.ts';
import { count, duration } from '../../model/text/words.ts';

export interface RunTask {
  /** Whose services wait for it: all of the run's, or those of this target's group. */
  gates: 'run' | 'group';
  /** It is the run's own task, not this target's. */
  isShared: boolean;
  request: Omit<RunTaskRequest, 'taskDefinition'>;
  /** What it runs, as far as that may be shown. */
  command: string;
  /** The containers whose exit codes count. */
  judged: string[];
  wait: boolean;
}

/** What is done to the service. */
export type Move =
  | { do: 'update'; update: Update; isRestart: boolean; through?: string }
  /** It is updated after all if someone moves it meanwhile. */
  | { do: 'leave' }
  /** The revision is that of a deployment that is there already. */
  | { do: 'continue'; deployment: DeploymentRef; pause?: string }
  /** The revision is the one that AWS goes back to. */
  | { do: 'stop'; deployment: DeploymentRef };

export interface SamePull {
  /** The digests that the old tasks run, but for the one that the tag has now, if they could be read. */
  old?: string[];
  /** What the tag has now, if ECR has said. */
  pushed?: { digest: string; isIndex: boolean };
}

/** What a deploy does for one target, in this order. The plan that is printed is made from it. */
export interface Steps {
  afterWave?: number;
  /** Otherwise one is registered. `isExact`: AWS has a deployment of it, so it stays whatever is registered since. */
  reuse?: { revision: string; isExact: boolean };
  /** For a rollback: the changes that await a deploy, with its image. It is registered over the revision that is deployed. */
  onTop?: Definition;
  tasks: RunTask[];
  /** A CodeDeploy deployment that is in its termination wait, and whose image is recorded. */
  endsWaitOf?: string;
  move?: Move;
  wait?: { withinMs: number; until: Policy['until']; evidence?: HealthEvidence };
  /** By container, what its tasks ran under a tag that is deployed again. */
  samePulls?: Record<string, SamePull>;
  verify?: string;
  /** What each parameter is to hold. */
  record: Record<string, string>;
  keepRevisions?: number;
}

export const NO_STEPS: Steps = { tasks: [], record: {} };

const AWAITED = {
  completed: 'the rollout',
  serving: 'the new image to have all the traffic',
  paused: 'the rollout to pause',
};

export function describeSteps({
  afterWave,
  reuse,
  onTop,
  tasks,
  endsWaitOf,
  move,
  wait,
  verify,
  record,
  keepRevisions,
}: Steps): string[] {
  return present([
    afterWave === undefined ? undefined : `Wait for wave ${afterWave}`,
    reuse ? `Reuse ${shortName(reuse.revision)}` : 'Register a new revision',
    onTop && 'Register the changes that await a deploy on top of it, with this image',
    ...tasks.map(({ isShared, command }) => `Run the ${isShared ? '' : "target's own "}one-off task (${command})`),
    endsWaitOf && `End the termination wait of deployment ${endsWaitOf}`,
    move && describeMove(move),
    wait && move?.do !== 'leave' ? `Wait up to ${duration(wait.withinMs)} for ${AWAITED[wait.until]}` : undefined,
    verify && 'Run verify-command',
    ...Object.entries(record).map(([parameter, value]) => `Record ${value} in ${parameter}`),
    keepRevisions ? `Deregister all but the newest ${count(keepRevisions, 'revision')}` : undefined,
  ]);
}

function describeMove(move: Move): string {
  switch (move.do) {
    case 'update': {
      const { forceNewDeployment: _forced, ...settings } = move.update;
      const through = move.through ? ` through ${move.through}` : '';
      const setting = isBlank(settings) ? '' : `, setting ${Object.keys(settings).join(', ')}`;
      return `${move.isRestart ? 'Restart the tasks' : 'Update the service'}${through}${setting}`;
    }
    case 'leave':
      return 'Leave the service alone: it runs this image already';
    case 'continue':
      return `${move.pause ? 'Continue' : 'Follow'} deployment ${move.deployment.id}`;
    case 'stop':
      return `Stop deployment ${move.deployment.id}, so that AWS goes back`;
  }
}
