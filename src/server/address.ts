import { networkInterfaces, type NetworkInterfaceInfo } from 'node:os';

type Interfaces = Readonly<
  Record<string, readonly Pick<NetworkInterfaceInfo, 'address' | 'family' | 'internal'>[] | undefined>
>;

const EVERYWHERE = ['0.0.0.0', '::'];
const LOOPBACK = /^(localhost|127\.[\d.]+|::1)$/;
/** Containers, virtual machines and tunnels have addresses too, which no phone on the Wi-Fi can reach. */
const VIRTUAL = /^(docker|br-|bridge|veth|virbr|vmnet|vmware|vbox|virtualbox|u?tun|tap|wg|tailscale|zt)/i;
const HOME_RANGES = [/^192\.168\./, /^10\./, /^172\.(1[6-9]|2\d|3[01])\./];

const urlOf = (host: string, port: number): string =>
  `http://${host.includes(':') ? `[${host}]` : host}:${port}/`;

/** The address to open on the server's own machine. */
export const ownUrl = (host: string, port: number): string =>
  urlOf(EVERYWHERE.includes(host) ? '127.0.0.1' : host, port);

/** The addresses that other devices may reach, the likeliest first. None when listening on loopback. */
export function networkUrls(host: string, port: number, interfaces?: Interfaces): string[] {
  if (!EVERYWHERE.includes(host)) return LOOPBACK.test(host) ? [] : [urlOf(host, port)];
  const doubt = (name: string, address: string): number => {
    const range = HOME_RANGES.findIndex((pattern) => pattern.test(address));
    return (VIRTUAL.test(name) ? 10 : 0) + (range < 0 ? HOME_RANGES.length : range);
  };
  return Object.entries<Interfaces[string]>(interfaces ?? networkInterfaces())
    .flatMap(([name, found = []]) =>
      found
        .filter(
          ({ family, internal, address }) =>
            family === 'IPv4' && !internal && !address.startsWith('169.254.'),
        )
        .map(({ address }) => ({ address, doubt: doubt(name, address) })),
    )
    .sort((a, b) => a.doubt - b.doubt)
    .map(({ address }) => urlOf(address, port));
}
