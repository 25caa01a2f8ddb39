import { leftovers } from '../../src/reconcile/decide/leftovers.ts';
import { nextRevision } from '../../src/reconcile/decide/next-revision.ts';
import { next } from '../../src/reconcile/decide/next.ts';
import { standingOf } from '../../src/reconcile/decide/standing.ts';
import { closed } from '../../src/reconcile/turns/closing.ts';
import { stanceToward } from '../../src/reconcile/turns/rules.ts';
import { container, definition, REPO } from '../support/account.ts';

const arn = (number) => `arn:aws:ecs:us-east-1:111122223333:task-definition/api:${number}`;
const on = (tag, fields) => definition({ containerDefinitions: [container({ image: `${REPO}:${tag}` })], ...fields });
const revision = (number, tag, fields) => ({ arn: arn(number), active: true, definition: on(tag, fields) });
const deployment = (number, since = number) => ({ id: `d${number}`, taskDefinition: arn(number), since, earlier: [] });
const recording = { bindings: [{ container: 'app', parameter: '/p', format: 'tag' }], tagFields: [] };
const BIGGER = { memory: '1024' };

const intent = {
  source: 'latest',
  recording,
  recipe: { images: { app: `${REPO}:v2` }, containers: [], edits: {}, roles: {}, tagFields: [], tags: {} },
  wanted: on('v2'),
  found: {
    revision: arn(1),
    latest: arn(1),
    definition: on('v1'),
    images: [`app=${REPO}:v1`],
    underWay: ['v0'],
    parameters: {},
  },
  logs: [],
  policy: { rollbackOnFailure: true, waitMs: 60_000 },
  steps: { move: { do: 'update' }, wait: { until: 'completed' } },
  service: {},
};
const withClaims = (...claims) => ({ ...intent, logs: [{ value: 'v2', read: { log: { claims } } }] });
const withLog = withClaims();
const withSteps = (steps) => ({ ...intent, steps: { ...intent.steps, ...steps } });

describe('the next revision of a run that found v1 and wants v2', () => {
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
      'Terraform changed something, with our image from the log',
      { intent: withLog, active: [revision(2, 'v2', BIGGER)] },
      { do: 'use', revision: revision(2, 'v2', BIGGER) },
    ],
    [
      'Terraform took its change back',
      { active: [revision(2, 'v1', BIGGER), revision(3, 'v1')] },
      { definition: on('v2') },
    ],
    [
      'it did so with our image from the log',
      { intent: withLog, active: [revision(2, 'v2', BIGGER), revision(3, 'v2')] },
      { do: 'use', revision: revision(3, 'v2') },
    ],
    [
      'a run of our image that had the turn has covered the change',
      { intent: withClaims({ value: 'v2' }), active: [revision(2, 'v2', BIGGER), revision(3, 'v2')] },
      { do: 'register', definition: on('v2', BIGGER) },
    ],
    [
      'an earlier run registered something else too',
      { ...registered(3), active: [revision(2, 'v0', BIGGER), revision(3, 'v2')] },
      { do: 'use', passedOver: [arn(2)] },
    ],
    ['an unknown run registered first', { active: [revision(2, 'v3')] }, { do: 'yield', to: arn(2) }],
    ['it registered second', { ...registered(2), active: [revision(2, 'v2'), revision(3, 'v3')] }, { do: 'use' }],
    ['it has moved the service', { ...registered(2), movedTo: [revision(3, 'v3')] }, { do: 'yield', to: arn(3) }],
    ['a rollback has moved the service', { ...registered(2), movedTo: [revision(3, 'v1')] }, { do: 'yield' }],
    ['an earlier run has moved the service', { movedTo: [revision(2, 'v0')] }, { do: 'register' }],
  ])('when %s', (_, facts, move) => {
    expect(nextRevision({ intent, ours: [], active: [], movedTo: [], ...facts })).toMatchObject(move);
  });
});

const made = { chosen: { ...revision(3, 'v2'), origin: 'registered' }, updates: 1 };
const rollout = { owner: 'us', deployment: deployment(3), before: { good: { revision: arn(1), completed: true } } };
const failed = (cause) => ({ kind: 'failed', cause });
const replaced = (number, author) => ({ is: 'replaced', by: deployment(number, 9), author });
const at = (progress, fields) => ({ state: { progress: { at: progress }, ...fields } });

function decide(entry, { where, ...verdict }, moment) {
  const position = { revision: arn(3), proven: false, deployment: deployment(3) };
  return next(
    { intent, made, ...entry },
    { ...verdict, where: { position, ...where } },
    { now: 100_000, heading: 'forward', ...moment },
  );
}

