import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ROOT } from './support/bundle.ts';

const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const filesIn = (folder) =>
  readdirSync(join(ROOT, folder), { recursive: true })
    .map((name) => join(folder, name))
    .filter((path) => !path.includes('.terraform') && statSync(join(ROOT, path)).isFile());
const MANUAL = filesIn('docs');
const PAGES = ['README.md', 'CONTRIBUTING.md', 'SECURITY.md', 'modules/image/README.md', ...MANUAL];

/** A comment in a block of code is no heading, and holds no link. */
const proseOf = (page) => read(page).replace(/^```[^]*?^```/gm, '');
const anchorOf = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\w -]/g, '')
    .replaceAll(' ', '-');
const anchorsOf = (page) =>
  proseOf(page)
    .match(/(?<=^#+ ).*/gm)
    .map(anchorOf);
const isBroken = ({ path, anchor }) =>
  !existsSync(join(ROOT, path)) || (anchor !== undefined && !anchorsOf(path).includes(anchor));
const linksOf = (page) =>
  [...proseOf(page).matchAll(/\]\(([^):#]*)(?:#([^)]+))?\)/g)].map(([, path, anchor]) => ({
    path: path ? join(dirname(page), path) : page,
    anchor,
  }));

test.each(PAGES)('the links of %s lead somewhere', (page) => {
  expect(linksOf(page).filter(isBroken)).toEqual([]);
});

test('the pages that messages, comments and workflows name exist', () => {
  const files = ['action.yml', ...['src', 'modules', 'scripts', 'examples', '.github'].flatMap(filesIn)];
  const named = files.flatMap((file) =>
    [...read(file).matchAll(/\b(docs\/[\w/-]+\.md)(?:#([\w-]+))?/g)].map(([, path, anchor]) => ({
      file,
      path,
      anchor,
    })),
  );
  // Released messages name these two, so they cannot move.
  expect(named.map(({ path }) => path)).toEqual(expect.arrayContaining(['docs/iam.md', 'docs/terraform.md']));
  expect(named.filter(isBroken)).toEqual([]);
});

test('the README links to every page, and the manual to every example workflow', () => {
  const unlinked = (paths, pages) => {
    const linked = pages.flatMap(linksOf).map(({ path }) => path);
    return paths.filter((path) => !linked.includes(path));
  };
  expect([unlinked(MANUAL, ['README.md']), unlinked(filesIn('examples/workflows'), MANUAL)]).toEqual([[], []]);
});

test('results.md has every status, cause and key of details', () => {
  const results = read('src/model/result.ts');
  const quoted = (text) => text.match(/(?<=')[\w-]+(?=')/g);
  const names = [
    ...quoted(results.match(/^const (FAILING|PASSING) =[^;]*/gm).join()),
    ...quoted(/type Cause =[^;]*/.exec(results)[0]),
    .../interface TargetResult<[^]*?^}/m.exec(results)[0].match(/(?<=^ {2})\w+/gm),
  ];
  const spelled = names.map((name) => name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`));
  expect(spelled.filter((name) => !read('docs/reference/results.md').includes(`\`${name}\``))).toEqual([]);
});
