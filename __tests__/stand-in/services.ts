import { ApiError, lastPart, page, seconds } from './basics.ts';
import { findRevision, usableRevision } from './definitions.ts';
import { DEFAULT_THRESHOLD, Scheduler } from './scheduler.ts';

const invalid = (message) => new ApiError('InvalidParameterException', message);
const keyOf = (cluster = 'default', service = '') => `${lastPart(cluster)}/${lastPart(service)}`;
const arnOf = (world, service, kind = 'service', id) =>
  world.arn('ecs', [kind, service.cluster, service.name, id].filter(Boolean).join('/'));

function activeService(world, cluster, name) {
  const service = world.services.get(keyOf(cluster, name));
  if (!service) throw new ApiError('ServiceNotFoundException', 'Service not found.');
  if (service.status !== 'ACTIVE') throw new ApiError('ServiceNotActiveException', 'Service was not ACTIVE.');
  return service;
}

function countsOf(tasks) {
  const having = (status) => tasks.filter(({ lastStatus }) => lastStatus === status).length;
  return { runningCount: having('RUNNING'), pendingCount: having('PENDING') };
}

const isStable = (tasks, desired) => tasks.length === desired && tasks.every(({ isHealthy }) => isHealthy);

function view(world, service) {
  const { settings, primary } = service;
  const isClassic = Boolean(settings.loadBalancers?.[0]?.loadBalancerName);
  const { launchType, capacityProviderStrategy, networkConfiguration, platformVersion } = settings;
  const common = (deployment) => ({
    id: deployment.id,
    taskDefinition: deployment.definition.taskDefinitionArn,
    ...countsOf(service.tasksOf(deployment)),
    createdAt: seconds(deployment.createdAt),
    updatedAt: seconds(Math.max(deployment.updatedAt, deployment.touchedAt ?? 0)),
    launchType,
    capacityProviderStrategy,
    networkConfiguration,
    platformVersion: platformVersion === 'LATEST' ? '1.4.0' : platformVersion,
  });
  const deployments = service.deployments.map((deployment) => ({
    ...common(deployment),
    status: deployment === primary ? 'PRIMARY' : 'ACTIVE',
    desiredCount: deployment.isScheduled ? service.desired : 0,
    failedTasks: deployment.failedTasks,
    volumeConfigurations: deployment.volumeConfigurations,
    ...(!isClassic && { rolloutState: deployment.rolloutState, rolloutStateReason: deployment.reason }),
  }));
  const taskSets = service.deployments.map((deployment) => ({
    ...common(deployment),
    status: deployment === service.hasTraffic ? 'PRIMARY' : 'ACTIVE',
    externalId: deployment.externalId,
    computedDesiredCount: service.desired,
    stabilityStatus: isStable(service.tasksOf(deployment), service.desired) ? 'STEADY_STATE' : 'STABILIZING',
    capacityProviderStrategy: deployment.capacityProviderStrategy ?? capacityProviderStrategy,
  }));
  const { volumeConfigurations: _onDeployments, clientToken: _token, ...shown } = settings;
  const breaker = service.config.deploymentCircuitBreaker;
  return {
    ...shown,
    deploymentConfiguration: {
      ...service.config,
      deploymentCircuitBreaker: { thresholdConfiguration: DEFAULT_THRESHOLD, ...breaker },
    },
    serviceArn: service.hasShortArn ? world.arn('ecs', `service/${service.name}`) : arnOf(world, service),
    clusterArn: world.arn('ecs', `cluster/${service.cluster}`),
    status: service.status,
    createdAt: seconds(service.createdAt),
    taskDefinition: (service.isCodeDeploy ? service.hasTraffic : primary).definition.taskDefinitionArn,
    ...countsOf(service.tasks),
    ...(service.isCodeDeploy ? { taskSets } : { deployments }),
    events: service.events.map(({ id, at, message }) => ({ id, message, createdAt: seconds(at) })),
  };
}

/** Keeps what a service looked like before a write, for the reads that do not show that write yet. */
export function beforeWrite(world, service) {
  const before = { until: world.time.stamp(), view: structuredClone(view(world, service)) };
  service.earlierViews.push(before);
  service.stale = { reads: world.staleReads, view: before.view };
}

function readView(world, service, moment) {
  if (service.stale && service.stale.reads-- > 0) return service.stale.view;
  return service.earlierViews.find(({ until }) => until > moment)?.view ?? view(world, service);
}

function serviceDeployments(world) {
  return [...world.services.values()].flatMap((service) =>
    service.history.map((deployment) => {
      const digits = lastPart(deployment.id);
      const arn = arnOf(world, service, 'service-deployment', Buffer.from(digits).toString('base64url'));
      return { service, deployment, arn, revisionArn: arnOf(world, service, 'service-revision', digits) };
    }),
  );
}

