// `npm run test:aws`. docs/real-aws.md is its manual.
import './tap.js';
import { parseArgs } from 'node:util';
import { messageOf } from '../../src/errors.ts';
import { Account } from './account.ts';
import { Report } from './report.ts';
import { must, SCENARIOS, TAGS } from './scenarios.ts';
import { Stack } from './stack.ts';
import { Suite } from './suite.ts';

const USAGE = `Usage: npm run test:aws -- --account ID [--blue-green] [--keep] [STEP...]
       npm run test:aws -- --account ID --clean

  --account     The 12 digits of the AWS account to use. The region is that of AWS_REGION or your profile.
  --blue-green  Add a load balancer and a blue/green service.
  --keep        Destroy nothing at the end.
  --clean       Only destroy what earlier runs have left.
  STEP          Only these: ${[...Object.keys(SCENARIOS), 'switches'].join(', ')}.`;

const creates = (blueGreen: boolean): string =>
  [
    'a VPC with two subnets, an internet gateway, a route table and a security group',
    `an ECS cluster with ${blueGreen ? 'two Fargate services' : 'a Fargate service'} of one smallest task, with a public IP address`,
    'for each service: task definitions, a log group, two SSM parameters and a role to write the log',
    'a role with the policy of docs/iam.md, which only you can assume',
    ...(blueGreen ? ['an internal load balancer, three target groups, and a role for ECS to move their traffic'] : []),
  ]
    .map((line) => `  - ${line}`)
    .join('\n');

interface Options {
  account: string;
  blueGreen: boolean;
  keep: boolean;
  clean: boolean;
  steps: string[];
}

function readOptions(): Options {
  const flag = { type: 'boolean', default: false } as const;
  const { values, positionals } = parseArgs({
    options: { account: { type: 'string', default: '' }, 'blue-green': flag, keep: flag, clean: flag, help: flag },
    allowPositionals: true,
  });
  const blueGreen = values['blue-green'];
  must(
    /^\d{12}$/.test(values.account) && !values.help,
    `Give the id of the account to use. Nothing is called without it. A test creates, and then destroys:\n${creates(blueGreen)}`,
  );
  const all = [...Object.keys(SCENARIOS).filter((name) => blueGreen || !SCENARIOS[name]!.isBlueGreen), 'switches'];
  for (const name of positionals)
    must(
      all.includes(name),
      Object.hasOwn(SCENARIOS, name) ? `${name} needs --blue-green.` : `There is no step ${name}.`,
    );
  return { ...values, blueGreen, steps: all.filter((name) => positionals.length === 0 || positionals.includes(name)) };
}

/** No signal ends the process, so that it gets to destroy the stack. */
function stopOnSignal(): AbortSignal {
  const stop = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'])
    process.on(signal, () => {
      if (!stop.signal.aborted) console.log('Stopping. Please wait for Terraform.');
      stop.abort(new Error('It was interrupted.'));
    });
  // Ctrl-C also ends whatever the output is piped to.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);
  return stop.signal;
}

/** Gives whether it is gone. */
async function destroy(stack: Stack, account: Account): Promise<boolean> {
  const { name, account: id } = stack.settings;
  console.log(`Destroying ${name}`);
  try {
    await stack.destroy(account.stopped);
    console.log(`Nothing of ${name} is left.`);
    return true;
  } catch (error) {
    new Report(stack).log('destroy', messageOf(error));
    console.error(`${messageOf(error)}\n${name} is NOT destroyed. Run: npm run test:aws -- --account ${id} --clean`);
    return false;
  }
}

async function clean({ account: id }: Options, account: Account): Promise<boolean> {
  const stacks = Stack.leftBehind();
  if (stacks.length === 0) console.log('aws-test/stacks has no stack to destroy.');
  let areGone = true;
  for (const stack of stacks) {
    const { name, account: its } = stack.settings;
    if (its !== id) console.error(`${name} is NOT destroyed. It is in account ${its}.`);
    areGone = its === id && (await destroy(stack, account)) && areGone;
  }
  return areGone;
}

async function test({ account: id, blueGreen, keep, steps }: Options, account: Account): Promise<boolean> {
  const region = await account.sts.config.region();
  const stack = Stack.prepare({ account: id, region, blue_green: blueGreen, first_tag: TAGS.good[0] });
  const report = new Report(stack);
  const suite = new Suite(account, stack, report);
  console.log(`Creating ${stack.settings.name} in account ${id}, ${region}:\n${creates(blueGreen)}`);
  console.log(`If this is killed, destroy it with: npm run test:aws -- --account ${id} --clean`);

  let hasHeld = false;
  try {
    await report.record('create', () => suite.create());
    const allHeld = await suite.play(steps.filter((name) => name !== 'switches'));
    if (steps.includes('switches')) await suite.askSwitches();
    console.log(`\n${report.tables()}\n\nThe logs and calls for a bug report are in ${report.folder}.`);
    hasHeld = allHeld && !account.stopped.aborted;
  } catch (error) {
    console.error(messageOf(error));
    report.log('create', messageOf(error));
  }
  if (keep) console.log(`${stack.settings.name} is kept, and costs money until you destroy it.`);
  return (keep || (await destroy(stack, account))) && hasHeld;
}

async function main(): Promise<number> {
  let options;
  try {
    options = readOptions();
  } catch (error) {
    console.error(`${messageOf(error)}\n\n${USAGE}`);
    return 2;
  }
  const account = new Account(stopOnSignal());
  await account.mustBe(options.account);
  return (await (options.clean ? clean : test)(options, account)) ? 0 : 1;
}

process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED ??= 'true';
process.exitCode = await main().catch((error: unknown) => {
  console.error(messageOf(error));
  return 1;
});
