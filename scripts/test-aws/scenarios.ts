import type { TestService } from './account.ts';
import type { Ending, Flags, Product } from './product.ts';
import type { Stack } from './stack.ts';

/** Tags of BusyBox. stack/services.tf makes one of them crash. */
export const TAGS = { good: ['1.37.0', '1.36.1', '1.34.1'], crashing: '1.35.0', missing: 'is-missing' } as const;

export interface Scene {
  stack: Stack;
  service: TestService;
  product: Product;
  /** The tag that runs at the start, and two others that work. */
  old: string;
  next: string;
  other: string;
}

export interface Scenario {
  isBlueGreen?: true;
  hasBreaker?: true;
  /** Gives the tag that must then run, be recorded, and leave the plan empty. */
  play(scene: Scene): Promise<string>;
}

const DEPLOYED = { exit: 0, status: 'deployed', inSync: true };
const reverted = (cause: string): Partial<Ending> => ({ exit: 1, status: 'reverted', inSync: true, cause });
const failed = (cause: string): Partial<Ending> => ({ exit: 1, status: 'failed', cause });

export function must(holds: boolean, otherwise: string): asserts holds {
  if (!holds) throw new Error(otherwise);
}

function mustEnd(ending: Ending, wanted: Partial<Ending>): Ending {
  const keys = Object.keys(wanted) as (keyof Ending)[];
  const [is, shouldBe] = [ending, wanted].map((side) => keys.map((key) => `${key} ${side[key]}`).join(', '));
  must(is === shouldBe, `Ended with ${is}, not with ${shouldBe}.`);
  return ending;
}

async function deploy({ product }: Scene, tag: string, wanted: Partial<Ending>, flags?: Flags): Promise<Ending> {
  return mustEnd(await product.run('deploy', { 'image-tag': tag, ...flags }), wanted);
}

const task = (...command: string[]): Flags => ({
  'run-task': 'true',
  'run-task-container-overrides': JSON.stringify([{ name: 'app', command }]),
});

async function deployNext(scene: Scene): Promise<string> {
  await deploy(scene, scene.next, DEPLOYED);
  return scene.next;
}

async function crash(scene: Scene): Promise<string> {
  await deploy(scene, TAGS.crashing, reverted('crash-loop'));
  return scene.old;
}

export const SCENARIOS: Record<string, Scenario> = {
  deploy: { play: deployNext },
  crash: { play: crash },
  'missing-image': {
    async play(scene) {
      await deploy(scene, TAGS.missing, reverted('missing-image'));
      return scene.old;
    },
  },
  'missing-secret': {
    async play(scene) {
      const secret = `/${scene.service.cluster}/no-such-secret`;
      const { log } = await deploy(scene, scene.next, failed('refused'), { secrets: `PASSWORD=${secret}` });
      must(log.includes(`the parameter ${secret} is not in`), 'It was refused, but not for the secret.');
      return scene.old;
    },
  },
  'failed-verify': {
    async play(scene) {
      await deploy(scene, scene.next, reverted('verify-failed'), { 'verify-command': 'exit 1' });
      return scene.old;
    },
  },
  'one-off-task': {
    async play(scene) {
      await deploy(scene, scene.next, failed('one-off-task'), task('sh', '-c', 'exit 3', 'exit-3'));
      // The word is split so that only the task's own log can show it whole.
      const { log } = await deploy(scene, scene.other, DEPLOYED, task('printf', '%sated\\n', 'migr'));
      must(log.includes('migrated'), "The task's log was not shown.");
      return scene.other;
    },
  },
  serving: {
    async play(scene) {
      await deploy(scene, scene.next, DEPLOYED, { 'wait-until': 'serving' });
      const { deployments = [] } = await scene.service.read();
      must(deployments.length > 1, 'It did not end before the old task had gone.');
      const tags = (await scene.service.runningTags()).join();
      must(tags === scene.next, `When it ended, the tasks were on ${tags}.`);
      return scene.next;
    },
  },
  rollback: {
    async play(scene) {
      await deployNext(scene);
      mustEnd(await scene.product.run('rollback', { reason: 'A test' }), DEPLOYED);
      return scene.old;
    },
  },
  cancel: {
    async play({ service, product, old, next }) {
      const hasStarted = async (): Promise<boolean> => (await service.runningTags()).includes(next);
      // The command keeps a quick rollout from being recorded before the cancel arrives.
      const ending = await product.run('deploy', { 'image-tag': next, 'verify-command': 'sleep 600' }, hasStarted);
      mustEnd(ending, { exit: 1, cause: 'cancelled' });
      return old;
    },
  },
  'two-at-once': {
    async play({ product, next, other }) {
      const deployed: string[] = [];
      const race = async (tag: string): Promise<Ending> => {
        const ending = await product.run('deploy', { 'image-tag': tag });
        if (ending.exit === 0) deployed.push(tag);
        return ending;
      };
      for (const ending of await Promise.all([race(next), race(other)]))
        mustEnd(ending, ending.exit === 0 ? DEPLOYED : { exit: 1, status: 'superseded' });
      must(deployed.length > 0, 'Neither was deployed.');
      return deployed.at(-1)!;
    },
  },
  freeze: {
    async play(scene) {
      mustEnd(await scene.product.run('freeze', { reason: 'A test' }), { exit: 0, status: 'frozen' });
      await deploy(scene, scene.next, failed('frozen'));
      mustEnd(await scene.product.run('unfreeze'), { exit: 0, status: 'unfrozen' });
      return deployNext(scene);
    },
  },
  'stale-plan': {
    async play(scene) {
      await scene.stack.terraform('plan', '-var=note=second', '-out=saved');
      await deployNext(scene);
      const { code, output } = await scene.stack.attempt('apply', 'saved');
      must(code !== 0 && output.includes('This plan is stale'), `The saved plan was not refused as stale.\n${output}`);
      return scene.next;
    },
  },
  'blue-green': { isBlueGreen: true, play: deployNext },
  'blue-green-crash': { isBlueGreen: true, play: crash },
  // Last, because the breaker then stays on.
  'crash-with-breaker': {
    hasBreaker: true,
    async play(scene) {
      await deploy(scene, TAGS.crashing, reverted('rolled-back'), { 'max-failed-tasks': 'off' });
      return scene.old;
    },
  },
};
