// Asks AWS, with no help from ecs-reconcile, about each `unsure` switch of __tests__/stand-in/README.md.
import type { Deployment, Service, ServiceDeployment } from '@aws-sdk/client-ecs';
import type { TestService } from './account.ts';
import { TAGS } from './scenarios.ts';

/** `on` is the README's other possibility, and `off` is what the stand-in does by default. */
const answer = (isOn: boolean): string => (isOn ? 'on' : 'off');

export interface Probe {
  switches: string[];
  needs?: 'load-balancer' | 'blue-green';
  /** Gives an answer for each switch. */
  ask(service: TestService): Promise<string[]>;
}

const primaryOf = ({ deployments = [] }: Service = {}): Deployment | undefined =>
  deployments.find(({ status }) => status === 'PRIMARY');

async function update(service: TestService, taskDefinition?: string): Promise<Deployment | undefined> {
  const change = taskDefinition ? { taskDefinition } : { forceNewDeployment: true };
  return primaryOf((await service.account.ecs.updateService({ ...service.where, ...change })).service);
}

/** A revision whose tasks never start, so that ECS keeps the old deployment. */
async function registerUnstartable({ account: { ecs }, name }: TestService): Promise<string> {
  const { taskDefinition: latest } = await ecs.describeTaskDefinition({ taskDefinition: name });
  const containerDefinitions = latest?.containerDefinitions?.map((container) => ({
    ...container,
    image: container.image?.replace(/:.*/, `:${TAGS.missing}`),
  }));
  const { taskDefinition } = await ecs.registerTaskDefinition({ ...latest, family: name, containerDefinitions });
  return taskDefinition!.taskDefinitionArn!;
}

async function fillsInMore({ account: { ecs }, cluster }: TestService): Promise<string[]> {
  const { taskDefinition } = await ecs.registerTaskDefinition({
    family: `${cluster}-probe`,
    networkMode: 'host',
    containerDefinitions: [{ name: 'app', image: 'busybox', memory: 32, portMappings: [{ containerPort: 80 }] }],
    volumes: [{ name: 'files', efsVolumeConfiguration: { fileSystemId: 'fs-00000000' } }],
  });
  const port = answer(taskDefinition?.containerDefinitions?.[0]?.portMappings?.[0]?.hostPort === 80);
  const root = answer(taskDefinition?.volumes?.[0]?.efsVolumeConfiguration?.rootDirectory === '/');
  return [port === root ? port : `${port} for hostPort, ${root} for rootDirectory`];
}

async function updateAndGoBack(service: TestService): Promise<string[]> {
  const old = primaryOf(await service.untilSteady());
  const taskDefinition = await registerUnstartable(service);
  const replaced = await update(service, taskDefinition);
  await service.account.until('a new task', async () => (await service.runningTags()).includes(TAGS.missing));
  // A new deployment replaces it, which the way back may not be.
  await update(service);
  const back = await update(service, old?.taskDefinition);
  const states = new Set<string | undefined>();
  await service.account.until('the replaced deployment to go', async () => {
    const listed = (await service.read()).deployments?.find(({ id }) => id === replaced?.id);
    if (listed && listed.status !== 'PRIMARY') states.add(listed.rolloutState);
    return !listed;
  });
  await service.account.ecs.deregisterTaskDefinition({ taskDefinition });
  return [answer(back?.id === old?.id), states.size > 0 ? answer(states.has('COMPLETED')) : 'not seen'];
}

async function stopsAtDraining(service: TestService): Promise<string[]> {
  const before = new Set((await service.untilSteady()).events?.map(({ id }) => id));
  const hasSaid = async (words: string): Promise<boolean> =>
    Boolean((await service.read()).events?.some(({ id, message }) => !before.has(id) && message?.includes(words)));
  const [old] = await service.tasks();
  await update(service);
  await service.account.until('the old task to be stopped', () => hasSaid('has stopped'));
  const isWanted = (await service.tasks()).some(({ taskArn }) => taskArn === old?.taskArn);
  return [(await hasSaid('has begun draining')) ? 'not seen' : answer(isWanted)];
}

async function stopInBake(service: TestService): Promise<string[]> {
  const { account, where } = service;
  const old = primaryOf(await service.untilSteady());
  const ours = await update(service);
  const until = (what: string, isSo: (found: ServiceDeployment) => boolean): Promise<ServiceDeployment> =>
    account.until(what, async () => {
      const { serviceDeployments: listed = [] } = await account.ecs.listServiceDeployments(where);
      const digits = ours!.id!.replace('ecs-svc', '');
      const arn = listed.find((item) => item.targetServiceRevisionArn?.endsWith(digits))?.serviceDeploymentArn;
      const found = arn && (await account.ecs.describeServiceDeployments({ serviceDeploymentArns: [arn] }));
      return found ? found.serviceDeployments?.find(isSo) : undefined;
    });

  const { serviceDeploymentArn } = await until('the bake', ({ lifecycleStage }) => lifecycleStage === 'BAKE_TIME');
  const baking = primaryOf(await service.read());
  await account.ecs.stopServiceDeployment({ serviceDeploymentArn, stopType: 'ROLLBACK' });
  await until('the rollback', ({ status }) => status === 'ROLLBACK_IN_PROGRESS');
  const returning = primaryOf(await service.read());
  return [answer(baking?.rolloutState === 'COMPLETED'), answer(returning?.id === old?.id)];
}

async function acceptsInactive(service: TestService): Promise<string[]> {
  await service.untilSteady();
  const taskDefinition = await registerUnstartable(service);
  await service.account.ecs.deregisterTaskDefinition({ taskDefinition });
  try {
    const { taskDefinition: before } = await service.read();
    await update(service, taskDefinition);
    await update(service, before);
    await service.untilSteady();
    return [answer(true)];
  } catch (error) {
    if (!/inactive/i.test(String(error))) throw error;
    return [answer(false)];
  }
}

export const PROBES: Probe[] = [
  { switches: ['fillsInMore'], ask: fillsInMore },
  { switches: ['stopsAtDraining'], needs: 'load-balancer', ask: stopsAtDraining },
  { switches: ['completedWhileBaking', 'showsRollbackAtOnce'], needs: 'blue-green', ask: stopInBake },
  { switches: ['reusesDeployments', 'supersededReadsCompleted'], ask: updateAndGoBack },
  { switches: ['acceptsInactive'], ask: acceptsInactive },
];