describe('what follows for a rollout of api:3', () => {
  const cancelled = { outcome: failed('cancelled') };
  const verifies = { intent: withSteps({ verify: 'true' }) };
  const ends = (kind, proven) => ({ do: 'rest', ...at('resting', { outcome: { kind }, position: { proven } }) });
  const fails = (cause) => ({ do: 'rest', ...at('failed', { outcome: failed(cause) }) });
  const isSuperseded = { do: 'rest', state: { outcome: { kind: 'superseded' } } };

  test.each([
    ['under way', {}, { is: 'rolling' }, { do: 'watch' }],
    ['that a read does not show', {}, { is: 'stale' }, { do: 'watch' }],
    ['completed', {}, { is: 'completed' }, ends('completed', true)],
    ['serving', {}, { is: 'serving' }, ends('completed', true)],
    ['completed, with a check to pass', verifies, { is: 'completed' }, { do: 'verify' }],
    ['checked', { ...verifies, made: { verified: 'passed' } }, { is: 'completed' }, ends('completed', true)],
    [
      'found bad',
      { ...verifies, made: { verified: failed('verify-failed') } },
      { is: 'completed' },
      fails('verify-failed'),
    ],
    ['not waited for', { intent: withSteps({ wait: undefined }) }, { is: 'rolling' }, ends('started', false)],
    ['at a pause', {}, { is: 'paused', pause: 'a' }, { do: 'watch' }],
    [
      'at an awaited pause',
      { intent: withSteps({ wait: { until: 'paused' } }) },
      { is: 'paused', pause: 'a' },
      ends('paused', false),
    ],
    ['crashing', {}, { is: 'failed', failure: failed('crash-loop') }, fails('crash-loop')],
    ['rolled back', {}, { is: 'rolled-back', reason: '' }, fails('rolled-back')],
    ['out of sight', {}, { is: 'failed', failure: failed('lost-contact') }, ends('failed', false)],
    ['cancelled', cancelled, { is: 'rolling' }, fails('cancelled')],
    ['cancelled too late', cancelled, { is: 'completed' }, ends('completed', true)],
    ['cancelled before its check', { ...cancelled, ...verifies }, { is: 'completed' }, fails('cancelled')],
    ['replaced by an apply of our image', {}, replaced(4, 'terraform'), { do: 'look', ...at('rolling') }],
    ['replaced by an earlier run', {}, replaced(2, 'earlier-run'), { do: 'choose-again' }],
    ['replaced by one again and again', { made: { updates: 3 } }, replaced(2, 'earlier-run'), isSuperseded],
    ['replaced by anyone else', {}, replaced(4, 'unknown'), isSuperseded],
  ])('%s', (_, entry, standing, action) => {
    expect(decide({ progress: { at: 'rolling', rollout }, ...entry }, standing)).toMatchObject(action);
  });
});

