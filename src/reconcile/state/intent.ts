import type { ServiceVolumeConfiguration } from '@aws-sdk/client-ecs';
import type { DeploymentGroup } from '../../aws/codedeploy.ts';
import type { AppSpec } from '../../model/service/appspec.ts';
import type { Definition } from '../../model/definition/definition.ts';
import type { Run } from '../../model/log/deploy-log.ts';
import type { Recording } from '../../model/image/recording.ts';
import type { Recipe } from '../../model/definition/render.ts';
import type { ServiceRef } from '../../model/service/service.ts';
import type { Override, Policy } from '../../settings/types.ts';
import type { Good } from './progress.ts';
import type { Step } from './steps.ts';

export interface CodeDeployPlan extends DeploymentGroup {
  appSpec: AppSpec;
}

export interface ServiceTarget extends ServiceRef {
  arn: string;
  controller: 'ECS' | 'CODE_DEPLOY';
  /** Its deployments wait for a person. Only a run that deploys finds that out. */
  canPause?: boolean;
  /** Only where a CodeDeploy deployment is to be started. */
  codeDeploy?: CodeDeployPlan;
}

/** What AWS showed when the run was planned. Whatever differs from it later is someone else's doing. */
export interface Found {
  /** What the service was set to; for a family, its latest revision. */
  revision?: string;
  image?: string;
  /** The family's latest ACTIVE revision. */
  latest?: string;
  /** That revision's definition, or else the one that the service was set to. */
  definition?: Definition;
  good?: Good;
  /** The version of each parameter that held a value which no revision has had. */
  unknownVersions: Record<string, number>;
  volumes?: ServiceVolumeConfiguration[];
  /** The images of those revisions, as `imagesOf` spells them. */
  images: string[];
  /** What earlier runs were still deploying anywhere in the group, as `deployedValues` spells it. */
  underWay: string[];
}

/** A deploy log that the run keeps. */
export interface LogUse {
  parameter: string;
  /** Absent for a SecureString, since the log is not encrypted. */
  value?: string;
  run: Run;
  /** The deploy is not to go on without it. */
  isRequired: boolean;
  overrides: Override[];
  /** The runs that the log knew of when this one was planned. Any other is later. */
  earlierRuns: string[];
  /** The values that the run rolls back from, if it succeeds. */
  rollsBack: string[];
}

/** What a run means to do with one target. It is made by planning, and never changes. */
export interface Intent {
  index: number;
  label: string;
  cluster: string;
  /** Absent for a family that has no service. */
  service?: ServiceTarget;
  policy: Policy;
  /** The container that the outputs speak of. */
  container: string;
  /** Where the definition comes from. Only `latest` follows Terraform's changes. */
  source: 'latest' | 'named' | 'file';
  recipe: Recipe;
  wanted: Definition;
  /** It asks for changes that no parameter carries, which Terraform will plan to undo. */
  departsFromTerraform: boolean;
  imageOnly: boolean;
  recording: Recording;
  /** The tags behind images that are deployed by digest. */
  pinnedTags: Record<string, string>;
  /** The role may not describe definitions, so nothing about revisions can be checked. */
  blind: boolean;
  found: Found;
  logs: LogUse[];
  steps: Step[];
}

export interface ServiceIntent extends Intent {
  service: ServiceTarget;
  found: Found & { revision: string };
}

/** Targets that have one of these in common stand or fall together. */
export function groupKeys({ wanted, recording }: Pick<Intent, 'wanted' | 'recording'>): string[] {
  return [`family ${wanted.family}`, ...recording.bindings.map(({ parameter }) => `parameter ${parameter}`)];
}
