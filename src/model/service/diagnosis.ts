import type { Container as TaskContainer, ContainerDependency, Task } from '@aws-sdk/client-ecs';
import { shortName } from '../arn.ts';
import { groupBy } from '../collections.ts';
import { containerNamed, isEssential, type Definition } from '../definition/definition.ts';
import type { Words } from '../text/cure.ts';
import { shortened } from '../text/words.ts';

export interface Diagnosis<Text = Words> {
  /** Stop reasons and ECS's complaints, grouped and counted. */
  findings: string[];
  log?: { container: string; lines: string[] };
  cure: Text;
}

export const TROUBLE_EVENT = /unable to|is unhealthy|failed to (launch|register)|being throttled/;

const isOutOfMemory = ({ reason }: TaskContainer): boolean => /OutOfMemory/i.test(reason ?? '');

/** A container that is stopped with its task exits with 0, 137 or 143. */
export const hasCrashed = (container: TaskContainer): boolean =>
  isOutOfMemory(container) || ![0, 137, 143].includes(container.exitCode ?? 0);

/** A container that has ended, and that another waits for to succeed or to be healthy. That one will never start. */
export function blockerOf(task: Task, definition: Definition): TaskContainer | undefined {
  const blocks = (container: TaskContainer): boolean =>
    dependenciesOf(definition).some(({ containerName, condition }) => {
      if (containerName !== container.name || container.exitCode === undefined) return false;
      return task.desiredStatus === 'STOPPED'
        ? hasCrashed(container)
        : container.exitCode !== 0 || condition === 'HEALTHY';
    });
  return task.startedAt ? undefined : task.containers?.find(blocks);
}

/** Those that a container can fail for good. */
export function dependenciesOf(definition: Definition): ContainerDependency[] {
  return definition.containerDefinitions
    .flatMap(({ dependsOn = [] }) => dependsOn)
    .filter(({ condition }) => condition === 'SUCCESS' || condition === 'HEALTHY')
    .filter(({ containerName }) => !containerNamed(definition, containerName)?.restartPolicy?.enabled);
}

/** Those whose end or health is the task's. Of what AWS adds, that is Service Connect's proxy, and not GuardDuty's agent. */
export function essentialContainers({ containers = [] }: Task, definition: Definition): TaskContainer[] {
  return containers.filter(({ name = '' }) => {
    const defined = containerNamed(definition, name);
    return defined ? isEssential(defined) : !name.startsWith('aws-guardduty-agent');
  });
}

/** The container to blame. */
export function culpritOf(task: Task, definition: Definition): TaskContainer | undefined {
  const isRejected = /ELB health checks/.test(task.stoppedReason ?? '');
  const suspicion = (container: TaskContainer): number => {
    const defined = containerNamed(definition, container.name);
    if (!defined && isRejected) return 0;
    if (isOutOfMemory(container)) return 8;
    if (container.healthStatus === 'UNHEALTHY') return defined ? 7 : 6;
    if (hasCrashed(container)) return defined ? 5 : 4;
    if (container.reason && !task.startedAt) return 3;
    return defined ? (defined.portMappings?.length ? 2 : 1) : 0;
  };
  // Any container of the definition that cannot be pulled or started may keep the task from starting.
  const unstarted = task.startedAt
    ? undefined
    : task.containers?.find(({ name, reason }) => reason && containerNamed(definition, name));
  return (
    blockerOf(task, definition) ??
    unstarted ??
    essentialContainers(task, definition).toSorted((a, b) => suspicion(b) - suspicion(a))[0]
  );
}

export function describeStop(task: Task, definition: Definition): string {
  const reason = blockerOf(task, definition)
    ? 'A container that others depend on ended, so the task never started'
    : shortened(task.stoppedReason ?? task.stopCode ?? 'Stopped', 400);
  const culprit = culpritOf(task, definition);
  if (!culprit) return reason;
  const facts = [
    culprit.exitCode === undefined || /health checks/.test(reason) ? '' : `exit code ${culprit.exitCode}`,
    culprit.healthStatus === 'UNHEALTHY' && 'unhealthy',
    isOutOfMemory(culprit) ? 'out of memory' : culprit.reason !== task.stoppedReason && culprit.reason,
  ].filter(Boolean);
  return facts.length > 0 ? `${reason} (${culprit.name}: ${facts.join(', ')})` : reason;
}

