import { parseArguments } from '../../src/hosts/arguments.ts';
import { opener } from '../support/simulation.ts';

const open = opener();
const SECRET = 'Xk29fjq81';

const fileWith = (lines) =>
  [
    'family: api',
    'containerDefinitions:',
    '  - name: app',
    '    image: app:v2',
    ...lines.map((line) => `    ${line}`),
  ].join('\n');

async function expectRefusal(inputs, file, position) {
  const sim = await open();
  const { status, message, log } = await sim.run({ ...inputs, 'task-definition': file && sim.file('task.yaml', file) });
  expect({ status, message }).toEqual({ status: 'failed', message: expect.stringMatching(position) });
  expect(log + message).not.toContain(SECRET.slice(0, 4));
  expect(sim.aws.calls).toEqual([]);
}

const STARTS = ['*', '!', '!a!', '|', '>', '@', '`', '%', '"', '"\\U', ']', '- ', 'a: ', '!!timestamp ', "'a'"];

test.each(STARTS)('a value that starts with %s is refused by its line, in a file and in targets', async (start) => {
  const file = fileWith([
    'environment:',
    '  - name: KEY',
    `    value: ${start}${SECRET}${start[1] === '\\' ? '"' : ''}`,
  ]);
  await expectRefusal({}, file, /line 7, column \d+/);
  const targets = `- service: api\n  environment-variables:\n    KEY: ${file.split('value: ')[1]}`;
  await expectRefusal({ service: undefined, targets }, undefined, /line 3, column \d+/);
});

test.each([
  [[`memory: ${SECRET}`], /\[0\]\.memory must be a number/],
  [[`essential: ${SECRET}`], /\[0\]\.essential must be true or false/],
  [['environment:', `  - KEY=${SECRET}: more`], /environment\[0\]\.KEY=… is not a field/],
  [['dockerLabels:', `  key=${SECRET}: [a]`], /dockerLabels\.key=… must be a single value/],
  [[`dockerLabels: { key=${SECRET}, key=${SECRET} }`], /line 5.*appears twice/],
])('%j is refused by its place', (lines, position) => expectRefusal({}, fileWith(lines), position));

test.each([
  [{ service: undefined, targets: `- KEY=${SECRET}` }, /targets\[0\]: service/],
  [{ service: undefined, targets: `- KEY=${SECRET}: more` }, /targets\[0\]: "KEY=…" is not an input/],
  [{ 'image-tag': `v2\nKEY=${SECRET}` }, /image-tag must be/],
  [{ 'environment-variables': `KEY=a\n${SECRET}` }, /entry 2/],
  [{ command: `["a", ${SECRET}]` }, /command is not valid JSON/],
  [{ 'run-task-container-overrides': `[{"name": "app", "cpu": "${SECRET}"}]` }, /\[0\]\.cpu must be a number/],
])('%j is refused by its place', (inputs, position) => expectRefusal(inputs, undefined, position));

test.each([
  [['deploy', '--environment-variables', 'KEY=a', SECRET], 'Argument 4 is not a flag. Quote a value that has spaces.'],
  [['--environment-variables', 'KEY=a', SECRET, 'deploy'], 'Argument 3 is not a command.'],
])('a stray word in %j is refused by its number', (argv, message) => {
  expect(() => parseArguments(argv)).toThrow(new Error(message));
});
