import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { createServer as createSecureServer } from 'node:https';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { generate } from 'selfsigned';

export interface Resource {
  readonly status?: number;
  /** With null, the request is never answered. */
  readonly body: string | null;
  readonly headers?: Readonly<Record<string, string>>;
}

export interface Received extends Pick<IncomingMessage, 'method' | 'headers'> {
  readonly url: string;
  readonly body: string;
}

/** Answers for every host from memory, so pages can have any name and nothing leaves the machine. */
export interface LoopbackProxy {
  readonly port: number;
  /** Every URL that was asked for. */
  readonly requests: string[];
  /** The same requests, whole. */
  readonly received: Received[];
  serve(url: string, resource: string | Resource): void;
  /** Drops all that was served. */
  forget(): void;
  close(): void;
}

const BLANK: Resource = { body: '<!doctype html><title>Elsewhere</title><p>Elsewhere</p>' };

export async function startProxy(): Promise<LoopbackProxy> {
  const resources = new Map<string, Resource>();
  const requests: string[] = [];
  const received: Received[] = [];
  const respond = (request: IncomingMessage, response: ServerResponse): void => {
    const url = request.url?.startsWith('/')
      ? `https://${request.headers.host}${request.url}`
      : (request.url ?? '');
    requests.push(url);
    text(request).then(
      (body) => received.push({ url, method: request.method, headers: request.headers, body }),
      () => undefined,
    );
    const { status = 200, body, headers } = resources.get(url) ?? BLANK;
    if (body === null) return;
    response
      .writeHead(status, {
        'content-type': 'text/html; charset=utf-8',
        'cache-control': 'no-cache',
        ...headers,
      })
      .end(body);
  };
  const { private: key, cert } = await generate([{ name: 'commonName', value: 'localhost' }], {
    keyType: 'ec',
    algorithm: 'sha256',
  });
  const secure = createSecureServer({ key, cert }, respond);
  const server = createServer(respond).on('connect', (_, socket) => {
    socket.on('error', () => socket.destroy()).write('HTTP/1.1 200 Connection Established\r\n\r\n');
    secure.emit('connection', socket);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    port: (server.address() as AddressInfo).port,
    requests,
    received,
    serve: (url, resource) =>
      resources.set(url, typeof resource === 'string' ? { body: resource } : resource),
    forget: () => resources.clear(),
    close() {
      server.close().closeAllConnections();
    },
  };
}
