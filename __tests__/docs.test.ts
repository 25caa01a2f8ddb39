import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ROOT } from './support/bundle.ts';

const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const PAGES = [
  'README.md',
  'CONTRIBUTING.md',
  'SECURITY.md',
  'modules/image/README.md',
  ...readdirSync(join(ROOT, 'docs')).map((name) => `docs/${name}`),
];
const anchorOf = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\w -]/g, '')
    .replaceAll(' ', '-');

test.each(PAGES)('the links of %s lead somewhere', (page) => {
  const isBroken = ([, path, anchor]) => {
    const target = join(dirname(page), path);
    if (!existsSync(join(ROOT, target))) return true;
    return (
      anchor !== undefined &&
      !read(target)
        .match(/(?<=^#+ ).*/gm)
        .map(anchorOf)
        .includes(anchor)
    );
  };
  expect([...read(page).matchAll(/\]\(([^):#]+)(?:#([^)]+))?\)/g)].filter(isBroken).map(([link]) => link)).toEqual([]);
});

test('endings.md has every status, cause and key of details', () => {
  const results = read('src/model/result.ts');
  const quoted = (text) => text.match(/(?<=')[\w-]+(?=')/g);
  const names = [
    ...quoted(results.match(/^const (FAILING|PASSING) =[^;]*/gm).join()),
    ...quoted(/type Cause =[^;]*/.exec(results)[0]),
    .../interface TargetResult<[^]*?^}/m.exec(results)[0].match(/(?<=^ {2})\w+/gm),
  ];
  const spelled = names.map((name) => name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`));
  expect(spelled.filter((name) => !read('docs/endings.md').includes(`\`${name}\``))).toEqual([]);
});
