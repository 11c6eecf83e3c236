// pnpm check:bundlers [NAME...]: builds `card-app` from the tarballs with each bundler, with no
// setting for our sake. Each build must draw the card that plain Node draws.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { libraries, root, run, tarballName, userEnvironment } from './workspace.js';

const POLICY = "script-src 'self' 'wasm-unsafe-eval'";
const FONT = 'node_modules/@fontsource/inter/files/inter-latin-400-normal.woff2';
const TYPES = { '.html': 'text/html', '.js': 'text/javascript' };

const app = mkdtempSync(join(tmpdir(), 'layout-bundlers-'));
const inApp = (...path) => join(app, ...path);
const env = { ...userEnvironment, NEXT_TELEMETRY_DISABLED: '1', WRANGLER_SEND_METRICS: 'false' };
const command = (name, args) =>
  run(inApp('node_modules/.bin', name), args.split(' '), { cwd: app, env });
const load = (name) => import(pathToFileURL(createRequire(inApp('package.json')).resolve(name)));
const drawInNode = (path) =>
  run(process.execPath, [inApp(path)], { input: readFileSync(inApp(FONT)) });

let browser;
let card;

async function resultAt(url) {
  const page = await browser.newPage();
  await page.goto(url);
  // `waitForFunction` evaluates a string, which the policy forbids.
  const result = await page.evaluate(async () => {
    for (let tries = 0; tries < 600 && !globalThis.result; tries++) {
      await new Promise((resolve) => setTimeout(resolve, 100));
    }
    const late = new Promise((resolve) => setTimeout(resolve, 60_000, { stack: 'never settled' }));
    return Promise.race([globalThis.result ?? { stack: 'the page did not start' }, late]);
  });
  await page.close();
  return result;
}

/** Opens a built page. What its folder lacks comes from the app's own. */
async function resultOf(folder, policy = POLICY) {
  const server = createServer(({ url }, response) => {
    const path = [folder, 'public', '.'].map((each) => inApp(each, url)).find(existsSync);
    if (!path) return response.writeHead(404).end();
    response.setHeader('Content-Type', TYPES[extname(path)] ?? 'application/octet-stream');
    return response.setHeader('Content-Security-Policy', policy).end(readFileSync(path));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  return resultAt(`http://127.0.0.1:${port}/index.html`).finally(() => server.close());
}

function checkDrawn({ svg, pdf, stack }) {
  assert.equal(stack, undefined);
  assert.equal(svg, card);
  assert.match(pdf, /^%PDF.*\/FontFile2.*%%EOF\n$/s);
}

async function checkVite(name) {
  const vite = await load(name);
  const config = { root: app, logLevel: 'error', cacheDir: `node_modules/.${name}` };
  await vite.build({ ...config, build: { outDir: name } });
  checkDrawn(await resultOf(name));
  rmSync(inApp(name), { recursive: true });
  const headers = { 'Content-Security-Policy': POLICY };
  const server = await vite.createServer({ ...config, server: { host: '127.0.0.1', headers } });
  await server.listen();
  checkDrawn(await resultAt(server.resolvedUrls.local[0]).finally(() => server.close()));
}

const CHECKS = {
  // These go first, since Vite's server searches every page in the app's folder.
  vite7: () => checkVite('vite7'),
  vite8: () => checkVite('vite'),
  async esbuild() {
    command('esbuild', 'browser.js --bundle --format=esm --outdir=esbuild');
    checkDrawn(await resultOf('esbuild'));
    assert.equal((await resultOf('esbuild', "script-src 'self'")).code, 'WASM_FAILED');
    command('esbuild', 'server.js --bundle --platform=node --outfile=server.cjs');
    assert.equal(drawInNode('server.cjs'), card);
  },
  async webpack() {
    const { default: webpack } = await load('webpack');
    const output = { path: inApp('webpack'), filename: 'browser.js', publicPath: '/' };
    // Minifying PDFKit would take most of this check's time.
    const optimization = { minimize: false };
    const stats = await new Promise((resolve, reject) =>
      webpack(
        { mode: 'production', context: app, entry: './browser.js', output, optimization },
        (error, stats) => (error ? reject(error) : resolve(stats)),
      ),
    );
    assert.ok(!stats.hasErrors(), stats.toString('errors-only'));
    checkDrawn(await resultOf('webpack'));
  },
  async next() {
    command('next', 'build');
    assert.equal(readFileSync(inApp('out/card.svg'), 'utf8'), card);
    // Next.js starts its pages with inline scripts.
    checkDrawn(await resultOf('out', `${POLICY} 'unsafe-inline'`));
  },
  async workerd() {
    command('wrangler', 'deploy --dry-run --outdir worker');
    const { Miniflare } = await load('miniflare');
    const wasm = readdirSync(inApp('worker')).filter((name) => name.endsWith('.wasm'));
    const worker = new Miniflare({
      cf: false,
      compatibilityDate: JSON.parse(readFileSync(inApp('wrangler.json'))).compatibility_date,
      modulesRoot: inApp('worker'),
      modules: [
        { type: 'ESModule', path: inApp('worker/worker.js') },
        ...wasm.map((name) => ({ type: 'CompiledWasm', path: inApp('worker', name) })),
      ],
    });
    try {
      const request = { method: 'POST', body: readFileSync(inApp(FONT)) };
      assert.equal(await (await worker.dispatchFetch('http://localhost/', request)).text(), card);
    } finally {
      await worker.dispose();
    }
  },
};

try {
  cpSync(join(root, 'tooling/checks/card-app'), app, { recursive: true });
  run(process.execPath, ['tooling/bootstrap/pack.js', inApp('tarballs')]);
  const tarballs = libraries.map((each) => inApp('tarballs', tarballName(each)));
  run('npm', ['install', '--no-audit', '--no-fund', ...tarballs], { cwd: app, env });
  cpSync(inApp(FONT), inApp('public/font.woff2'));
  card = drawInNode('server.js');
  assert.match(card, /<svg.*<path/s);
  // Packing has installed what this imports.
  const { launchChromium } = await import('../../apps/playground/test/browser.js');
  browser = await launchChromium();
  for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(CHECKS)) {
    await CHECKS[name]();
    console.log(`${name} draws the card`);
  }
} finally {
  await browser?.close();
  rmSync(app, { recursive: true });
}
