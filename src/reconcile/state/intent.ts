import type { ServiceVolumeConfiguration } from '@aws-sdk/client-ecs';
import type { DeploymentGroup } from '../../aws/codedeploy.ts';
import { imageIn, type Definition } from '../../model/definition/definition.ts';
import type { Recipe } from '../../model/definition/render.ts';
import { rollbackFrom, type Recording } from '../../model/image/recording.ts';
import type { EndedRun, Run } from '../../model/log/deploy-log.ts';
import type { Register } from '../../model/log/register.ts';
import type { Listing } from '../../model/log/targets.ts';
import type { AppSpec } from '../../model/service/appspec.ts';
import type { ServiceRef } from '../../model/service/service.ts';
import type { Words } from '../../model/text/cure.ts';
import type { Override, Policy } from '../../settings/types.ts';
import type { Good } from './progress.ts';
import type { Steps } from './steps.ts';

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
  /** Each parameter that existed. It has no value here if no revision has had that. */
  parameters: Record<string, { version: number; value?: string }>;
  volumes?: ServiceVolumeConfiguration[];
  /** The images of those revisions, as `imagesOf` spells them. */
  images: string[];
  /** What earlier runs were still deploying, as `deployedValues` spells it. */
  underWay: string[];
}

/** A deploy log that the run keeps. */
export interface LogUse {
  parameter: string;
  /** Absent where the run has a fingerprint instead, and for `sync`. */
  value?: string;
  run: Run;
  /** The label of a target that the parameter records. */
  label?: string;
  /** The services and families of the run that the parameter records. */
  targets: string[];
  listing?: Listing;
  /** The log as it was before anything else was read. */
  read: Register;
  /** The run whose image the parameter held then. */
  deployed?: EndedRun;
  /** How the parameter had come by that image, as far as the log knew. */
  origin: Pick<EndedRun, 'release' | 'previous'>;
  /** The deploy is not to go on without it. */
  isRequired: boolean;
  overrides: Override[];
  /** It does not wait for the turn, or for no longer than `waitMs`. */
  takesOver: boolean;
  waitMs: number;
  runsTask: boolean;
  /** The values that the run rolls back from, if it succeeds. */
  rollsBack: string[];
  /** For a `continue` of families alone, which have no pause to go on from: the deploy that it stands in for. */
  standsInFor?: Pick<LogUse, 'run' | 'overrides'>;
  /** For a `sync` that has found its services steady: their image, if they have but one. */
  steadyOn?: { image?: string };
  /** For `sync`: the run that brought that image died before its verify-command had passed. */
  isUnverified?: boolean;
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
  isRollback?: boolean;
  recording: Recording;
  /** The tags behind images that are deployed by digest. */
  pinnedTags: Record<string, string>;
  /** The role may not describe definitions, so nothing about revisions can be checked. */
  cannotReadDefinitions: boolean;
  /** Set where preflight may refuse, for what a revision that comes after the plan names. */
  preflight?: { overrides: readonly Override[] };
  found: Found;
  logs: LogUse[];
  steps: Steps;
  /** What stands in the way for as long as another run has the turn. */
  obstacle?: Words;
}

export interface ServiceIntent extends Intent {
  service: ServiceTarget;
  found: Found & { revision: string };
}

/** Targets that have one of these in common stand or fall together. */
export function groupKeys({ wanted, recording }: Pick<Intent, 'wanted' | 'recording'>): string[] {
  return [`family ${wanted.family}`, ...recording.bindings.map(({ parameter }) => `parameter ${parameter}`)];
}

/** The rollback that takes the target off a definition, to what was recorded when the run was planned. */
export function rollbackCure({ container, recording, found }: Intent, definition: Definition | undefined): Words {
  return rollbackFrom(imageIn(definition, container), recording, (name) => found.parameters[name]?.value);
}
