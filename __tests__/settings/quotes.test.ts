import { Reader } from '../../src/settings/reader.ts';
import { opener } from '../support/simulation.ts';

const open = opener();

test.each([
  ['sh -c "run it"', ['sh', '-c', 'run it']],
  [`sh -c 'echo "a b" && run'`, ['sh', '-c', 'echo "a b" && run']],
  ['sh -c "echo \\"a b\\" \\n"', ['sh', '-c', 'echo "a b" \\n']],
  ['sh -c "one\r\n  two" x', ['sh', '-c', 'one\n  two', 'x']],
  ['run --name="a b" "c d"', ['run', '--name=a b', 'c d']],
  [`say 'it's here'`, ['say', "it's here"]],
  ['node -e log("a b")', ['node', '-e', 'log("a b")']],
  [`echo "a" b 'c' ""`, ['echo', '"a"', 'b', "'c'", '""']],
  ['echo "a", "b"', ['echo', '"a",', '"b"']],
  [`echo it's the dogs' day`, ['echo', "it's", 'the', "dogs'", 'day']],
  [`echo 'tis Noël's`, ['echo', "'tis", "Noël's"]],
  ['echo "a b', ['echo', '"a', 'b']],
  ['echo \\"a b\\"', ['echo', '\\"a', 'b\\"']],
  ['[ -f  x ]', ['[', '-f', 'x', ']']],
])('command %j', (command, words) => {
  expect(new Reader({ command }).words('command')).toEqual(words);
});

const PAIRS = [
  ['A="one\ntwo"\nB=3', { A: 'one\ntwo', B: '3' }],
  ['B=3\r\n  A="one \r\n\r\n  x=2\r\n"  \r\nC=4', { B: '3', A: 'one \n\n  x=2\n', C: '4' }],
  [`A='{\n  "it's": 1\n}'`, { A: `{\n  "it's": 1\n}` }],
  ['A="say \\"one\\"\ntwo"', { A: 'say "one"\ntwo' }],
  [`A="x"\nB="y z"\nC='w'\nD= "v"`, { A: '"x"', B: '"y z"', C: "'w'", D: ' "v"' }],
  [`A=it's\nB=dogs'`, { A: "it's", B: "dogs'" }],
  [`A='tis\nB=it's`, { A: "'tis", B: "it's" }],
  ['A=5"\nB=6"', { A: '5"', B: '6"' }],
  ['A="x\nB=y', { A: '"x', B: 'y' }],
  ['A="x\nB="y"', { A: '"x', B: '"y"' }],
  ['A="x" y\n \nB=z"', { A: '"x" y', B: 'z"' }],
];

test.each(PAIRS)('pairs %j', (secrets, pairs) => {
  expect(new Reader({ secrets }).pairs('secrets')).toEqual(pairs);
});

test('what quotes hold together reaches ECS whole, from every input', async () => {
  const sim = await open();
  const pair = 'KEY="one\ntwo"';
  await sim.run({
    command: 'sh -c "run it"',
    'environment-variables': pair,
    'docker-labels': pair,
    'log-configuration-options': pair,
  });
  expect(sim.latest().containerDefinitions[0]).toMatchObject({
    command: ['sh', '-c', 'run it'],
    environment: expect.arrayContaining([{ name: 'KEY', value: 'one\ntwo' }]),
    dockerLabels: { KEY: 'one\ntwo' },
    logConfiguration: { options: { KEY: 'one\ntwo' } },
  });
});
