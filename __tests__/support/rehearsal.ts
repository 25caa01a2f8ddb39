import { cpSync, existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { TAGS } from '../../scripts/test-aws/scenarios.ts';
import { ACCOUNT } from '../stand-in/basics.ts';
import { repositoryFile } from './act.ts';
import { ROOT, Runner, startProcess } from './bundle.ts';
import { startMoto } from './moto.ts';
import { tool, toolPath } from './tools.ts';

/** What a poll each second has to see must last a few seconds. */
const TIMING = { schedule: 1500, start: 1500, deregister: 4000, rollBack: 5000 };
const PROJECT = ['package.json', 'dist', 'src', 'scripts', 'modules', 'docs'];

/** In a process group of its own, as a shell starts it. */
export const testAws = (args, options) =>
  startProcess('npm', ['run', '--silent', '--no-update-notifier', 'test:aws', '--', ...args], {
    ...options,
    detached: true,
  });

/** A copy of the project in which `npm run test:aws` finds the stand-in, and moto for the network and IAM. */
export class Rehearsal extends Runner {
  static async open(options) {
    const rehearsal = await super.open({ speed: 8, timing: TIMING, ...options });
    rehearsal.moto = await startMoto({ MOTO_IAM_LOAD_MANAGED_POLICIES: 'true' });
    rehearsal.world.behaviours.set(`public.ecr.aws/docker/library/busybox:${TAGS.crashing}`, 'crash');
    for (const name of PROJECT) cpSync(join(ROOT, name), join(rehearsal.workspace, name), { recursive: true });
    symlinkSync(join(ROOT, 'node_modules'), join(rehearsal.workspace, 'node_modules'));
    return rehearsal;
  }

  async close() {
    await this.moto.stop();
    await super.close();
  }

  get env() {
    const inMoto = ['EC2', 'ELASTIC_LOAD_BALANCING_V2', 'IAM', 'STS'];
    return {
      ...super.env,
      ...Object.fromEntries(inMoto.map((service) => [`AWS_ENDPOINT_URL_${service}`, this.moto.url])),
      PATH: `${dirname(tool('terraform'))}:${process.env.PATH}`,
      HOME: this.workspace,
      CHECKPOINT_DISABLE: '1',
      TF_CLI_ARGS_init: `-plugin-dir=${toolPath('plugins')}`,
    };
  }

  testAws(args, env) {
    const started = testAws(args, { cwd: this.workspace, env: { ...this.env, ...env } });
    // `serving` needs old tasks that take their time, as real ones do. The other scenarios would only be slower.
    const { timing } = this.world;
    const { drain } = timing;
    started.child.stdout.on('data', (text) => (timing.drain = text.includes('Playing serving') ? 12_000 : drain));
    return started;
  }

  breakBundle(from, to) {
    const folder = join(this.workspace, 'dist/chunks');
    const paths = readdirSync(folder).map((name) => join(folder, name));
    const path = paths.find((candidate) => readFileSync(candidate, 'utf8').includes(from));
    if (!path) throw new Error(`The bundle has no ${from}`);
    writeFileSync(path, readFileSync(path, 'utf8').replace(from, to));
  }

  /** The files of the one report, by name. */
  report() {
    const reports = join(this.workspace, 'aws-test/reports');
    const folder = join(reports, readdirSync(reports)[0]);
    return Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]));
  }

  async askMoto(service, action) {
    const reply = await fetch(this.moto.url, {
      method: 'POST',
      headers: { authorization: `AWS4-HMAC-SHA256 Credential=DUMMY/20260101/us-east-1/${service}/aws4_request` },
      body: new URLSearchParams(action),
    });
    if (!reply.ok) throw new Error(await reply.text());
    return reply.text();
  }

  /** The kinds of thing that a stack has left, in AWS or on disk. */
  async leftovers() {
    const { world } = this;
    world.time.catchUp();
    const revisions = [...world.families.values()].flat().map(({ definition }) => definition);
    const stacks = join(this.workspace, 'aws-test/stacks');
    const ec2 = (Action) => this.askMoto('ec2', { Action, Version: '2016-11-15' });
    const balancing = (Action) => this.askMoto('elasticloadbalancing', { Action, Version: '2015-12-01' });
    const kinds = {
      clusters: [...world.clusters.values()].filter(({ status }) => status !== 'INACTIVE'),
      services: [...world.services.values()].filter(({ status }) => status !== 'INACTIVE').map(({ name }) => name),
      revisions: revisions.filter(({ status }) => status !== 'DELETE_IN_PROGRESS'),
      parameters: [...world.parameters.keys()],
      logGroups: [...world.logGroups.keys()],
      network: (await ec2('DescribeVpcs')) + (await ec2('DescribeInternetGateways')),
      roles: await this.askMoto('iam', { Action: 'ListRoles' }),
      policies: await this.askMoto('iam', { Action: 'ListPolicies', Scope: 'Local' }),
      balancers: (await balancing('DescribeLoadBalancers')) + (await balancing('DescribeTargetGroups')),
      state: existsSync(stacks) ? readdirSync(stacks) : [],
    };
    return Object.keys(kinds).filter((kind) => JSON.stringify(kinds[kind]).includes('reconcile-test-'));
  }
}

export const IN_ACCOUNT = ['--account', ACCOUNT];
/** A test's time limit. Terraform takes most of it. */
export const LONG = 25 * 60_000;

export const SWITCHES = repositoryFile('__tests__/stand-in/README.md')
  .split('| Switch')[1]
  .match(/(?<=^\| `)\w+/gm);
export const each = (names, value) => Object.fromEntries(names.map((name) => [name, value]));

/** The first two cells of each row of the tables. */
export const rowsOf = (text) =>
  Object.fromEntries([...text.matchAll(/^\| ([a-z]\S*) +\| (.*?) +\|/gm)].map(([, name, result]) => [name, result]));
