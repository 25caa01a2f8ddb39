import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { join } from 'node:path';
import { build, type Plugin } from 'esbuild';

/** @actions/core loads an HTTP client for one function that we never call, which would slow every start. */
const dropUnusedHttpClient: Plugin = {
  name: 'drop-unused-http-client',
  setup(bundler) {
    bundler.onResolve({ filter: /^@actions\/http-client/ }, async ({ path, kind, resolveDir, pluginData }) => {
      if (pluginData) return undefined;
      const resolved = await bundler.resolve(path, { kind, resolveDir, pluginData: true });
      return { path: resolved.path, sideEffects: false };
    });
  },
};

/** Importing one of Node's modules runs all its lazy getters, so that `node:http` loads undici. `require` does not. */
const requireBuiltIns: Plugin = {
  name: 'require-built-ins',
  setup(bundler) {
    bundler.onResolve({ filter: /^(node:)?[\w/]+$/ }, ({ path, kind }) =>
      isBuiltin(path) && kind === 'import-statement'
        ? { path: path.replace(/^node:/, ''), namespace: 'built-in', sideEffects: false }
        : undefined,
    );
    // For each importer esbuild copies a module's own properties, which makes `node:util` load worker_threads and more.
    // It leaves inherited ones alone.
    bundler.onLoad({ filter: /^(crypto|fs|https?|util|v8|zlib)$/, namespace: 'built-in' }, ({ path }) => ({
      contents: `module.exports = Object.create(require('node:${path}'));`,
    }));
    bundler.onLoad({ filter: /./, namespace: 'built-in' }, ({ path }) => ({
      contents: `module.exports = require('node:${path}');`,
    }));
    // A lazy chunk of the module above would have only a default export, so a lazy import is rewritten in place.
    bundler.onLoad({ filter: /node_modules.*\.js$/ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8').replace(/\bimport\(("node:\w+")\)/g, 'Promise.resolve(require($1))'),
    }));
  },
};

/** Only the version goes into the bundle, so that the rest of package.json can change without it. */
const versionOnly: Plugin = {
  name: 'version-only',
  setup(bundler) {
    bundler.onLoad({ filter: /package\.json$/ }, ({ path }) => ({
      contents: JSON.stringify({ version: JSON.parse(readFileSync(path, 'utf8')).version }),
      loader: 'json',
    }));
  },
};

function licenceOf(folder: string): string {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file));
  const texts = files.sort().map((file) => readFileSync(join(folder, file), 'utf8').replaceAll('\r', '').trim());
  return [`${name} ${version} (${license})`, ...texts].join('\n\n');
}

// Chunk names are hashed, so old ones would pile up.
rmSync('dist', { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: ['src/action.ts', 'src/post.ts', 'src/cli.ts'],
  outdir: 'dist',
  chunkNames: 'chunks/[name]-[hash]',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  mainFields: ['module', 'main'],
  banner: {
    js: "import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);",
  },
  // proxy-agent would load it for a PAC file, which is refused before that. It holds a whole JavaScript engine.
  external: ['pac-proxy-agent'],
  plugins: [dropUnusedHttpClient, requireBuiltIns, versionOnly],
  metafile: true,
});

const bundled = Object.values(metafile.outputs).flatMap(({ inputs }) => Object.keys(inputs));
const folders = bundled.map((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? '');
const licences = [...new Set(folders)]
  .filter((folder) => folder && existsSync(join(folder, 'package.json')))
  .sort()
  .map(licenceOf);
writeFileSync('dist/licenses.txt', `${licences.join(`\n\n${'-'.repeat(80)}\n\n`)}\n`);
// The bundle stays ESM wherever dist/ is copied to.
writeFileSync('dist/package.json', '{ "type": "module" }\n');
