// hosts.mjs FOLDER [PORT]: hosts for the broker's tests, all on loopback. It makes a throw-away authority in
// FOLDER/ca.pem, serves FOLDER's files, and prints a line for all that it hears. The proxy leads every name to the
// TLS host, or to PORT if that is given.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import http from 'node:http';
import https from 'node:https';
import net from 'node:net';
import { serveApi, serveWebSocket } from './api.mjs';
import { serveGithub } from './github.mjs';

const [folder, proxyTarget] = process.argv.slice(2);
process.chdir(folder);
const newKey = ['req', '-x509', '-days', '2', '-nodes', '-newkey', 'ec', '-pkeyopt', 'ec_paramgen_curve:P-256'];
execFileSync('openssl', [...newKey, '-subj', '/CN=Test authority', '-addext', 'keyUsage=keyCertSign', '-keyout', 'ca.key', '-out', 'ca.pem'], { stdio: 'ignore' });
execFileSync('openssl', [...newKey, '-subj', '/CN=api.test', '-CA', 'ca.pem', '-CAkey', 'ca.key', '-addext', 'basicConstraints=CA:FALSE',
  '-addext', 'subjectAltName=DNS:api.test,DNS:api.github.com,DNS:other.test,DNS:*.a.test,DNS:xn--bcher-kva.test,IP:127.0.0.1', '-keyout', 'host.key', '-out', 'host.pem'], { stdio: 'ignore' });

function page(host, furtherHosts) {
  const pictures = Array.from({ length: furtherHosts }, (_, index) => `<img src="http://public-${index}.a.test/picture">`);
  return `<html><title>Unclicked</title><p><b>A page on ${host}</b></p><button onclick="document.title='Clicked'">Go</button>${pictures.join('')}`;
}

function serve(request, response) {
  const { pathname, searchParams } = new URL(request.url, 'http://x');
  const path = `.${pathname}`;
  console.log('request', request.headers.host, request.url);
  if (path.startsWith('./api/')) return serveApi(request, response);
  if (path === './redirect') return response.writeHead(302, { location: searchParams.get('to') }).end();
  if (path === './mcp') {
    const onward = { host: '127.0.0.1', port: searchParams.get('port'), path: '/mcp', method: request.method, headers: request.headers };
    return request.pipe(http.request(onward, (reply) => reply.pipe(response.writeHead(reply.statusCode, reply.headers))));
  }
  if (path === './page') return response.writeHead(200, { 'content-type': 'text/html' }).end(page(request.headers.host, searchParams.get('hosts')));
  if (path.startsWith('./repos/')) return serveGithub(request, response);
  if (path.startsWith('./repo/')) return existsSync(path) ? response.end(readFileSync(path)) : response.writeHead(404).end();
  response.end(`hello from ${request.headers.host}`);
}

const quiet = (socket) => socket.on('error', () => {});
const servers = {
  tls: https.createServer({ key: readFileSync('host.key'), cert: readFileSync('host.pem') }, serve).on('upgrade', serveWebSocket).on('connection', () => console.log('dialled')),
  http: http.createServer(serve),
  // It answers only once the caller has finished sending.
  counter: net.createServer({ allowHalfOpen: true }, (socket) => {
    let bytes = 0;
    quiet(socket).write('counting\n');
    socket.on('data', (data) => { bytes += data.length; }).on('end', () => socket.end(`${bytes} bytes`));
  }),
  proxy: http.createServer().on('connect', (request, socket) => {
    console.log('proxy', request.url);
    if (request.headers['proxy-authorization'] !== `Basic ${btoa('me:p@ss')}`) return quiet(socket).end('HTTP/1.1 407 Who\r\n\r\n');
    quiet(socket).write('HTTP/1.1 200 OK\r\n\r\n');
    socket.pipe(quiet(net.connect(proxyTarget ?? ports.tls, '127.0.0.1'))).pipe(socket);
  }),
};
const ports = {};
for (const [name, server] of Object.entries(servers)) {
  await once(server.listen(0, '127.0.0.1', 2048), 'listening');
  ports[name] = server.address().port;
}
// For a test on a network of its own.
for (const name of process.platform === 'linux' ? ['tls', 'http'] : []) net.createServer((socket) => servers[name].emit('connection', socket)).listen(`${name}.socket`);
const v6 = http.createServer(serve).listen(0, '::1');
ports.v6 = await once(v6, 'listening').then(() => v6.address().port, () => 0);
console.log(JSON.stringify(ports));
process.stdin.on('end', () => process.exit()).resume();