/** The same complaint about different tasks is one finding. */
export function counted(messages: readonly string[]): string[] {
  const general = messages.map((message) => message.replace(/^\(service [^)]*\) /, '').replace(/\(task [^)]*\) /, ''));
  return [...groupBy(general, (message) => message)]
    .sort((a, b) => b[1].length - a[1].length)
    .slice(0, 10)
    .map(([message, same]) => `${same.length} × ${message}`);
}

export const NO_SUCH_IMAGE = /CannotPull(Container|ImageManifest).*(not found|(manifest|name) unknown)/is;
export const WRONG_PLATFORM = /descriptor (matching|for) platform|no matching manifest for|no match for platform/i;
const PLATFORM_CURE = "Build the image for the task's CPU architecture, or set runtimePlatform.";

const CURES: [RegExp, string][] = [
  [WRONG_PLATFORM, PLATFORM_CURE],
  [/exec format error/i, PLATFORM_CURE],
  [NO_SUCH_IMAGE, 'The image does not exist. Push it, or correct its name and tag.'],
  [/CannotPull/, "Let the task reach the registry: check the execution role and the subnet's route out."],
  [/ResourceInitialization/, 'Check that the secrets and log group exist, and that the execution role may use them.'],
  [
    /\(ecs-service-connect-/,
    "Service Connect's proxy, which AWS adds to the task, failed. Check the service's Service Connect settings, and leave it CPU and memory.",
  ],
  [/out of memory/, 'Give the container more memory, or make it use less.'],
  [
    /ELB health checks|is unhealthy/,
    "Check the target group's health check path and port, or raise the service's health check grace period.",
  ],
  [/container health checks/, "Check the container's healthCheck command, or raise its startPeriod."],
  [
    /Capacity is unavailable/i,
    'Fargate has no capacity just now. Try again, give it subnets in more Availability Zones, or use on-demand capacity instead of Spot.',
  ],
  [/unable to place|RESOURCE:/, 'Add capacity to the cluster, or ask for less CPU, memory or fixed ports.'],
  [/deployment configuration/, 'Lower minimumHealthyPercent or raise maximumPercent, so that tasks can be replaced.'],
  [/exit code 12[67]\b|CannotStartContainer/, "The container's command cannot be run. Check command and entryPoint."],
  [/exit code 0\b/, 'The container ends by itself. A service needs a process that stays in the foreground.'],
  [/exit code/, 'The container exits with an error. Mend what its log shows, and deploy again.'],
  [/alarm/i, 'A CloudWatch alarm fired during the rollout. See what its metric did, mend that, and deploy again.'],
  [/lifecycle hook/i, "A lifecycle hook failed. Read the hook's own log."],
  [/by user|(ROLLBACK|STOP)_REQUESTED/, 'Someone stopped the rollout. Find out why before you deploy again.'],
  [/did not finish within/, 'If the rollout is only slow, raise wait-for-minutes.'],
];

export function likelyCure(findings: readonly string[], log: readonly string[] = []): string {
  // Only the log shows a wrong architecture. The rest of it is the application's own words, which may say anything.
  const evidence = [...findings, ...log.filter((line) => line.includes('exec format error'))];
  const cure = CURES.find(([pattern]) => evidence.some((text) => pattern.test(text)))?.[1];
  return cure ?? "Read the service's events and stopped tasks in the ECS console, then deploy again.";
}

export interface LogStream {
  region?: string;
  group: string;
  name: string;
}

/** Where the awslogs driver writes a container's output. Other drivers give nothing to read. */
export function logStreamOf(definition: Definition, task: Task, container: string): LogStream | undefined {
  const { logDriver, options = {} } = containerNamed(definition, container)?.logConfiguration ?? {};
  const { 'awslogs-group': group, 'awslogs-region': region, 'awslogs-stream-prefix': prefix } = options;
  const runtimeId = task.containers?.find(({ name }) => name === container)?.runtimeId;
  const name = prefix ? `${prefix}/${container}/${shortName(task.taskArn!)}` : runtimeId;
  return logDriver === 'awslogs' && group && name ? { region, group, name } : undefined;
}
