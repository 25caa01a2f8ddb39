import { historiesOf } from './generate.ts';
import { play } from './play.ts';

// A history's number is its place in the seed's series, so the series must reach the one that is asked for.
const HISTORIES = Math.max(Number(process.env.HISTORIES ?? 120), Number(process.env.HISTORY ?? 0) + 1);
const SEED = Number(process.env.SEED ?? 20_261_225);

/** A generator that no longer gets to one of these has stopped testing it. */
const MUST_REACH = [
  ...['deployed', 'registered', 'started', 'superseded', 'killed'].map((status) => `deploy ends ${status}`),
  ...['one-off-task', 'cancelled', 'refused'].map((cause) => `deploy ends failed: ${cause}`),
  ...['crash-loop', 'missing-image', 'group-failed'].map((cause) => `deploy ends reverted: ${cause}`),
  'rollback ends deployed',
  'sync ends synced',
  'check ends checked',
  'post step',
  'recovery by a deploy',
  ...['apply-change: at once', 'apply-change: saved plan', 'restart: in a rollout'].map((move) => `move ${move}`),
  ...[1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12].map((point) => `point ${point} checked`),
  'point 5 checked between runs',
  'deploy ends paused',
  'continue ends deployed',
  'freeze ends frozen',
  'unfreeze ends unfrozen',
  'deploy ends superseded: older-commit',
  'a calm round of 4 runs or more',
  'the newest commit had to stay',
  'cure: sync',
  ...["another environment's parameter", 'part of a group', 'a rollback after a stopped release'].map(
    (what) => `mistake: ${what}`,
  ),
  'mishap outage',
  // Too rare for a shorter series than CI's.
  ...(HISTORIES >= 240 ? ['a termination wait was ended'] : []),
  'deploy ends failed: earlier-wave',
  'deploy ends reverted: verify-failed',
  'move apply-change: refused by the module',
];

/** Every second history, so that two files share the work. `HISTORY` plays one alone. */
export async function expectPromiseKept(half) {
  const only = process.env.HISTORY;
  const reached = new Map();
  const count = (what) => reached.set(what, (reached.get(what) ?? 0) + 1);
  const failures = [];
  for (const [index, history] of historiesOf(SEED, HISTORIES).entries()) {
    if (index % 2 !== half || String(index) !== (only ?? String(index))) continue;
    const { broken, story } = await play(history, count);
    if (broken.length > 0) failures.push([`SEED=${SEED} HISTORY=${index}`, ...new Set(broken), story()].join('\n'));
  }
  const table = [...reached.keys()].sort((a, b) => a.localeCompare(b));
  process.stdout.write(`${table.map((what) => `${String(reached.get(what)).padStart(7)}  ${what}`).join('\n')}\n`);
  expect(failures.join('\n\n')).toBe('');
  expect(only ? [] : MUST_REACH.filter((what) => !reached.has(what))).toEqual([]);
}

export const TIMEOUT = HISTORIES * 3000 + 120_000;
