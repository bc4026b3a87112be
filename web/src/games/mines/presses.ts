import { onMounted, onUnmounted, shallowRef } from 'vue'
import { cellOf, cellUnder } from '@/board/grid'
import { Gestures, type Gesture, type Held } from './gestures'

/** Gestures on a minefield: `listeners` go on its grid, and `held` is what is being pressed. */
export function usePresses(perform: (gesture: Gesture, cell: string) => void) {
  const held = shallowRef<Held | null>(null)
  const gestures = new Gestures(perform, (next) => (held.value = next))
  const listening = new AbortController()

  // A press may end anywhere on the page.
  onMounted(() => {
    const options = { signal: listening.signal }
    addEventListener(
      'pointermove',
      (event) => gestures.active && gestures.move(event, cellUnder(event)),
      options,
    )
    addEventListener('pointerup', (event) => gestures.active && gestures.up(event, cellUnder(event)), options)
    addEventListener('pointercancel', () => gestures.cancel(), options)
    addEventListener('blur', () => gestures.cancel(), options)
  })
  onUnmounted(() => {
    listening.abort()
    gestures.cancel()
  })

  const listeners = {
    pointerdown: (event: PointerEvent) => gestures.down(event, cellOf(event.target)),
    mousedown: (event: MouseEvent) => event.button === 1 && event.preventDefault(),
    click: ({ ctrlKey, metaKey, target, detail }: MouseEvent) =>
      gestures.activate(ctrlKey || metaKey ? 'flag' : 'press', cellOf(target), detail > 0),
    contextmenu: ({ target, isTrusted }: MouseEvent) => gestures.activate('flag', cellOf(target), isTrusted),
    activate: (cell: string) => perform('press', cell),
  }
  return { held, listeners }
}
