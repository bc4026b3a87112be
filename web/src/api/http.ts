/** Requests to a Banmen server. */
import { HallError } from './transport'
import type { Hall } from './types'

const REQUEST_TIMEOUT_MS = 20_000

type Method = 'GET' | 'POST' | 'PUT' | 'DELETE'

/** Relative to the page, so that any sub-path and any proxy work. */
export const address = (path: string): URL => new URL(`api/${path}`, document.baseURI)
export const gamePath = (id: string): string => `games/${encodeURIComponent(id)}`

/** `AbortSignal.any` is too new for some phones. */
function withTimeout(signal?: AbortSignal): AbortSignal {
  const timeout = AbortSignal.timeout(REQUEST_TIMEOUT_MS)
  if (!signal || signal.aborted) return signal ?? timeout
  const either = new AbortController()
  for (const one of [signal, timeout])
    one.addEventListener('abort', () => either.abort(one.reason), { signal: either.signal })
  return either.signal
}

async function request<Reply>(
  path: string,
  body?: object,
  method?: Method,
  signal?: AbortSignal,
): Promise<Reply> {
  let response: Response
  try {
    response = await fetch(address(path), {
      method: method ?? (body ? 'POST' : 'GET'),
      cache: 'no-store',
      signal: withTimeout(signal),
      ...(body && { headers: { 'Content-Type': 'application/json' }, body: JSON.stringify(body) }),
    })
  } catch (cause) {
    throw new HallError('unreachable', String(cause))
  }
  if (response.status === 204) return undefined as Reply
  const reply = await response.json().catch(() => null)
  if (response.ok && reply !== null) return reply
  // A reply without a code comes from a proxy, not from the hall.
  throw new HallError(reply?.code ?? 'unreachable', reply?.detail ?? `HTTP ${response.status}`)
}

let greeting: Promise<Hall> | undefined

/** The first request sets the guest cookie. Two at once would make two guests, so the rest wait for it. */
export function hall(): Promise<Hall> {
  greeting ??= request<Hall>('hall').catch((error: unknown) => {
    greeting = undefined
    throw error
  })
  return greeting
}

/** For when the visitor has become someone else: the next request is a first one again. */
export function forgetVisitor(): void {
  greeting = undefined
}

/** A GET, or with a body a POST, unless `method` says otherwise. */
export async function ask<Reply>(
  path: string,
  body?: object,
  method?: Method,
  signal?: AbortSignal,
): Promise<Reply> {
  await hall()
  return request(path, body, method, signal)
}
