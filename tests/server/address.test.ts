import { expect, test } from 'vitest';
import { networkUrls, ownUrl } from '../../src/server/address.ts';

const v4 = (address: string, internal = false) => [{ address, internal, family: 'IPv4' as const }];
const interfaces = {
  lo: v4('127.0.0.1', true),
  docker0: v4('172.17.0.1'),
  vboxnet0: v4('192.168.56.1'),
  eth1: v4('169.254.3.3'),
  wlan0: [...v4('10.0.0.7'), { address: 'fe80::1', internal: false, family: 'IPv6' as const }],
};

test('a party is announced at the address that a phone can reach', () => {
  expect(networkUrls('0.0.0.0', 80, interfaces)).toEqual(
    ['10.0.0.7', '192.168.56.1', '172.17.0.1'].map((address) => `http://${address}:80/`),
  );
  expect(networkUrls('10.0.0.7', 80, interfaces)).toEqual(['http://10.0.0.7:80/']);
  expect(ownUrl('0.0.0.0', 80)).toBe('http://127.0.0.1:80/');
});

test('loopback has no address for others', () => {
  for (const host of ['127.0.0.1', 'localhost', '::1']) expect(networkUrls(host, 80, interfaces)).toEqual([]);
  expect(ownUrl('::1', 80)).toBe('http://[::1]:80/');
});
