import { once } from 'node:events';
import { createServer, request as forward } from 'node:http';
import { connect } from 'node:net';
import { pipeline } from 'node:stream';

/**
 * A proxy on loopback. `routes` gives a loopback URL for each made-up host, so a call to one of those hosts can only
 * arrive through the proxy. `login` is the `USER:PASSWORD` that it demands.
 */
export async function startProxy(routes, login) {
  const hosts = new Set();
  const tunnels = new Set();
  const admit = ({ headers }, hostname) => {
    hosts.add(hostname);
    if (login && headers['proxy-authorization'] !== `Basic ${btoa(login)}`) return { status: 407 };
    return routes[hostname] ? { port: new URL(routes[hostname]).port } : { status: 403 };
  };
  const server = createServer((request, response) => {
    if (!URL.canParse(request.url)) return void response.writeHead(400).end();
    const { hostname, pathname, search } = new URL(request.url);
    const { status, port } = admit(request, hostname);
    if (status) return void response.writeHead(status).end();
    const { method, headers } = request;
    const onward = forward({ host: '127.0.0.1', port, path: pathname + search, method, headers }, (reply) =>
      reply.pipe(response.writeHead(reply.statusCode, reply.headers)),
    );
    pipeline(request, onward, () => undefined);
  });
  server.on('connect', (request, socket) => {
    tunnels.add(socket.on('error', () => undefined));
    const { status, port } = admit(request, request.url.split(':')[0]);
    if (status) return void socket.end(`HTTP/1.1 ${status} No\r\ncontent-length: 0\r\n\r\n`);
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    pipeline(socket, connect(port, '127.0.0.1'), socket, () => undefined);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const close = () => {
    for (const socket of tunnels) socket.destroy();
    server.closeAllConnections();
    return new Promise((resolve) => server.close(resolve));
  };
  return { address: `127.0.0.1:${server.address().port}`, hosts, tunnels, close };
}
