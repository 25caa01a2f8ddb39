import type { AwsVpcConfiguration, RunTaskRequest, UpdateServiceRequest } from '@aws-sdk/client-ecs';
import type { AppSpec } from '../model/service/appspec.ts';
import type { Definition } from '../model/definition/definition.ts';
import type { FailureLimit } from '../model/service/failed-tasks.ts';
import type { Format } from '../model/image/parameter.ts';
import type { ContainerEdits, Pairs, RoleEdits } from '../model/definition/render.ts';
import type { TerraformPlan } from '../terraform/plan.ts';
import type { InputName } from './inputs.ts';
import type { Mode } from './modes.ts';

/** Refusals that a run may be told to pass over. */
export const OVERRIDES = ['parameter', 'image-check', 'freeze', 'older-commit', 'turn', 'preflight'] as const;
export type Override = (typeof OVERRIDES)[number];

export interface Settings {
  mode: Mode;
  dryRun: boolean;
  overrides: Override[];
  deployLog: 'auto' | 'true' | 'false';
  commit?: string;
  reason?: string;
  history?: number;
  /** For a `status` that is given only a cluster: the targets for the services that it turns out to have. */
  wholeCluster?: { cluster: string; targetsFor(services: readonly string[]): Promise<Target[]> };
  /** All of them, whatever `only` says. */
  targets: Target[];
  /** Labels of the targets to work on. Which others come along is known only once AWS is read. */
  only?: string[];
  /** The targets are a list, and `only` picks none of them. */
  isWholeList: boolean;
  /** Inputs that name the same targets for another command. They say nothing of what to deploy, so hold no secret. */
  identity: Partial<Record<InputName, string>>;
  /** About inputs that are accepted but have no effect. */
  warnings: string[];
  /** Runs once, on the first service's new definition, before anything else. */
  oneOff?: OneOff;
  terraformPlan?: TerraformPlan;
  github: { environment?: string; token?: string };
  /** Tells this run's comment from those of others on the same pull request. Absent when none is asked for. */
  commentSubject?: string;
  maxRetries?: number;
  maxPollDelayMs?: number;
}

/** One value for the containers that are meant, or a value for each container by name. */
export interface PerContainer {
  shared?: string;
  named: Pairs;
}

export interface Policy {
  wait: boolean;
  until: 'completed' | 'serving' | 'paused';
  wave: number;
  verifyCommand?: string;
  keepRevisions?: number;
  waitMs: number;
  rollbackOnFailure: boolean;
  maxFailedTasks: FailureLimit;
}

export type ServiceChanges = Pick<
  UpdateServiceRequest,
  'desiredCount' | 'enableECSManagedTags' | 'propagateTags' | 'volumeConfigurations'
>;

/** A service, or a family that has none. */
export interface Target {
  /** Unique in the run. */
  label: string;
  cluster: string;
  service?: string;
  file?: Definition;
  /** An ARN, a family or `family:revision`. */
  namedDefinition?: string;
  /** Its definition was given to the run as a whole, which has other targets too. */
  inheritsDefinition?: boolean;
  containers: string[];
  image: PerContainer;
  imageTag?: string;
  /** `running`, or a parameter. */
  imageFrom?: string;
  parameter: PerContainer;
  format: Format | 'auto';
  tagFields: string[];
  immutableTags: boolean;
  imageOnly: boolean;
  pinDigest: boolean;
  edits: ContainerEdits;
  roles: RoleEdits;
  serviceChanges: ServiceChanges;
  force: boolean;
  policy: Policy;
  oneOff?: OneOff;
  codeDeploy: CodeDeploySettings;
}

export interface OneOff {
  wait?: boolean;
  /** About a part of its inputs that has no effect. */
  warning?: string;
  network: Partial<AwsVpcConfiguration>;
  request: Omit<RunTaskRequest, 'taskDefinition'>;
}

export interface CodeDeploySettings {
  /** Read only for a service that CodeDeploy controls. */
  readAppSpec(): Promise<AppSpec | undefined>;
  application?: string;
  group?: string;
  description?: string;
  config?: string;
}
