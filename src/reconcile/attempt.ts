import type { ServiceVolumeConfiguration } from '@aws-sdk/client-ecs';
import type { DeploymentGroup } from '../aws/codedeploy.ts';
import type { AppSpec } from '../model/appspec.ts';
import type { Definition } from '../model/definition.ts';
import type { Recording } from '../model/recording.ts';
import type { ServiceRef } from '../model/service.ts';
import type { Mark } from '../model/verdict.ts';
import type { Policy } from '../settings/types.ts';
import type { Context } from './context.ts';

export interface CodeDeployPlan extends DeploymentGroup {
  appSpec: AppSpec;
}

/** All that a run remembers of one target. It is plain JSON, so that the post step can take over from it. */
export interface Attempt {
  index: number;
  label: string;
  cluster: string;
  service?: ServiceRef & { arn: string; usesCodeDeploy: boolean };
  codeDeploy?: CodeDeployPlan;
  policy: Policy;
  /** The container that the outputs speak of. */
  container: string;
  wanted: Definition;
  /** With a file, describing and tagging definitions are extras. */
  fromFile: boolean;
  recording: Recording;
  /** The tags behind images that are deployed by digest. */
  pinnedTags: Record<string, string>;
  /** Definitions cannot be described, so nothing about revisions can be checked. */
  blind: boolean;
  /** False when the service already runs what is wanted. */
  needsUpdate: boolean;
  /** What the service was set to at the start; for a family, its latest revision. */
  startedOn?: string;
  previousImage?: string;
  latestNumberAtStart: number;

  /** The revision to deploy, reused or registered. */
  revision?: string;
  /** This run made `revision`. */
  registered?: boolean;
  /** A registration may have gone through without our learning its ARN. */
  registerUnanswered?: boolean;
  /** ECS took the definition only without its tags. */
  lostTags?: boolean;
  /** A one-off task has yet to succeed. */
  awaitsOneOff?: boolean;
  oneOff?: { tasks: string[]; running: boolean };
  /** Set before the update is sent: the deployments that were there. */
  deploymentsBefore?: string[];
  previousVolumes?: ServiceVolumeConfiguration[];
  /** The revision that had last completed before our update. */
  good?: string;
  /** Revisions whose rollouts our update cut short. */
  displaced?: string[];
  deployment?: Mark;
  /** `deployment` is someone else's, on the same definition, and is never undone. */
  followed?: boolean;
  /** Set before the service is sent back. */
  returningTo?: string;
  settled?: boolean;
}

/** Whatever is learnt, or about to be done, is journalled first: the process may be killed at any point. */
export function remember(context: Context, attempt: Attempt, news: Partial<Attempt>): void {
  context.journal(Object.assign(attempt, news));
}

/** Targets that have one of these in common stand or fall together. */
export function groupKeys({ wanted, recording }: Pick<Attempt, 'wanted' | 'recording'>): string[] {
  return [`family ${wanted.family}`, ...recording.bindings.map(({ parameter }) => `parameter ${parameter}`)];
}
