import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { inheritFromFamily } from '../../src/model/definition/definition-file.ts';
import { Files } from '../../src/settings/files.ts';

const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), 'utf8');
const JSON_TEXT = fixture('task.json');
const CLEAN = JSON.parse(JSON_TEXT);
const [APP] = CLEAN.containerDefinitions;
const folder = mkdtempSync(join(tmpdir(), 'ecs-reconcile-test-'));
afterAll(() => rmSync(folder, { recursive: true }));

function read(content, keepBlank = []) {
  writeFileSync(
    join(folder, 'task.txt'),
    typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content),
  );
  return new Files(folder).definition('task.txt', keepBlank);
}

const withApp = (fields, top) => ({ ...CLEAN, ...top, containerDefinitions: [{ ...APP, ...fields }] });
const DESCRIBED = {
  ...CLEAN,
  taskDefinitionArn: 'arn',
  revision: 7,
  status: 'ACTIVE',
  registeredAt: '2026-01-01T00:00:00Z',
  compatibilities: ['EC2'],
  requiresAttributes: [{ name: 'x' }],
};
const utf16 = (text) => Buffer.from(text, 'utf16le');

test.each([
  ['clean JSON', JSON_TEXT],
  ['YAML', fixture('task.yaml')],
  ['YAML with CRLF and document markers', `---\n${fixture('task.yaml')}---\n`.replaceAll('\n', '\r\n')],
  ['JSON with tabs', JSON.stringify(CLEAN, null, '\t')],
  ['JSON with an unquoted 1.10', JSON_TEXT.replace('"1.10"', '1.10')],
  ['a BOM', `\uFEFF${JSON_TEXT}`],
  ['UTF-16 LE', utf16(`\uFEFF${JSON_TEXT}`)],
  ['UTF-16 BE', utf16(`\uFEFF${JSON_TEXT}`).swap16()],
  ['UTF-16 without a BOM', utf16(JSON_TEXT)],
  ['describe-task-definition output', DESCRIBED],
  ['that output in its wrapper', { taskDefinition: DESCRIBED, tags: [] }],
  ['numbers as strings, and the reverse', withApp({ memoryReservation: '128', essential: 'True' }, { cpu: 256 })],
  ['PascalCase', JSON_TEXT.replace(/"([a-z])(\w+)":/g, (_, first, rest) => `"${first.toUpperCase()}${rest}":`)],
  [
    'a console export',
    withApp(
      {
        repositoryCredentials: { credentialsParameter: '' },
        links: null,
        dnsServers: [''],
        secrets: [],
        cpu: null,
        user: '',
        retiredField: null,
      },
      { volumes: [], pidMode: '', taskRoleArn: null, placementConstraints: [{}], tags: [] },
    ),
  ],
])('%s gives the same request', async (_, content) => {
  expect(await read(content)).toEqual(CLEAN);
});

test('tags beside the wrapper are kept, with their empty values', async () => {
  const tags = [{ key: 'team', value: '' }];
  expect(await read({ taskDefinition: DESCRIBED, tags })).toEqual({ ...CLEAN, tags });
});

test('blanks that mean something stay', async () => {
  const proxyConfiguration = { containerName: 'app', properties: [{ name: 'IgnoredGID', value: '' }] };
  const file = withApp({ entryPoint: [''], cpu: 0, privileged: false }, { proxyConfiguration });
  expect(await read(file)).toEqual(file);
});

test('keep-null-value-keys keeps other blanks', async () => {
  const file = withApp({ user: '', links: [] }, { placementConstraints: [] });
  expect(await read(file, ['user', 'links', 'placementConstraints'])).toEqual(file);
});

test('an unquoted {{ placeholder }} is text, for an input to replace', async () => {
  const { containerDefinitions } = await read(fixture('task.yaml').replace('shop/app:1.10', '{{ image }}'));
  expect(containerDefinitions[0].image).toBe('{{ image }}');
});

const bomb = [
  'a: &a0 [x, x, x, x, x, x, x, x, x]',
  ...Array.from({ length: 12 }, (_, i) => `k${i}: &a${i + 1} [${`*a${i},`.repeat(9)}]`),
];

test.each([
  [withApp({ enviroment: [] }), /containerDefinitions\[0\]\.enviroment is not a field.*Did you mean "environment"/],
  [withApp({ warpDrive: 9 }), /warpDrive is not a field.*update ecs-reconcile/],
  [withApp({ Image: 'x' }), /repeats "image"/],
  [withApp({ memory: 'lots' }), /containerDefinitions\[0\]\.memory must be a number/],
  [withApp({ essential: 'maybe' }), /must be true or false/],
  [withApp({ command: 'npm start' }), /command must be a list/],
  [withApp({ environment: { A: 'b' } }), /environment must be a list/],
  [withApp({ image: { Ref: 'Image' } }), /containerDefinitions\[0\]\.image is a CloudFormation "Ref"/],
  [withApp({ dockerLabels: { a: { 'Fn::Sub': 'x' } } }), /dockerLabels\.a is a CloudFormation "Fn::Sub"/],
  [fixture('task.yaml').replace('cpu: 256', 'cpu: !Ref Cpu'), /cpu is a CloudFormation "Ref"/],
  [withApp({ name: '' }), /\[0\]\.name is missing/],
  [{ ...CLEAN, containerDefinitions: [APP, APP] }, /\[1\]\.name repeats "app"/],
  [{ ...CLEAN, family: '<FAMILY>' }, /family is not a valid name/],
  [{ family: 'shop' }, /containerDefinitions is missing/],
  [JSON_TEXT.replace('"512",', '"512"'), /line [45], column \d+: syntax error/],
  [JSON_TEXT.slice(0, 300), /line \d+.*syntax error/],
  [JSON_TEXT.replace('"memory"', '"cpu"'), /line 4.*"cpu" appears twice/],
  ['family: a\n---\nfamily: b', /line 2.*second document/],
  ['', /holds no task definition/],
  ['[]', /holds no task definition/],
  [Buffer.from(JSON_TEXT, 'latin1'), /not UTF-8/],
  [JSON_TEXT + ' '.repeat(1024 * 1024), /larger than the limit of 1 MB/],
  [bomb.join('\n'), /aliases expand without bound/],
  ['a: &a [*a]', /alias holds itself/],
  ['['.repeat(100) + ']'.repeat(100), /nested/],
  ['['.repeat(100_000), /nested/],
])('file %# is refused, by path or line', async (content, message) => {
  await expect(read(content)).rejects.toThrow(message);
});

test('a syntax error does not quote the line, which may hold a secret', async () => {
  await expect(read('family: a\nvalue: "s3cret" s3cret\n')).rejects.toThrow(/^(?!.*s3cret).*line 2/s);
});

test("a file takes the family's tags and nested empty lists, but not its empty options", () => {
  const logConfiguration = { logDriver: 'awslogs', options: { gone: '' }, secretOptions: [] };
  const family = withApp({ logConfiguration }, { tags: [{ key: 'a', value: 'b' }] });
  const inherited = inheritFromFamily(withApp({ logConfiguration: { logDriver: 'awslogs' } }), family);
  expect(inherited).toEqual(
    withApp({ logConfiguration: { logDriver: 'awslogs', secretOptions: [] } }, { tags: family.tags }),
  );
});
