import { closed, isAbandoned } from '../../src/reconcile/claims/closing.ts';
import { nextMove } from '../../src/reconcile/rollout/next-move.ts';
import { leftovers } from '../../src/reconcile/settle/leftovers.ts';
import { nextPosition } from '../../src/reconcile/settle/locate.ts';
import { wayBack } from '../../src/reconcile/settle/way-back.ts';
import { container, definition, REPO } from '../support/account.ts';

const arn = (number) => `arn:aws:ecs:us-east-1:111122223333:task-definition/api:${number}`;
const on = (tag, fields) => definition({ containerDefinitions: [container({ image: `${REPO}:${tag}` })], ...fields });
const revision = (number, tag, fields) => ({ arn: arn(number), active: true, definition: on(tag, fields) });
const deployment = (number, since = number) => ({ id: `d${number}`, taskDefinition: arn(number), since, earlier: [] });
const recording = { bindings: [{ container: 'app', parameter: '/p', format: 'tag' }], tagFields: [] };
const BIGGER = { memory: '1024' };

describe('the next move of a run that found v1 and wants v2', () => {
  const intent = {
    source: 'latest',
    recording,
    recipe: { images: { app: `${REPO}:v2` }, containers: [], edits: {}, roles: {}, tagFields: [], tags: {} },
    wanted: on('v2'),
    found: { revision: arn(1), latest: arn(1), definition: on('v1'), images: [`app=${REPO}:v1`], underWay: ['/p=v0'] },
  };
  const registered = (number) => ({ chosen: { ...revision(number, 'v2'), origin: 'registered' }, ours: [arn(number)] });

  test.each([
    ['nothing has happened', {}, { do: 'register', definition: on('v2') }],
    ['ours is on top', { ...registered(2), active: [revision(2, 'v2')] }, { do: 'use', revision: revision(2, 'v2') }],
    ['another run registered the same', { active: [revision(2, 'v2')] }, { do: 'use', revision: revision(2, 'v2') }],
    ['ours was deregistered', registered(2), { do: 'register', definition: on('v2') }],
    ['Terraform changed something', { active: [revision(2, 'v1', BIGGER)] }, { definition: on('v2', BIGGER) }],
    [
      'Terraform changed something, and a file was given',
      { intent: { ...intent, source: 'file' }, active: [revision(2, 'v1', BIGGER)] },
      { definition: on('v2') },
    ],
    [
      'Terraform changed something during an earlier run',
      { active: [revision(2, 'v0', BIGGER)] },
      { definition: on('v2', BIGGER) },
    ],
    [
      'an earlier run registered what Terraform had before',
      { active: [revision(2, 'v0', BIGGER)], older: [on('v1', BIGGER)] },
      { definition: on('v2') },
    ],
    ['an unknown run registered first', { active: [revision(2, 'v3')] }, { do: 'yield', to: arn(2) }],
    ['it registered second', { ...registered(2), active: [revision(2, 'v2'), revision(3, 'v3')] }, { do: 'use' }],
    ['it has moved the service', { ...registered(2), movedTo: [revision(3, 'v3')] }, { do: 'yield', to: arn(3) }],
    ['a rollback has moved the service', { ...registered(2), movedTo: [revision(3, 'v1')] }, { do: 'yield' }],
    ['an earlier run has moved the service', { movedTo: [revision(2, 'v0')] }, { do: 'register' }],
  ])('when %s', (_, facts, move) => {
    expect(nextMove({ intent, ours: [], active: [], movedTo: [], older: [], ...facts })).toMatchObject(move);
  });
});

describe('the way back from a failed rollout of api:2', () => {
  const rollout = {
    at: 'rolling',
    owner: 'us',
    deployment: deployment(2),
    before: { good: { revision: arn(1), completed: true } },
  };
  const restart = { ...rollout, deployment: deployment(1) };
  const replaced = { kind: 'replaced', by: deployment(1, 3) };

  test.each([
    ['a rolling service', {}, { do: 'stop' }],
    ['one with seconds left', { isHurried: true }, { do: 'update', revision: arn(1) }],
    ['one that had completed', { reading: { kind: 'completed' } }, { do: 'update' }],
    ['one that shifts traffic', { shiftsTraffic: true, isHurried: true }, { do: 'stop' }],
    ['one that could not be stopped', { shiftsTraffic: true, tried: 'stop' }, { do: 'update' }],
    ['a restart', { rollout: restart }, { do: 'stop' }],
    ['a restart that could not be stopped', { rollout: restart, tried: 'stop' }, { do: 'stay' }],
    ['AWS has announced a rollback', { reading: { kind: 'rolled-back' } }, { do: 'wait' }],
    ['and did not begin it', { reading: { kind: 'rolled-back' }, tried: 'wait' }, { do: 'update' }],
    ['AWS has begun it', { reading: { kind: 'rolled-back', returning: deployment(1) } }, { do: 'arrive' }],
    ['someone else took over', { reading: replaced }, { do: 'yield', to: arn(1) }],
    [
      'a killed run had begun it',
      { reading: replaced, rollout: { ...rollout, at: 'returning', to: arn(1) } },
      { do: 'arrive' },
    ],
    ['it never left', { reading: { kind: 'failed' }, steadyOn: arn(1) }, { do: 'nothing' }],
    ['only old tasks linger', { cause: 'old-tasks-linger' }, { do: 'stay' }],
    ['the caller said not to', { rollbackOnFailure: false }, { do: 'stay' }],
    ["the deployment is another run's", { rollout: { ...rollout, owner: 'other' } }, { do: 'stay' }],
    ["the deployment is Terraform's", { rollout: { ...rollout, owner: 'terraform' } }, { do: 'stop' }],
    [
      'nothing ever completed',
      { rollout: { ...rollout, before: {} }, found: arn(7) },
      { do: 'update', revision: arn(7) },
    ],
  ])('%s', (_, facts, way) => {
    const usual = { reading: { kind: 'in-progress' }, cause: 'crash-loop', rollbackOnFailure: true, found: arn(1) };
    expect(wayBack({ rollout, ...usual, ...facts })).toMatchObject(way);
  });
});

