import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ACCOUNT } from '../stand-in/basics.ts';
import { ROOT, Runner } from '../support/bundle.ts';
import { init } from '../support/init.ts';
import { opener } from '../support/simulation.ts';

const open = opener(Runner);
const ISSUER = 'token.actions.githubusercontent.com';

describe('the trust policy', () => {
  test.each([
    ['us-east-1', 'aws', 'sts.amazonaws.com'],
    ['us-gov-west-1', 'aws-us-gov', 'sts.amazonaws.com'],
    ['cn-north-1', 'aws-cn', 'sts.amazonaws.com.cn'],
  ])('in %s trusts one subject exactly, and the steps name what to fill in', async (region, partition, audience) => {
    const { read, steps } = await init(await open({}, { region }));
    expect(JSON.parse(read('trust-policy.json')).Statement).toEqual([
      {
        Effect: 'Allow',
        Principal: { Federated: `arn:${partition}:iam::${ACCOUNT}:oidc-provider/${ISSUER}` },
        Action: 'sts:AssumeRoleWithWebIdentity',
        Condition: {
          StringEquals: {
            [`${ISSUER}:aud`]: audience,
            [`${ISSUER}:sub`]: 'repo:TODO_REPOSITORY:environment:TODO_ENVIRONMENT',
          },
        },
      },
    ]);
    for (const name of ['trust-policy.json', 'TODO_REPOSITORY', 'TODO_ENVIRONMENT', audience])
      expect(steps).toContain(`\`${name}\``);
  });

  test('is the one in Getting started, once that is filled in', async () => {
    const page = readFileSync(join(ROOT, 'docs/getting-started.md'), 'utf8');
    const shown = /```json([^]*?)```/.exec(page)[1].replace('ACCOUNT', ACCOUNT);
    const written = (await init(await open()))
      .read('trust-policy.json')
      .replace('TODO_REPOSITORY', 'ORG@ORG_ID/REPO@REPO_ID')
      .replace('TODO_ENVIRONMENT', 'production');
    expect(JSON.parse(shown)).toEqual(JSON.parse(written));
  });

  test('stays as the user has filled it in', async () => {
    const runner = await open();
    const filled = (await init(runner)).read('trust-policy.json').replace('TODO_REPOSITORY', 'example/shop');
    runner.file('out/trust-policy.json', filled);
    const { read, files } = await init(runner);
    expect([read('trust-policy.json'), files.filter(({ isNew }) => isNew)]).toEqual([filled, []]);
  });
});
