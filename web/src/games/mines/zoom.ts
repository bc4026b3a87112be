import { computed, nextTick, onMounted, onUnmounted, ref, type Ref } from 'vue'

export const ZOOM_STEP = 1.3
const LARGEST_FITTED_PX = 54
const LARGEST_PX = 64
const SMALLEST_PX = 8
/** Below these a cell is hard to hit, so the board starts larger than its window. */
const USABLE_BY_FINGER_PX = 30
const USABLE_BY_MOUSE_PX = 20

/**
 * The size of a cell. The browser pans `viewport`; this zooms it, about the fingers or its middle.
 * `room` is an empty element as large as the viewport may become.
 */
export function useZoom(
  viewport: Ref<HTMLElement | null>,
  room: Ref<HTMLElement | null>,
  columns: number,
  rows: number,
) {
  const usablePx = matchMedia('(pointer: coarse)').matches ? USABLE_BY_FINGER_PX : USABLE_BY_MOUSE_PX
  const fittedPx = ref(usablePx)
  const chosenPx = ref<number | null>(null)
  const zoomable = computed(() => fittedPx.value < usablePx)
  const smallestPx = computed(() => Math.max(fittedPx.value, SMALLEST_PX))
  const clamp = (px: number): number => Math.round(Math.min(Math.max(px, smallestPx.value), LARGEST_PX))
  const cellPx = computed(() => (zoomable.value ? clamp(chosenPx.value ?? usablePx) : fittedPx.value))

  function measure(): void {
    if (!room.value) return
    const { clientWidth, clientHeight } = room.value
    fittedPx.value = Math.floor(Math.min(clientWidth / columns, clientHeight / rows, LARGEST_FITTED_PX))
  }

  async function zoomTo(px: number, about?: { clientX: number; clientY: number }): Promise<void> {
    const element = viewport.value
    if (!element) return
    const box = element.getBoundingClientRect()
    const x = about ? about.clientX - box.left : box.width / 2
    const y = about ? about.clientY - box.top : box.height / 2
    const [column, row] = [(element.scrollLeft + x) / cellPx.value, (element.scrollTop + y) / cellPx.value]
    chosenPx.value = px
    await nextTick()
    element.scrollTo(column * cellPx.value - x, row * cellPx.value - y)
  }

  /** Pans to a cell if it is out of sight or at the very edge, and returns its element. */
  function panTo(cell: string | undefined): HTMLElement | undefined {
    const element = viewport.value?.querySelector<HTMLElement>(`[data-cell="${cell}"]`)
    if (!viewport.value || !element) return undefined
    const [box, frame] = [element.getBoundingClientRect(), viewport.value.getBoundingClientRect()]
    const pan = (offset: number, room: number): number =>
      Math.abs(offset) > room / 2 - 2 * box.width ? offset : 0
    viewport.value.scrollBy(
      pan((box.left + box.right - frame.left - frame.right) / 2, frame.width),
      pan((box.top + box.bottom - frame.top - frame.bottom) / 2, frame.height),
    )
    return element
  }

  /** The cell size for each pixel between the two fingers, as the pinch began. */
  let pinchRatio = 0

  function pinch(event: TouchEvent): void {
    const [one, two] = event.touches
    if (!one || !two || !zoomable.value) return
    if (event.cancelable) event.preventDefault()
    const spread = Math.hypot(one.clientX - two.clientX, one.clientY - two.clientY) || 1
    if (event.type === 'touchstart') pinchRatio = cellPx.value / spread
    else
      void zoomTo(pinchRatio * spread, {
        clientX: (one.clientX + two.clientX) / 2,
        clientY: (one.clientY + two.clientY) / 2,
      })
  }

  /** A touchpad's pinch arrives as Ctrl and the wheel. */
  function wheel(event: WheelEvent): void {
    if (!event.ctrlKey || !zoomable.value) return
    event.preventDefault()
    void zoomTo(cellPx.value - Math.sign(event.deltaY), event)
  }

  const observer = new ResizeObserver(measure)
  onMounted(() => {
    measure()
    if (room.value) observer.observe(room.value)
  })
  onUnmounted(() => observer.disconnect())

  return { cellPx, zoomable, panTo, pinch, wheel, zoomBy: (factor: number) => zoomTo(cellPx.value * factor) }
}
