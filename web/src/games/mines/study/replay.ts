import { computed, onScopeDispose, ref, watch } from 'vue'
import type { Session } from '@/play/session'
import { latestOnly } from './latest'

const FRAME_MS = 30
/** The covered board is shown this long, since the first move is at time zero. */
const LEAD_IN_MS = 500

/** Moves through a finished game, by hand or at the speed at which it was played. */
export function useReplay({ view, browsing, browse }: Session) {
  const last = computed(() => view.value.moves.length)
  /** Where the scrubber is. The board follows as fast as the hall answers. */
  const ply = ref(browsing.value ?? last.value)
  const playedMs = ref<number | null>(null)
  const timeAt = (moves: number): number => view.value.times_ms[moves - 1] ?? 0
  let requested = ply.value
  let timer: ReturnType<typeof setInterval> | undefined

  const fetchPosition = latestOnly((wanted: number) => browse((requested = wanted)))

  function show(wanted: number): void {
    if (wanted !== ply.value) void fetchPosition((ply.value = wanted))
  }

  function pause(): void {
    clearInterval(timer)
    playedMs.value = null
  }

  function seek(wanted: number): void {
    pause()
    show(wanted)
  }

  function play(): void {
    seek(ply.value === last.value ? 0 : ply.value)
    const zeroMs = Date.now() - (ply.value ? timeAt(ply.value) : -LEAD_IN_MS)
    const advance = (): void => {
      const nowMs = (playedMs.value = Date.now() - zeroMs)
      show(view.value.times_ms.findLastIndex((timeMs) => timeMs <= nowMs) + 1)
      if (ply.value === last.value) pause()
    }
    timer = setInterval(advance, FRAME_MS)
    advance()
  }

  // The move list, a press on the board and a failed request all take over from the replay.
  watch(
    () => browsing.value ?? last.value,
    (shown) => {
      if (shown === requested) return
      pause()
      void fetchPosition((ply.value = shown))
    },
  )
  onScopeDispose(pause)

  return {
    ply,
    last,
    playing: computed(() => playedMs.value !== null),
    timeMs: computed(() => Math.max(playedMs.value ?? timeAt(ply.value), 0)),
    seek,
    play,
    pause,
  }
}
