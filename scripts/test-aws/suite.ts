import { messageOf } from '../../src/errors.ts';
import { duration } from '../../src/model/text/words.ts';
import { TestService, type Account } from './account.ts';
import { Product } from './product.ts';
import type { Report } from './report.ts';
import { must, SCENARIOS, TAGS, type Scenario } from './scenarios.ts';
import type { Stack } from './stack.ts';
import { PROBES } from './switches.ts';

/** Plays scenarios on a stack, and fills in the report. */
export class Suite {
  /** The last scenario has left the stack in a state that the next cannot start from. */
  private needsRepair = false;

  constructor(
    private readonly account: Account,
    private readonly stack: Stack,
    private readonly report: Report,
  ) {}

  async create(): Promise<void> {
    await this.stack.terraform('init');
    await this.apply();
    await this.account.assume(this.stack.role);
    // So that a difference which Terraform has with AWS alone is not put down to a deploy.
    await this.mustPlanNothing();
  }

  /** Gives whether all of them held. */
  async play(names: string[]): Promise<boolean> {
    const { report, account } = this;
    let allHeld = true;
    for (const name of names) {
      if (account.stopped.aborted) {
        report.add('scenarios', name, 'not run');
        continue;
      }
      console.log(`Playing ${name}`);
      const start = Date.now();
      const why = await this.step(name, () => this.playOne(name, SCENARIOS[name]!));
      const result = why === undefined ? 'held' : account.stopped.aborted ? 'stopped' : 'FAILED';
      console.log(`  ${result}${why ? `: ${why}` : ''}`);
      report.add('scenarios', name, result, duration(Date.now() - start), why ?? '');
      allHeld &&= why === undefined;
    }
    return allHeld && !account.stopped.aborted;
  }

  /** Either answer is fine, so none fails the suite. */
  async askSwitches(): Promise<void> {
    for (const probe of PROBES) {
      let answers: string[] = [];
      const ask = async (): Promise<void> => {
        this.account.stopped.throwIfAborted();
        must(!probe.needs || this.stack.settings.blue_green, 'It needs --blue-green.');
        console.log(`Asking about ${probe.switches.join(' and ')}`);
        answers = await probe.ask(this.service(probe.needs === 'blue-green'));
      };
      const why = await this.step('switches', ask);
      for (const [index, name] of probe.switches.entries())
        this.report.add('switches', name, answers[index] ?? `not reached: ${why}`);
    }
  }

  /** Gives the first line of what went wrong. The step's log has the rest. */
  private async step(name: string, work: () => Promise<void>): Promise<string | undefined> {
    try {
      await this.report.record(name, work);
      return undefined;
    } catch (error) {
      this.report.log(name, `${messageOf(error)}\n`);
      return messageOf(error).split('\n')[0];
    }
  }

  private async playOne(name: string, scenario: Scenario): Promise<void> {
    const productFor = (service: TestService): Product =>
      new Product(service, this.stack.role, (log) => this.report.log(name, log));
    const { needsRepair } = this;
    this.needsRepair = true;
    if (needsRepair) await this.repair(productFor);
    if (scenario.hasBreaker) this.stack.turnBreakerOn();
    if (needsRepair || scenario.hasBreaker) await this.apply();

    const service = this.service(scenario.isBlueGreen);
    const old = (await service.recordedTag())!;
    const [next, other] = TAGS.good.filter((tag) => tag !== old) as string[] as [string, string];
    const wanted = await scenario.play({ stack: this.stack, service, product: productFor(service), old, next, other });

    await service.untilSteady();
    const [running, recorded] = [(await service.runningTags()).join(), await service.recordedTag()];
    must(running === wanted && recorded === wanted, `${running} runs and ${recorded} is recorded, not ${wanted}.`);
    await this.mustPlanNothing();
    this.needsRepair = false;
    // A run does without much of the policy, so a wrong statement would not show otherwise.
    const denied = this.report.denied().join(', ');
    must(!denied, `The documented policy was not enough for ${denied}.`);
  }

  /** So that one failure does not fail all that follows. */
  private async repair(productFor: (service: TestService) => Product): Promise<void> {
    for (const product of this.services().map(productFor)) {
      await product.run('unfreeze');
      await product.run('deploy', { 'image-tag': TAGS.good[0], override: 'turn' });
    }
  }

  private async apply(): Promise<void> {
    this.account.stopped.throwIfAborted();
    await this.stack.terraform('apply', '-auto-approve');
    for (const service of this.services()) await service.untilSteady();
  }

  private async mustPlanNothing(): Promise<void> {
    const { code, output } = await this.stack.attempt('plan', '-detailed-exitcode');
    must(code === 0, `${code === 2 ? 'The plan is not empty.' : 'The plan failed.'}\n${output}`);
  }

  private service(isBlueGreen = false): TestService {
    const { name } = this.stack.settings;
    return new TestService(this.account, name, `${name}-${isBlueGreen ? 'web' : 'api'}`);
  }

  private services(): TestService[] {
    return this.stack.settings.blue_green ? [this.service(), this.service(true)] : [this.service()];
  }
}