describe('the way back from a failed rollout of api:3', () => {
  const restart = { rollout: { ...rollout, deployment: deployment(1) } };
  const [triedStop, shifts] = [{ tried: { what: 'stop' } }, { where: { shiftsTraffic: true } }];
  const stays = { do: 'rest', ...at('resting', { position: { proven: false } }) };
  const neverLeft = (proven) => ({
    standing: { is: 'failed', where: { isSteady: true, position: { revision: arn(1), proven } } },
  });
  const goesTo = (number) => ({ do: 'go-back', to: arn(number) });

  test.each([
    ['a rolling service', {}, { do: 'stop' }],
    ['one with seconds left', { moment: { isHurried: true } }, goesTo(1)],
    ['one that had completed', { standing: { is: 'completed' } }, goesTo(1)],
    ['one that shifts traffic', { standing: shifts, moment: { isHurried: true } }, { do: 'stop' }],
    ['one that could not be stopped', { standing: shifts, progress: triedStop }, goesTo(1)],
    ['a restart', { progress: restart }, { do: 'stop' }],
    ['a restart that could not be stopped', { progress: { ...restart, ...triedStop } }, stays],
    ['AWS has announced a rollback', { standing: { is: 'rolled-back' } }, { do: 'wait' }],
    [
      'and did not begin it',
      { standing: { is: 'rolled-back' }, progress: { tried: { what: 'wait', at: 0 } } },
      goesTo(1),
    ],
    ['AWS has begun it', { standing: { is: 'rolled-back', returning: deployment(1) } }, at('returning')],
    ['someone else took over', { standing: replaced(1, 'unknown') }, { state: { outcome: { kind: 'superseded' } } }],
    ['a killed run had begun it', { standing: replaced(1, 'unknown'), progress: { to: arn(1) } }, at('returning')],
    ['it never left', neverLeft(true), at('resting', { outcome: { kind: 'reverted' }, position: { proven: true } })],
    [
      'it never left tasks that keep failing',
      neverLeft(false),
      at('resting', { outcome: { kind: 'reverted' }, position: { proven: false } }),
    ],
    ['only old tasks linger', { entry: { outcome: failed('old-tasks-linger') } }, stays],
    ['the caller said not to', { entry: { intent: { ...intent, policy: {} } } }, stays],
    ["the deployment may be another run's", { progress: { rollout: { ...rollout, owner: 'same-images' } } }, stays],
    [
      'a log shows that it is not',
      { progress: { rollout: { ...rollout, owner: 'same-images' } }, entry: { intent: withLog } },
      { do: 'stop' },
    ],
    ["the deployment is Terraform's", { progress: { rollout: { ...rollout, owner: 'terraform' } } }, { do: 'stop' }],
    ['nothing ever completed', { progress: { rollout: { ...rollout, before: {} } } }, goesTo(1)],
    ['its group has yet to turn back', { moment: { heading: 'nowhere' } }, { do: 'rest' }],
  ])('%s', (_, { entry, progress, standing, moment }, action) => {
    const state = { outcome: failed('crash-loop'), progress: { at: 'failed', rollout, ...progress }, ...entry };
    expect(decide(state, { is: 'rolling', ...standing }, { heading: 'back', ...moment })).toMatchObject(action);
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
    ['unless a rollback has uncovered it', { inheritsStrays: true, active: [revision(2, 'v2')] }, [2]],
    ['for sync, every stray', { scope: 'sync', active: [revision(2, 'v2'), revision(3, 'v1')] }, [3, 2]],
    [
      'but not a copy that takes a change back',
      { scope: 'sync', active: [revision(2, 'v1', BIGGER), revision(3, 'v1')] },
      [],
    ],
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

describe('a later look at a service that had completed on api:3', () => {
  const position = { revision: arn(3), proven: true, deployment: deployment(3) };
  const completed = (number) => ({ revision: arn(number), completed: true, deployment: deployment(number) });
  const [stands, isSuperseded] = [{ kind: 'completed' }, { kind: 'superseded' }];

  test.each([
    ['a stale read', { rollout: 'steady', newest: deployment(1) }, { outcome: stands, position }],
    [
      'an earlier deployment that is back',
      { rollout: 'steady', newest: deployment(1), updatedAt: 5 },
      { outcome: failed('rolled-back') },
    ],
    [
      'a later one of our image',
      { rollout: 'steady', newest: deployment(4), replacement: on('v2', BIGGER) },
      { outcome: stands, position: { revision: arn(4), proven: true } },
    ],
    [
      'a later one of another',
      { rollout: 'steady', newest: deployment(4) },
      { outcome: isSuperseded, position: { revision: arn(4) } },
    ],
    [
      'one under way',
      { rollout: 'rolling', newest: deployment(4), good: completed(3) },
      { outcome: isSuperseded, position: { revision: arn(3), replacedBy: arn(4) } },
    ],
    [
      'another that has completed, and is going back to our image',
      { rollout: 'rolling', newest: deployment(5), good: completed(4), replacement: on('v2', BIGGER) },
      { outcome: stands, position: { revision: arn(3), replacedBy: arn(5) } },
    ],
    [
      'two',
      { rollout: 'rolling', newest: deployment(5), good: completed(4) },
      { position: { revision: arn(4), replacedBy: arn(5) } },
    ],
  ])('shows %s', (_, { updatedAt = 0, replacement = on('v9'), ...state }, expected) => {
    const entry = { intent, made, progress: { at: 'resting', rollout }, outcome: stands, position };
    const service = { deployments: [{ status: 'PRIMARY', ...state.newest, updatedAt: new Date(updatedAt) }] };
    const action = next(entry, standingOf(entry, { service, state, replacement }), { heading: 'nowhere' });
    expect(action.state ?? entry).toMatchObject(expected);
  });
});

describe('the deploy log', () => {
  const NOW = Date.parse('2026-12-25T12:00:00Z');
  const minutes = (count) => new Date(NOW + count * 60_000).toISOString();
  const claim = ({ run, ...fields }) => ({
    state: 'rolling',
    stage: 'rollout',
    value: 'v2',
    since: minutes(-1),
    expires: minutes(9),
    run: { id: 'theirs', mode: 'deploy', targets: ['prod/api'], ...run },
    ...fields,
  });
  const [OTHER, MATRIX, HASTY] = [{ value: 'v3' }, { run: { targets: ['prod/web'] } }, { isImpatient: true }];
  const sync = (image, quietMs = 20_000) => ({
    value: undefined,
    stage: undefined,
    quietMs,
    use: { steadyOn: { image }, targets: ['prod/api'] },
  });

  test.each([
    ['another image', {}, OTHER, 'wait'],
    ['the same image and target', {}, {}, 'wait'],
    ['the same image for other targets', {}, MATRIX, 'share'],
    ['the same, where they are too many to list', { run: { targets: undefined } }, MATRIX, 'wait'],
    ['the same, during a task', { stage: 'task' }, MATRIX, 'wait'],
    ['the same, with a task', {}, { ...MATRIX, stage: 'task' }, 'wait'],
    ['the same, during a check', { stage: 'verify' }, MATRIX, 'wait'],
    ['the same, on the way back', { stage: 'way-back' }, MATRIX, 'wait'],
    ['continue, of the same image', {}, { run: { mode: 'continue' } }, 'share'],
    ['continue, during a check', { stage: 'verify' }, { run: { mode: 'continue' } }, 'wait'],
    ['an expired claim', { expires: minutes(-1), stage: 'task' }, OTHER, 'take-over'],
    ['a pause', { stage: 'paused' }, OTHER, 'take-over'],
    ['haste', {}, { ...OTHER, ...HASTY }, 'take-over'],
    ['haste, during a task', { stage: 'task' }, { ...OTHER, ...HASTY }, 'wait'],
    ['haste, during the check of another image', { stage: 'verify' }, { ...OTHER, ...HASTY }, 'take-over'],
    ['haste, before the check of ours', { run: { verifies: true } }, HASTY, 'wait'],
    ['a rollback, during a task', { stage: 'task' }, { ...OTHER, run: { mode: 'rollback' } }, 'take-over'],
    ['sync, once the rollout is over', {}, sync('v2'), 'take-over'],
    ['sync, a moment after that', {}, sync('v2', 5000), 'wait'],
    ['sync, with a check to come', { run: { verifies: true } }, sync('v2'), 'wait'],
    ['sync, of some of its targets', { run: { targets: ['prod/api', 'prod/web'] } }, sync('v2'), 'wait'],
    ['sync, of targets that are not listed', { run: { targets: undefined } }, sync('v2'), 'wait'],
    ['sync, before the rollout', {}, sync('v1'), 'wait'],
    ['sync, where that never came', { since: minutes(-3) }, sync('v1'), 'take-over'],
    ['sync, during a task', { state: 'holding', stage: 'task', since: minutes(-3) }, sync('v1'), 'wait'],
    ['sync, after the way back', { state: 'holding', stage: 'way-back' }, sync('v1'), 'take-over'],
  ])('is held, and a run comes: %s', (_, theirs, { isImpatient, quietMs, use = {}, ...ours }, stance) => {
    expect(stanceToward(claim(theirs), { claim: claim(ours), isImpatient, quietMs, use }, NOW)).toBe(stance);
  });

  const [ours, sharer, evicted] = ['ours', 'sharer', 'evicted'].map((id) => claim({ run: { id } }));
  const ended = (id, recorded) => ({ id, recorded });

  test.each([
    ['shared its turn', { claims: [sharer, ours] }, {}, ['sharer'], 'before'],
    ['changed nothing', { claims: [ours] }, { restored: [evicted] }, ['evicted'], 'before'],
    [
      'outlived the run that it took over from',
      { claims: [ours], last: ended('evicted') },
      { restored: [evicted] },
      [],
      'before',
    ],
    ['could not record its image', { claims: [ours] }, { expiredAt: minutes(-1) }, ['ours'], 'before'],
    ['has deployed', { claims: [ours] }, { deployed: ended('ours', 1) }, [], 'ours'],
    ['lost its turn to one that recorded later', { claims: [] }, { deployed: ended('ours', 4) }, [], 'before'],
  ])('is closed by a run that %s', (_, log, closing, left, deployer) => {
    const { claims, deployed } = closed(
      { rolledBack: [], deployed: ended('before', 5), ...log },
      { run: ended('ours'), restored: [], rolledBackFrom: [], ...closing },
    );
    expect([claims.map(({ run }) => run.id), deployed.id]).toEqual([left, deployer]);
  });
});
