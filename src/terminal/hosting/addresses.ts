import { isIP } from 'node:net';
import { networkInterfaces } from 'node:os';
import { InputError, wholeNumber } from '../../core/input-error.ts';
import type { NetworkAddress } from '../../ui/app/hosting.ts';

const LOOPBACK = '127.0.0.1';

export interface Endpoint {
  address: string;
  port: number;
}

/** `[ADDRESS:]PORT`, with an IPv6 address in brackets. A name would need a look-up, so only one is known. */
export function parseEndpoint(word: string): Endpoint {
  const [, given = LOOPBACK, port = ''] = /^(?:\[?(.*?)\]?:)?([^:]*)$/s.exec(word) ?? [];
  const address = given.toLowerCase() === 'localhost' ? LOOPBACK : given;
  if (!isIP(address))
    throw new InputError('It must be a port, or an IP address and a port, as in 192.168.1.5:2222.');
  return { address, port: wholeNumber('The port', port, 0, 65_535) };
}

export const isLoopback = (address: string): boolean => /^(127\.|::1$)/.test(address);

/** The loopback comes first, since it is the safe one. A link-local address is of no use in a line. */
export function ownAddresses(networks = networkInterfaces()): NetworkAddress[] {
  const others = Object.entries(networks).flatMap(([network, entries = []]) =>
    entries
      .filter(({ internal, scopeid }) => !internal && !scopeid)
      .map(({ address }) => ({ address, network, isLocal: false })),
  );
  others.sort((a, b) => isIP(a.address) - isIP(b.address));
  return [{ address: LOOPBACK, network: 'loopback', isLocal: true }, ...others];
}

/** What a friend should call. For "every address", that is the first that another computer could reach. */
export function addressToCall(listening: string, own = ownAddresses()): string {
  if (!/^[0.:]+$/.test(listening)) return listening;
  const isServed = (address: string): boolean => isIP(address) <= isIP(listening);
  return own.find(({ address, isLocal }) => !isLocal && isServed(address))?.address ?? LOOPBACK;
}
