import { onlyLacksRoom, wasEverStable } from '../../src/model/service/task-sets.ts';

const SHORT = { id: 'ecs-svc/1', createdAt: new Date(1000), runningCount: 2, stabilityStatus: 'STABILIZING' };
const event = (message, at = 2000) => ({ message, createdAt: new Date(at) });
const ITS_STEADY = event('(service api, taskSet ecs-svc/1) updated state to STEADY_STATE.');
const NO_ROOM = event('(service api) was unable to place a task because no container instance met its requirements.');
const UNHEALTHY = event('(service api) (task 1) (port 3000) is unhealthy in (target-group web).');
const wantingThree = (events) => ({ desiredCount: 3, events });

test.each([
  ['its own event', [ITS_STEADY], true],
  ["the service's event", [event('(service api) has reached a steady state.')], true],
  ["the service's event from before it was made", [event('(service api) has reached a steady state.', 500)], false],
  ["another task set's event", [event('(service api, taskSet ecs-svc/12) updated state to STEADY_STATE.')], false],
])('whether a task set that lacks a task was ever stable, by %s', (_, events, expected) => {
  expect(wasEverStable(wantingThree(events), SHORT)).toBe(expected);
});

test.each([
  ['it was stable, and a task cannot be placed', [NO_ROOM, ITS_STEADY], SHORT, true],
  ['it was never stable', [NO_ROOM], SHORT, false],
  ['there is room', [ITS_STEADY], SHORT, false],
  ['a task is unhealthy', [UNHEALTHY, NO_ROOM, ITS_STEADY], SHORT, false],
  ['no task runs', [NO_ROOM, ITS_STEADY], { ...SHORT, runningCount: 0 }, false],
])('whether a task set only lacks room, when %s', (_, events, taskSet, expected) => {
  expect(onlyLacksRoom(wantingThree(events), taskSet)).toBe(expected);
});