describe('the leftovers of a family whose service is on api:1', () => {
  test.each([
    ['what the run registered', { registered: [arn(2), arn(3)] }, [3, 2]],
    ['but not what is in use', { registered: [arn(2), arn(3)], inUse: [arn(2)] }, [3]],
    ['what it may have registered', { unanswered: [on('v2')], active: [revision(2, 'v2'), revision(3, 'v3')] }, [2]],
    ['what it displaced', { touched: [arn(2)], active: [revision(2, 'v2')] }, [2]],
    ['but not with changes of its own', { touched: [arn(2)], active: [revision(2, 'v2', BIGGER)] }, []],
    ['nor an exact copy', { touched: [arn(2)], active: [revision(2, 'v1')] }, []],
    ['nor a stray that it never touched', { active: [revision(2, 'v2')] }, []],
    ['for sync, every stray', { scope: 'sync', active: [revision(2, 'v2'), revision(3, 'v1')] }, [3, 2]],
    [
      'when superseded, only what it never deployed',
      { scope: 'superseded', registered: [arn(2), arn(3)], deployed: [arn(3)] },
      [2],
    ],
  ])('are %s', (_, facts, numbers) => {
    const none = { inUse: [], registered: [], deployed: [], unanswered: [], touched: [], active: [] };
    expect(leftovers({ scope: 'deploy', recording, leading: revision(1, 'v1'), ...none, ...facts })).toEqual(
      numbers.map(arn),
    );
  });
});

describe('the position of a service that had completed on api:2', () => {
  const position = { revision: arn(2), proven: true, deployment: deployment(2) };
  const completed = (number) => ({ revision: arn(number), completed: true, deployment: deployment(number) });

  test.each([
    ['is kept after a stale read', { rollout: 'steady', newest: deployment(1) }, position],
    [
      'follows a later deployment that completed',
      { rollout: 'steady', newest: deployment(3) },
      { revision: arn(3), proven: true },
    ],
    [
      'is overtaken by one under way',
      { rollout: 'rolling', newest: deployment(3), good: completed(2) },
      { revision: arn(2), overtakenBy: arn(3) },
    ],
    [
      'is both, with two',
      { rollout: 'rolling', newest: deployment(4), good: completed(3) },
      { revision: arn(3), overtakenBy: arn(4) },
    ],
  ])('%s', (_, state, next) => {
    expect(nextPosition(position, state, state.newest.taskDefinition)).toMatchObject(next);
  });
});

describe('the deploy log', () => {
  const NOW = Date.parse('2026-12-25T12:00:00Z');
  const minutes = (count) => new Date(NOW + count * 60_000).toISOString();
  const claim = (id, fields) => ({
    state: 'rolling',
    stage: 'rollout',
    value: 'v2',
    since: minutes(-1),
    expires: minutes(9),
    run: { id },
    ...fields,
  });
  const claims = [claim('dead', { expires: minutes(-1) }), claim('earlier'), claim('ours'), claim('later')];

  test.each([
    ['touched nothing', {}, ['dead', 'earlier', 'later']],
    ['found all at rest', { isAtRest: true }, ['earlier', 'later']],
    ['moved a service', { hasMoved: true }, ['later']],
    ['could not record its image', { hasMoved: true, leavesUnrecorded: true }, ['ours', 'later']],
  ])('is closed by a run that %s', (_, facts, left) => {
    const log = closed({ claims, rolledBack: [] }, { run: { id: 'ours' }, now: NOW, rolledBackFrom: [], ...facts });
    expect(log.claims.map(({ run }) => run.id)).toEqual(left);
  });

  test.each([
    [{ expires: minutes(-1), stage: 'task' }, 'v1', true],
    [{}, 'v2', true],
    [{}, 'v1', false],
    [{ since: minutes(-3) }, 'v1', true],
    [{ state: 'holding', stage: 'task', since: minutes(-3) }, 'v1', false],
    [{ state: 'holding', stage: 'verify' }, 'v2', false],
    [{ state: 'holding', stage: 'way-back' }, 'v1', true],
    [{ state: 'holding', stage: 'paused' }, 'v1', true],
  ])('has a claim %j, with the services steady on %s: abandoned is %s', (fields, running, expected) => {
    expect(isAbandoned(claim('a', fields), running, NOW)).toBe(expected);
  });
});
