import { once } from 'node:events'
import net from 'node:net'
import path from 'node:path'
import { type PostgresServer, SUPERUSER } from './postgres-server'

/** What a client sends in place of a protocol version, to ask for TLS or for Kerberos' encryption. */
const ASKS_FOR_ENCRYPTION = [80877103, 80877104]
const CANCELS_A_QUERY = 80877102

/** Takes any user and any name of a database, and leads to the current one. So a service needs no edit to its settings. */
export class PostgresProxy {
  database = 'postgres'
  private readonly listeners: net.Server[] = []
  private readonly clients = new Set<net.Socket>()

  constructor(private readonly server: PostgresServer) {}

  async listen(): Promise<{ port: number; socket: string }> {
    const socket = path.join(this.server.folder, 'proxy')
    this.listeners.push(
      ...[{ host: '127.0.0.1', port: 0 }, { path: socket }].map((where) =>
        net.createServer({ noDelay: true }, (client) => this.accept(client)).listen(where),
      ),
    )
    await Promise.all(this.listeners.map((each) => once(each, 'listening')))
    return { port: ((this.listeners[0] as net.Server).address() as net.AddressInfo).port, socket }
  }

  disconnect(): void {
    for (const each of this.clients) each.destroy()
  }

  close(): void {
    this.disconnect()
    for (const each of this.listeners) each.close()
  }

  private accept(client: net.Socket): void {
    this.clients.add(client)
    client.on('close', () => this.clients.delete(client)).on('error', () => {})
    let received = Buffer.alloc(0)
    const read = (chunk: Buffer) => {
      received = Buffer.concat([received, chunk])
      if (received.length < 8 || received.length < received.readUInt32BE(0)) return
      const message = received
      received = Buffer.alloc(0)
      if (ASKS_FOR_ENCRYPTION.includes(message.readUInt32BE(4))) return void client.write('N')
      client.off('data', read)
      const upstream = net.connect(this.server.socket).on('error', () => client.destroy())
      upstream.write(message.readUInt32BE(4) === CANCELS_A_QUERY ? message : this.redirected(message))
      client
        .on('close', () => upstream.destroy())
        .pipe(upstream)
        .pipe(client)
    }
    client.on('data', read)
  }

  /** A start-up message is its length, a version, and names and values that each end in a zero byte. */
  private redirected(message: Buffer): Buffer {
    const pairs = [...message.toString('utf8', 8).matchAll(/([^\0]+)\0([^\0]*)\0/g)].map(([, name, value]) => [
      name,
      value,
    ])
    const settings = { ...Object.fromEntries(pairs), user: SUPERUSER, database: this.database }
    const changed = Buffer.concat([
      message.subarray(0, 8),
      Buffer.from(`${Object.entries(settings).flat().join('\0')}\0\0`),
    ])
    changed.writeUInt32BE(changed.length)
    return changed
  }
}
