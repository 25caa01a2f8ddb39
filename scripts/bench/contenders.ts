import type { ChildProcess } from 'node:child_process';
import { join } from 'node:path';
import { ECSClient, UpdateServiceCommand, waitUntilServicesStable } from '@aws-sdk/client-ecs';
import { TIMING } from '../../__tests__/stand-in/world.ts';
import { BALANCED, container, definition, REPO } from '../../__tests__/support/account.ts';
import { Runner } from '../../__tests__/support/bundle.ts';

export interface Step {
  child?: ChildProcess;
  done: Promise<{ code: number; stdout?: string }>;
}

/** Deploys `REPO:v2` to the service `api`. */
export type Contender = (runner: Runner) => Step;

/** A stand-in on the real clock, with quotas, in which a rollout takes `rolloutMs`. */
export function openAccount(rolloutMs: number): Promise<Runner> {
  const { schedule, healthy, drain, complete } = TIMING;
  return Runner.open({ speed: 1, quotas: true, timing: { start: rolloutMs - schedule - healthy - drain - complete } });
}

/** The same, with a service whose tasks take 60 s to start and, behind a load balancer at its defaults, 300 s to drain. */
export async function openDrainingService(): Promise<Runner> {
  const runner = await Runner.open({ speed: 1, quotas: true, timing: { start: 60_000, drain: 300_000 } });
  runner.addService(BALANCED);
  return runner;
}

export const AT_DEFAULTS = { 'wait-max-delay-seconds': '' };

const renderedFile = (runner: Runner, fields?: object): string =>
  runner.file('task.json', definition({ containerDefinitions: [container({ image: `${REPO}:v2` })], ...fields }));

export const ours: Contender = (runner) => runner.start({ ...AT_DEFAULTS, 'task-definition': renderedFile(runner) });

export const oursUntilServing: Contender = (runner) =>
  runner.start({ ...AT_DEFAULTS, 'task-definition': renderedFile(runner), 'wait-until': 'serving' });

/** The SDK's waiter, with the settings that AWS's action gives it. */
export function stockWaiter(maxDelay?: number): Contender {
  const deploy = async (runner: Runner): Promise<{ code: number }> => {
    const credentials = { accessKeyId: 'DUMMY', secretAccessKey: 'dummy' };
    const client = new ECSClient({ region: runner.world.region, endpoint: runner.aws.url, credentials });
    await client.send(
      new UpdateServiceCommand({ cluster: 'prod', service: 'api', taskDefinition: runner.registerImage('v2') }),
    );
    const settings = { client, minDelay: 15, maxWaitTime: 30 * 60, ...(maxDelay && { maxDelay }) };
    await waitUntilServicesStable(settings, { cluster: 'prod', services: ['api'] });
    return { code: 0 };
  };
  return (runner) => ({ done: deploy(runner) });
}

/** AWS's action itself, if AWS_ACTION_DIR names a checkout of it. */
export function awsAction(maxDelay?: number, fields?: object): Contender | undefined {
  const checkout = process.env.AWS_ACTION_DIR;
  if (!checkout) return undefined;
  return (runner) =>
    runner.step(join(checkout, 'dist/index.js'), {
      'INPUT_TASK-DEFINITION': renderedFile(runner, fields),
      INPUT_CLUSTER: 'prod',
      INPUT_SERVICE: 'api',
      'INPUT_WAIT-FOR-SERVICE-STABILITY': 'true',
      'INPUT_WAIT-MAX-DELAY-SECONDS': String(maxDelay ?? ''),
    });
}
