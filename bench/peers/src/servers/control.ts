import type { AddressInfo } from 'node:net';

/** Tells the driver the port, collects garbage when it asks, and exits when it goes. */
export function ready(address: AddressInfo | string | null | undefined) {
  const { gc } = globalThis;
  if (!gc || !process.send) throw new Error('only the driver can start this server');
  process.on('message', () => {
    gc();
    gc();
    process.send?.('collected');
  });
  process.on('disconnect', () => process.exit());
  process.send((address as AddressInfo).port);
}
