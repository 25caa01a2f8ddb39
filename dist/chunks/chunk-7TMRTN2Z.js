import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  MINUTE
} from "./chunk-ZWPWB5CJ.js";
import {
  present
} from "./chunk-O76QCPD3.js";

// src/model/service/service.ts
var timeOf = (date) => date?.getTime() ?? 0;
function controllerOf(service) {
  return service.deploymentController?.type ?? "ECS";
}
function primaryOf(service) {
  return service.deployments?.find(({ status }) => status === "PRIMARY");
}
function primaryTaskSetOf(service) {
  return service.taskSets?.find(({ status }) => status === "PRIMARY");
}
function taskSetOf(service, id) {
  return service.taskSets?.find(({ externalId }) => externalId === id);
}
function setTo(service) {
  return primaryTaskSetOf(service)?.taskDefinition ?? primaryOf(service)?.taskDefinition ?? service.taskDefinition;
}
var starterOf = (service, id) => taskSetOf(service, id)?.id ?? id;
function revisionsOf({ deployments = [], taskSets = [] }) {
  return present([...deployments, ...taskSets].map(({ taskDefinition }) => taskDefinition));
}
function othersOf(service, deployment) {
  return (service.deployments ?? []).filter(({ id, status }) => id !== deployment.id && status !== "INACTIVE");
}
function tasksOfOthers(service, deployment) {
  return othersOf(service, deployment).reduce((sum, other) => sum + (other.runningCount ?? 0), 0);
}
function hasAllTasks(service, deployment) {
  return (deployment.runningCount ?? 0) >= (service.desiredCount ?? 0) && !deployment.pendingCount;
}
function eventsMatching(service, pattern, since = 0) {
  return (service.events ?? []).filter(
    (event) => timeOf(event.createdAt) >= since && pattern.test(event.message ?? "")
  );
}
var mentions = (id, before = "", after = "") => new RegExp(`${before}${id}(?!\\d)${after}`);
var STEADY = /reached a steady state/;
function saidSteady(service, since = 0) {
  return eventsMatching(service, STEADY, since).length > 0;
}
function wasEverHealthy(service, lastGood) {
  return lastGood !== void 0 || saidSteady(service) || primaryTaskSetOf(service)?.externalId !== void 0;
}
var lastSteadyAt = (service) => timeOf(eventsMatching(service, STEADY)[0]?.createdAt);
var startsSince = (service, since) => eventsMatching(service, /has started/, since);
var lacksEventsSince = (service, since) => eventsMatching(service, /./, since).length >= 100;
function tasksCountedIn(events) {
  return events.reduce((sum, { message = "" }) => sum + Number(/ (\d+) tasks/.exec(message)?.[1] ?? 0), 0);
}
function shiftsTraffic(service) {
  return (service.deploymentConfiguration?.strategy ?? "ROLLING") !== "ROLLING";
}
function hasStages(service) {
  const { lifecycleHooks, earlySuccessCriteria } = service.deploymentConfiguration ?? {};
  return shiftsTraffic(service) || Boolean(lifecycleHooks?.length) || Boolean(earlySuccessCriteria?.enable);
}
function completion(service, deployment) {
  const isAlone = othersOf(service, deployment).length === 0;
  if (deployment.rolloutState !== void 0) {
    if (deployment.rolloutState !== "COMPLETED") return void 0;
    const mayBeBaking = shiftsTraffic(service) && tasksOfOthers(service, deployment) > 0;
    return mayBeBaking && !saidCompleted(service, deployment) ? void 0 : "certain";
  }
  if (!isAlone) return void 0;
  if (saidSteady(service, timeOf(deployment.createdAt) + 1)) return "certain";
  return hasAllTasks(service, deployment) && !deployment.failedTasks ? "likely" : void 0;
}
function completionTime(service, id) {
  return eventsMatching(service, mentions(id, "", "\\) deployment completed")).at(-1)?.createdAt?.getTime();
}
function rollbackTime(service) {
  const [event] = eventsMatching(service, mentions(primaryOf(service)?.id, "rolling back to deployment "));
  return event?.createdAt?.getTime();
}
var saidCompleted = (service, { id }) => completionTime(service, id) !== void 0;
function lastCompleted(service) {
  const primary = primaryOf(service);
  if (!primary || completion(service, primary)) return primary;
  const isRollbackTarget = ({ id }) => eventsMatching(service, mentions(id, "rolling back to deployment ")).length > 0;
  const oldestFirst = [primary, ...othersOf(service, primary)].filter(({ rolloutState }) => rolloutState !== "FAILED").sort((a, b) => timeOf(a.createdAt) - timeOf(b.createdAt));
  const looksCompleted = (deployment) => deployment.rolloutState ? deployment.rolloutState === "COMPLETED" : Boolean(deployment.runningCount);
  return oldestFirst.findLast((deployment) => saidCompleted(service, deployment) || isRollbackTarget(deployment)) ?? oldestFirst.find(
    (deployment) => deployment !== primary && looksCompleted(deployment) && !wasCutShort(service, deployment)
  );
}
function wasCutShort(service, deployment) {
  const since = timeOf(deployment.createdAt);
  const replacedAt = Math.min(
    ...othersOf(service, deployment).map(({ createdAt }) => timeOf(createdAt)).filter((at) => at > since)
  );
  const reachesBack = (service.events ?? []).some(({ createdAt }) => timeOf(createdAt) < replacedAt);
  return reachesBack && !saidSteady(service, since);
}
function isAllUp(service, deployment) {
  const complaints = eventsMatching(service, /is unhealthy/, timeOf(deployment.createdAt));
  const isHealthy = complaints.length === 0 && !deployment.failedTasks && deployment.rolloutState !== "FAILED";
  return isHealthy && hasAllTasks(service, deployment);
}
function onlyOldTasksLinger(service, deployment) {
  return isAllUp(service, deployment) && tasksOfOthers(service, deployment) > 0;
}
function isHeldUpByOldTasks(service, deployment, now) {
  if (shiftsTraffic(service) || !onlyOldTasksLinger(service, deployment)) return false;
  const eventsOf = (pattern) => eventsMatching(service, pattern, timeOf(deployment.createdAt));
  if (eventsOf(/under protection/).length > 0) return true;
  const hasRetiredSome = tasksOfOthers(service, deployment) < (service.desiredCount ?? 0) && eventsOf(/has stopped/).length > 0;
  const retiresOnlyForHealthy = (service.deploymentConfiguration?.minimumHealthyPercent ?? 100) >= 100;
  const hasStayedUp = now - timeOf(startsSince(service, timeOf(deployment.createdAt))[0]?.createdAt) >= MINUTE;
  return hasRetiredSome && (retiresOnlyForHealthy || hasStayedUp);
}
function linearShiftMinutes(stepPercent, stepMinutes) {
  return (Math.ceil(100 / stepPercent) - 1) * stepMinutes;
}
function plannedPauseMs(service) {
  const config = service.deploymentConfiguration ?? {};
  const { stepPercent = 10, stepBakeTimeInMinutes = 6 } = config.linearConfiguration ?? {};
  let minutes = config.bakeTimeInMinutes ?? (shiftsTraffic(service) ? 15 : 0);
  if (config.strategy === "LINEAR") minutes += linearShiftMinutes(stepPercent, stepBakeTimeInMinutes);
  if (config.strategy === "CANARY") minutes += config.canaryConfiguration?.canaryBakeTimeInMinutes ?? 10;
  return minutes * MINUTE;
}
var hasPauseHook = (service) => service.deploymentConfiguration?.lifecycleHooks?.some(({ targetType }) => targetType === "PAUSE") ?? false;

export {
  timeOf,
  controllerOf,
  primaryOf,
  primaryTaskSetOf,
  taskSetOf,
  setTo,
  starterOf,
  revisionsOf,
  othersOf,
  tasksOfOthers,
  hasAllTasks,
  eventsMatching,
  mentions,
  saidSteady,
  wasEverHealthy,
  lastSteadyAt,
  startsSince,
  lacksEventsSince,
  tasksCountedIn,
  shiftsTraffic,
  hasStages,
  completion,
  completionTime,
  rollbackTime,
  lastCompleted,
  isAllUp,
  onlyOldTasksLinger,
  isHeldUpByOldTasks,
  linearShiftMinutes,
  plannedPauseMs,
  hasPauseHook
};
