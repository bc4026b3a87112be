/** The hall's coach. It keeps nothing between calls, so each can be repeated. */
import { transport } from '#transport'
import { HallError } from '@/api/transport'
import type { Schemas } from '@/api/types'
import type { Line } from './line'

const RETRY_MS = 2_000
const MOST_TRIES = 15

/** Ends early when aborted. */
export function pause(ms: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(end, signal?.aborted ? 0 : ms)
    function end(): void {
      clearTimeout(timer)
      signal?.removeEventListener('abort', end)
      resolve()
    }
    signal?.addEventListener('abort', end)
  })
}

/** Waits out the hall's rate limit. */
async function call<Reply>(path: string, body: object, signal?: AbortSignal): Promise<Reply> {
  for (let tries = 1; ; tries++) {
    signal?.throwIfAborted()
    try {
      return await transport.call<Reply>(path, path.replace('/', '_'), body, signal)
    } catch (error) {
      if (!HallError.is(error, 'rate-limited') || tries === MOST_TRIES) throw error
    }
    await pause(RETRY_MS, signal)
  }
}

export const coach = {
  positions: (line: Line, start: number, count: number) =>
    call<Schemas['Replay']>('coach/positions', { ...line, start, count }),
  analyse: (line: Line, effort: number, signal: AbortSignal) =>
    call<Schemas['Study']>('coach/analyse', { ...line, effort }, signal),
  review: (line: Line, work: unknown, signal: AbortSignal) =>
    call<Schemas['ReviewStep']>('coach/review', { ...line, work }, signal),
  /** Only a server has this, and it keeps the review with the game. */
  reviewGame: (id: string, signal: AbortSignal) =>
    call<Schemas['ReviewStep']>(`games/${encodeURIComponent(id)}/review`, {}, signal),
  attempt: (line: Line, move: string, best: string, signal: AbortSignal) =>
    call<Schemas['Attempt']>('coach/attempt', { ...line, move, best }, signal),
  odds: (rows: string[], mines: number, signal: AbortSignal) =>
    call<Schemas['BoardOdds']>('coach/odds', { rows, mines }, signal),
  svg: (subject: object, labels: Record<string, string>) =>
    call<{ svg: string }>('coach/svg', { ...subject, labels }),
}
