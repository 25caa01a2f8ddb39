import type { Agent } from 'node:http';
import { getProxyUrl } from '@actions/http-client/lib/proxy';
import { ProxyAgent } from 'proxy-agent';
import { Refusal } from '../errors.ts';

/** The runner's own reading of the proxy variables, which the GitHub client shares, so `NO_PROXY` has one meaning. */
function proxyFor(url: string): string {
  const proxy = getProxyUrl(new URL(url));
  if (!proxy || /^(https?|socks\w*):$/.test(proxy.protocol)) return proxy?.href ?? '';
  // The value may hold a password.
  throw new Refusal('HTTPS_PROXY or HTTP_PROXY is not a URL. Write it as http://HOST:PORT.');
}

export function proxyAgents(): { httpAgent: Agent; httpsAgent: Agent } {
  return {
    // On a connection that it reuses, the library leaves the host out of a plain HTTP request to the proxy.
    httpAgent: new ProxyAgent({ getProxyForUrl: proxyFor }),
    httpsAgent: new ProxyAgent({ getProxyForUrl: proxyFor, keepAlive: true }),
  };
}
