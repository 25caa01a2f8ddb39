import { RUN } from './deploy-log.ts';

const CALLER = 'DEPLOYER';
const JOB = {
  AWS_ACCESS_KEY_ID: CALLER,
  GITHUB_ACTOR: RUN.by,
  GITHUB_SERVER_URL: 'https://github.com',
  GITHUB_REPOSITORY: 'example/api',
  GITHUB_RUN_ID: '1',
};

/**
 * A real run of the bundle, which a test stops at a call while Terraform works. The process is suspended and the call
 * dropped, so that the run sends it again just once, however long Terraform takes.
 */
export class HeldRun {
  constructor(runner, tag, inputs) {
    this.runner = runner;
    this.step = runner.start({ 'image-tag': tag, ...inputs }, JOB);
  }

  /** Lets the run go on until it sends `match`, an operation or a test of the call. That call has no effect yet. */
  async holdAt(match) {
    const isIt = (call) =>
      call.caller === CALLER && (typeof match === 'string' ? call.operation === match : match(call));
    const held = new Promise((resolve) => {
      this.runner.aws.before(isIt, (call) => {
        this.step.child.kill('SIGSTOP');
        call.isDropped = true;
        resolve();
      });
    });
    this.step.child.kill('SIGCONT');
    const ended = await Promise.race([held, this.step.done]);
    if (ended) throw new Error(`The run ended before it was held:\n${ended.stdout}`);
    return this;
  }

  /** Holds the run as it watches its rollout. ECS cannot complete that either, while it may not stop the old tasks. */
  async holdInRollout() {
    await this.holdAt('UpdateService');
    this.protectTasks(true);
    return this.holdAt('DescribeServices');
  }

  finish() {
    this.protectTasks(false);
    this.step.child.kill('SIGCONT');
    return this.step.done;
  }

  /** As when the runner is lost: no post step follows. */
  kill() {
    this.step.child.kill('SIGKILL');
    this.protectTasks(false);
    return this.step.done;
  }

  protectTasks(isProtected) {
    this.runner.world.time.catchUp();
    for (const service of this.runner.world.services.values()) {
      for (const task of service.tasks) task.isProtected = isProtected;
      service.step();
    }
  }
}
