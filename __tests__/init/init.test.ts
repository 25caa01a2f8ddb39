import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Runner } from '../support/bundle.ts';
import { PROD, planned } from '../support/init.ts';
import { planOf } from '../support/plans.ts';
import { opener } from '../support/simulation.ts';

const open = opener(Runner);

test.each([
  [['init', ...PROD], 2, /needs --out/],
  [['init', '--out', 'out'], 2, /needs --terraform-plan, --cluster or both/],
  [['init', '--out', 'out', ...PROD, '--image-tag', 'v2'], 2, /--image-tag has no place/],
  [['init', '--out', 'other.json', ...PROD], 2, /is a file/],
  [['init', '--out', 'other.json/out', ...PROD], 1, /cannot be used/],
  [['check', '--out', 'out', ...PROD], 2, /--out is only for/],
  [['init', '--out', 'out', '--cluster', 'staging'], 1, /no cluster staging in us-east-1/],
  [['init', '--out', 'out', '--terraform-plan', 'missing.json'], 1, /there is no file/],
  [['init', '--out', 'out', '--terraform-plan', 'other.json'], 1, /in account 999999999999/],
  [['init', '--out', 'out', '--terraform-plan', 'gone.json'], 1, /no running service.*prod\/gone: these credentials/],
])('%j is refused, and nothing is written', async (args, code, message) => {
  const runner = await open();
  const id = 'arn:aws:ecs:us-east-1:999999999999:service/prod/api';
  runner.file('other.json', planOf(planned('api', { service: { id } })));
  runner.file('gone.json', planOf(planned('gone')));
  expect(await runner.cli(args).done).toMatchObject({ code, stderr: expect.stringMatching(message) });
  expect(existsSync(join(runner.workspace, 'out'))).toBe(false);
});
