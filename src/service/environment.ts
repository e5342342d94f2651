import fs from 'node:fs'
import path from 'node:path'
import type { Environment } from '../support/environment'
import { escapePattern } from '../support/words'

const PROXY_VARIABLE = /^(https?|all|grpc|socks)_proxy$/i

export function freshHome(folder: string): Environment {
  const home = fs.mkdtempSync(path.join(folder, 'home-'))
  const under = (name: string) => path.join(home, name)
  return {
    HOME: home,
    XDG_CONFIG_HOME: under('.config'),
    XDG_DATA_HOME: under('.local/share'),
    XDG_STATE_HOME: under('.local/state'),
    XDG_CACHE_HOME: under('.cache'),
  }
}

/** A path into the checkout, as `${{ github.workspace }}/data` is, must lead into the copy. */
export function intoCopy(text: string, checkout: string, copy: string): string {
  return text.replace(new RegExp(`(?<![\\w.-])${escapePattern(checkout)}(?![\\w.-])`, 'g'), () => copy)
}

/** These name tools and caches, which the copy may lack. */
export const isOfTools = (name: string): boolean => /^(PATH|GO[A-Z]*|NODE_PATH|TMPDIR|RUNNER_TEMP)$/.test(name)

/**
 * A proxy on loopback would carry requests to any host, so the service is told of none that allow-hosts does not
 * list. `proxies` are the addresses that the guard must then refuse, in case the service has one from a file.
 */
export function withoutProxies(env: Environment, allowed: string[]): { env: Environment; proxies: string[] } {
  const named = Object.entries(env).flatMap(([name, value]) => {
    const address = value.includes('://') ? value : `http://${value}`
    return PROXY_VARIABLE.test(name) && value && URL.canParse(address) ? new URL(address) : []
  })
  if (allowed.includes('*') || (named.length > 0 && named.every(({ hostname }) => allowed.includes(hostname))))
    return { env, proxies: [] }
  const proxies = named.map(({ hostname, port, protocol }) => {
    const host = /^(127\.|\[::1\]|0\.0\.0\.0)/.test(hostname) ? 'localhost' : hostname
    return `${host}:${port || { 'http:': 80, 'https:': 443 }[protocol] || 1080}`
  })
  const rest = Object.entries(env).filter(([name]) => !PROXY_VARIABLE.test(name))
  return { env: { ...Object.fromEntries(rest), NO_PROXY: '*', no_proxy: '*' }, proxies }
}
