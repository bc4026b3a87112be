/** The transport to a Banmen server: HTTP for requests, a WebSocket for each open game. */
import { LiveSocket } from './socket'
import { HallError, type Transport } from './transport'
import type { Hall } from './types'

const REQUEST_TIMEOUT_MS = 20_000

/** Relative to the page, so that any sub-path and any proxy work. */
const address = (path: string): URL => new URL(`api/${path}`, document.baseURI)
const gamePath = (id: string): string => `games/${encodeURIComponent(id)}`

async function request<Reply>(path: string, body?: object): Promise<Reply> {
  const post = body && {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify(body),
  }
  let response: Response
  try {
    response = await fetch(address(path), {
      cache: 'no-store',
      signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS),
      ...post,
    })
  } catch (cause) {
    throw new HallError('unreachable', String(cause))
  }
  const reply = await response.json().catch(() => null)
  if (response.ok && reply !== null) return reply
  // A reply without a code comes from a proxy, not from the hall.
  throw new HallError(reply?.code ?? 'unreachable', reply?.detail ?? `HTTP ${response.status}`)
}

let greeting: Promise<Hall> | undefined

/** The first request sets the guest cookie. Two at once would make two guests, so the rest wait for it. */
function hall(): Promise<Hall> {
  greeting ??= request<Hall>('hall').catch((error: unknown) => {
    greeting = undefined
    throw error
  })
  return greeting
}

async function ask<Reply>(path: string, body?: object): Promise<Reply> {
  await hall()
  return request(path, body)
}

export const transport: Transport = {
  hall,
  createGame: (game) => ask('games', game),
  listGames: ({ status, limit, before }) =>
    ask(`games?${new URLSearchParams({ status, limit: String(limit), ...(before && { before }) })}`),
  getGame: (id) => ask(gamePath(id)),
  join: (id) => ask(`${gamePath(id)}/join`, {}),
  resign: (id) => ask(`${gamePath(id)}/resign`, {}),
  undo: (id, ply) => ask(`${gamePath(id)}/undo`, { ply }),
  position: (id, ply) => ask(`${gamePath(id)}/positions/${ply}`),
  record: (id) => ask(`${gamePath(id)}/record`),
  aid: (id, name, ply) => ask(`${gamePath(id)}/aids/${name}`, { ply }),
  statistics: (game) => ask(`statistics/${game}`),
  watch: (id, watcher) =>
    new LiveSocket(address(`${gamePath(id)}/live`).href.replace(/^http/, 'ws'), watcher, hall),
}
