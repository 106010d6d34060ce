// An npm registry on loopback. It serves the packages installed beside it, so that the tests install real
// servers without reaching any other host, and those in ../fixtures/packages.
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const here = dirname(fileURLToPath(import.meta.url));
const fixtures = join(here, '../fixtures/packages');
const tar = createRequire(join(here, 'node_modules/npm12/package.json'))('tar');
const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
const packages = [
  ...Object.keys(readJson(join(here, 'package-lock.json')).packages).filter((path) => path && !path.includes('/npm12')).map((path) => join(here, path)),
  ...readdirSync(fixtures).map((name) => join(fixtures, name)),
].filter((folder) => existsSync(folder)).map((folder) => ({ folder, manifest: readJson(join(folder, 'package.json')) }));

function describe(name, host) {
  const versions = {};
  packages.forEach(({ manifest }, index) => {
    if (manifest.name === name) versions[manifest.version] = { ...manifest, dist: { tarball: `http://${host}/-/${index}.tgz` } };
  });
  const latest = Object.keys(versions)[0];
  return latest && { name, 'dist-tags': { latest }, versions };
}

function sendTarball({ folder }, response) {
  const name = basename(folder);
  tar.create({ cwd: dirname(folder), filter: (path) => path !== `${name}/node_modules` }, [name]).pipe(response);
}

const server = createServer((request, response) => {
  const name = decodeURIComponent(request.url.slice(1));
  console.log(name, request.headers.authorization ?? '');
  if (name === 'never-answers') return;
  const tarball = /^-\/(\d+)\.tgz$/.exec(name);
  if (tarball) return sendTarball(packages[tarball[1]], response);
  const description = describe(name, request.headers.host);
  response.writeHead(description ? 200 : 404, { 'content-type': 'application/json' }).end(JSON.stringify(description ?? {}));
});
server.listen(0, '127.0.0.1', () => console.log(JSON.stringify({ http: server.address().port })));
process.stdin.on('end', () => process.exit()).resume();
