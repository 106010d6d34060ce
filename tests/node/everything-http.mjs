// server-everything over "streamableHttp" or "sse", at a free port of loopback, which it prints.
import { webcrypto } from 'node:crypto';
import net from 'node:net';

globalThis.crypto ??= webcrypto; // The SDK needs it, and Node 18 lacks it.
const listen = net.Server.prototype.listen;
net.Server.prototype.listen = function () {
  return listen.call(this, 0, '127.0.0.1', () => process.stdout.write(`${JSON.stringify({ http: this.address().port })}\n`));
};
console.log = console.error = () => {};
process.stdin.on('end', () => process.exit()).resume();
await import(`@modelcontextprotocol/server-everything/dist/transports/${process.argv[2]}.js`);
