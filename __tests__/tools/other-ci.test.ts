import { cpSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { parse } from 'yaml';
import { listen } from '../stand-in/server.ts';
import { inSyncAt } from '../support/account.ts';
import { repositoryFile } from '../support/act.ts';
import { ROOT, Runner, startProcess } from '../support/bundle.ts';
import { commitAll, gitIn } from '../support/git.ts';
import { opener } from '../support/simulation.ts';

const open = opener(Runner);
const CREDENTIALS =
  '<AssumeRoleWithWebIdentityResponse><AssumeRoleWithWebIdentityResult><Credentials><AccessKeyId>FROMSTS</AccessKeyId><SecretAccessKey>dummy</SecretAccessKey><SessionToken>t</SessionToken><Expiration>2999-01-01T00:00:00Z</Expiration></Credentials></AssumeRoleWithWebIdentityResult></AssumeRoleWithWebIdentityResponse>';

/** A repository of this project with the tag v1, to install from. */
async function release(folder) {
  for (const name of ['package.json', 'dist']) cpSync(join(ROOT, name), join(folder, name), { recursive: true });
  await commitAll(folder);
  await gitIn(folder)('tag', 'v1');
  return `git+file://${folder}`;
}

test("the GitLab example's script installs a tag, assumes its role, deploys, and refuses an older commit", async () => {
  const runner = await open();
  runner.addLog();
  const inWorkspace = (path) => join(runner.workspace, path);
  const script = parse(repositoryFile('examples/gitlab/gitlab-ci.yml'))
    .deploy.script.join('\n')
    .replace('git+https://github.com/OWNER/ecs-reconcile.git', await release(inWorkspace('release')));

  runner.file('app/Dockerfile', '');
  const cwd = inWorkspace('app');
  await commitAll(cwd);
  await commitAll(cwd);
  const [newer, older] = (await gitIn(cwd)('rev-list', 'HEAD')).split('\n');

  const tokens = new Set();
  const sts = await listen(async (request, response) => {
    tokens.add(new URLSearchParams(await text(request)).get('WebIdentityToken'));
    response.end(CREDENTIALS);
  });
  const env = {
    ...runner.env,
    PATH: [inWorkspace('global/bin'), dirname(process.execPath), process.env.PATH].join(':'),
    HOME: inWorkspace('home'),
    TMPDIR: runner.workspace,
    npm_config_prefix: inWorkspace('global'),
    npm_config_offline: 'true',
    AWS_ACCESS_KEY_ID: '',
    AWS_SECRET_ACCESS_KEY: '',
    AWS_ENDPOINT_URL_STS: sts.url,
    AWS_ROLE_ARN: 'arn:aws:iam::111122223333:role/deployer',
    ID_TOKEN: 'not-a-token',
  };
  const job = (commit) => startProcess('sh', ['-ec', script], { cwd, env: { ...env, CI_COMMIT_SHA: commit } }).done;
  try {
    expect(await job(newer)).toMatchObject({ code: 0 });
    const late = await job(older);
    expect([late.code, late.stdout + late.stderr]).toEqual([1, expect.stringMatching(/older/)]);
  } finally {
    await sts.close();
  }
  expect([runner.state(), runner.log().deployed.commit]).toEqual([inSyncAt('api:2', newer), newer]);
  expect([[...tokens], runner.aws.calls.at(-1).caller]).toEqual([['not-a-token'], 'FROMSTS']);
});