function deploymentView(world, { service, deployment, arn }) {
  return {
    serviceDeploymentArn: arn,
    serviceArn: arnOf(world, service),
    createdAt: seconds(deployment.createdAt),
    status: deployment.outcome,
    statusReason: deployment.outcomeReason,
  };
}

const taggable = (world, arn) =>
  arn.includes(':task-definition/') ? findRevision(world, arn) : world.services.get(arn.split(':service/')[1]).settings;

export const serviceOperations = {
  CreateService(world, { cluster = 'default', taskDefinition, ...given }) {
    const key = keyOf(cluster, given.serviceName);
    if (!world.clusters.has(lastPart(cluster))) throw new ApiError('ClusterNotFoundException', 'Cluster not found.');
    if ((world.services.get(key)?.status ?? 'INACTIVE') !== 'INACTIVE')
      throw invalid('Creation of service was not idempotent.');
    const isDaemon = given.schedulingStrategy === 'DAEMON';
    const settings = {
      schedulingStrategy: 'REPLICA',
      deploymentController: { type: 'ECS' },
      enableECSManagedTags: false,
      enableExecuteCommand: false,
      propagateTags: 'NONE',
      availabilityZoneRebalancing: 'DISABLED',
      ...(given.launchType === 'FARGATE' && { platformVersion: 'LATEST' }),
      ...given,
      // The cluster has three container instances.
      desiredCount: isDaemon ? 3 : (given.desiredCount ?? 0),
      deploymentConfiguration: {
        maximumPercent: isDaemon ? 100 : 200,
        minimumHealthyPercent: isDaemon ? 0 : 100,
        deploymentCircuitBreaker: { enable: false, rollback: false },
        strategy: 'ROLLING',
        bakeTimeInMinutes: 0,
        ...given.deploymentConfiguration,
      },
    };
    const service = new Scheduler(world, lastPart(cluster), settings);
    service.hasTraffic = service.deploy(usableRevision(world, taskDefinition));
    world.services.set(key, service);
    return { service: view(world, service) };
  },

  UpdateService(world, { cluster, service: name, taskDefinition, forceNewDeployment, ...changes }) {
    const service = activeService(world, cluster, name);
    const { settings, primary } = service;
    if (taskDefinition && settings.deploymentController.type !== 'ECS') {
      const controller = settings.deploymentController.type;
      throw invalid(
        `Unable to update task definition on services with a ${controller} deployment controller. Use AWS CodeDeploy to trigger a new deployment.`,
      );
    }
    if (settings.schedulingStrategy === 'DAEMON' && changes.desiredCount !== undefined) {
      throw invalid(
        'The daemon scheduling strategy does not support a desired count for services. Remove the desired count value and try again',
      );
    }
    const definition = taskDefinition ? usableRevision(world, taskDefinition) : primary.definition;
    const deploys =
      forceNewDeployment || definition !== primary.definition || Boolean(changes.volumeConfigurations?.length);
    if (deploys && service.deployments.length >= 5)
      throw invalid('5 active deployments exist, unable to create new deployment.');

    beforeWrite(world, service);
    Object.assign(settings, changes, {
      deploymentConfiguration: { ...service.config, ...changes.deploymentConfiguration },
    });
    const listed = service.deployments.find(
      (other) => other.definition === definition && other.rolloutState === 'COMPLETED',
    );
    if (deploys && listed && !forceNewDeployment && world.unsure.reusesDeployments) {
      service.promote(listed, `ECS deployment ${listed.id} in progress.`);
    } else if (deploys) service.deploy(definition, { volumeConfigurations: settings.volumeConfigurations });
    else service.later(world.timing.schedule, () => undefined);
    const reply = { service: view(world, service) };
    // The deployment that was PRIMARY has a later updatedAt from the next read on.
    if (deploys || changes.desiredCount !== undefined) primary.touchedAt = world.time.stamp();
    return reply;
  },

  DeleteService(world, { cluster, service: name }) {
    const service = activeService(world, cluster, name);
    service.status = 'DRAINING';
    world.time.after(world.timing.drain, () => (service.status = 'INACTIVE'));
    return { service: view(world, service) };
  },

  DescribeServices(world, { cluster = 'default', services: names }) {
    if (!world.clusters.has(lastPart(cluster))) throw new ApiError('ClusterNotFoundException', 'Cluster not found.');
    if (names.length > 10) throw invalid('service names can have at most 10 items.');
    const find = (name) => world.services.get(keyOf(cluster, name));
    const moment = world.readMoment();
    return {
      services: names.filter(find).map((name) => readView(world, find(name), moment)),
      failures: names
        .filter((name) => !find(name))
        .map((name) => ({ arn: world.arn('ecs', `service/${keyOf(cluster, name)}`), reason: 'MISSING' })),
    };
  },

  ListServices(world, { cluster = 'default', nextToken, maxResults = 10 }) {
    if (!world.clusters.has(lastPart(cluster))) throw new ApiError('ClusterNotFoundException', 'Cluster not found.');
    const own = [...world.services.values()].filter(
      (service) => service.cluster === lastPart(cluster) && service.status !== 'INACTIVE',
    );
    const { items, next } = page(own, nextToken, Math.min(maxResults, world.pageSize));
    return { serviceArns: items.map((service) => arnOf(world, service)), nextToken: next };
  },

  ListClusters(world, { nextToken }) {
    const { items, next } = page([...world.clusters.values()], nextToken, world.pageSize);
    return { clusterArns: items.map(({ clusterArn }) => clusterArn), nextToken: next };
  },

  ListServiceDeployments(world, { cluster, service: name, status, nextToken, maxResults = 20 }) {
    const service = activeService(world, cluster, name);
    const moment = world.readMoment();
    const own = serviceDeployments(world)
      .filter((item) => item.service === service && item.deployment.createdAt <= moment)
      .filter((item) => !status || status.includes(item.deployment.outcome));
    const { items, next } = page(own, nextToken, Math.min(maxResults, world.pageSize));
    const briefs = items.map((item) => ({
      ...deploymentView(world, item),
      targetServiceRevisionArn: item.revisionArn,
    }));
    return { serviceDeployments: briefs, nextToken: next };
  },

  DescribeServiceDeployments(world, { serviceDeploymentArns }) {
    const found = serviceDeployments(world).filter(({ arn }) => serviceDeploymentArns.includes(arn));
    const details = found.map((item) => ({
      ...deploymentView(world, item),
      targetServiceRevision: { arn: item.revisionArn },
      lifecycleStage: item.deployment.outcome === 'IN_PROGRESS' ? (item.deployment.stage ?? 'SCALE_UP') : undefined,
      lifecycleHookDetails: item.deployment.pause && [
        { hookId: 'hook-1', targetType: 'PAUSE', status: 'AWAITING_ACTION' },
      ],
    }));
    return { serviceDeployments: details, failures: [] };
  },

  DescribeServiceRevisions(world, { serviceRevisionArns }) {
    const found = serviceDeployments(world).filter(({ revisionArn }) => serviceRevisionArns.includes(revisionArn));
    return {
      serviceRevisions: found.map(({ revisionArn, deployment }) => ({
        serviceRevisionArn: revisionArn,
        taskDefinition: deployment.definition.taskDefinitionArn,
      })),
    };
  },

  StopServiceDeployment(world, { serviceDeploymentArn }) {
    const { service, deployment } = serviceDeployments(world).find(({ arn }) => arn === serviceDeploymentArn);
    if (deployment.outcome !== 'IN_PROGRESS') {
      throw new ApiError(
        'ConflictException',
        `ServiceDeployment is stopping or has already finished for arn: ${serviceDeploymentArn}`,
      );
    }
    deployment.outcome = 'ROLLBACK_REQUESTED';
    service.later(
      world.timing.schedule,
      () => service.primary === deployment && service.rollBack(deployment, 'Service deployment rolled back by user.'),
    );
    return { serviceDeploymentArn };
  },

  ContinueServiceDeployment(world, { serviceDeploymentArn, hookId }) {
    const { deployment } = serviceDeployments(world).find(({ arn }) => arn === serviceDeploymentArn) ?? {};
    if (!deployment?.pause || hookId !== 'hook-1') throw invalid('No such hook is awaiting an action.');
    deployment.pause();
    deployment.pause = undefined;
    return {};
  },

  CreateCluster(world, { clusterName, defaultCapacityProviderStrategy = [], tags }) {
    const cluster = {
      clusterName,
      tags,
      clusterArn: world.arn('ecs', `cluster/${clusterName}`),
      status: 'ACTIVE',
      defaultCapacityProviderStrategy,
    };
    world.clusters.set(clusterName, cluster);
    return { cluster };
  },

  DeleteCluster(world, { cluster: name }) {
    const cluster = world.clusters.get(lastPart(name));
    const isIn = (item) => item.cluster === cluster.clusterName;
    if ([...world.services.values()].some((service) => isIn(service) && service.status !== 'INACTIVE'))
      throw new ApiError(
        'ClusterContainsServicesException',
        'The Cluster cannot be deleted while Services are active.',
      );
    return { cluster: Object.assign(cluster, { status: 'INACTIVE' }) };
  },

  DescribeClusters: (world, { clusters }) => ({
    clusters: clusters.map((name) => world.clusters.get(lastPart(name))).filter(Boolean),
  }),

  ListTagsForResource: (world, { resourceArn }) => ({ tags: taggable(world, resourceArn).tags ?? [] }),

  TagResource(world, { resourceArn, tags }) {
    const resource = taggable(world, resourceArn);
    resource.tags = [...(resource.tags ?? []).filter(({ key }) => !tags.some((tag) => tag.key === key)), ...tags];
    return {};
  },
};
