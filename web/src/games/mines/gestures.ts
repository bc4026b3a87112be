/** Turns mouse buttons and fingers on a minefield into gestures. It knows nothing of the DOM or of the board. */

/** `press` is a click or a tap, and `hold` a long touch. */
export type Gesture = 'press' | 'flag' | 'hold' | 'chord'

/** What is being held down: one cell, or the block around it. */
export interface Held {
  cell: string
  block: boolean
}

export type Pointer = Pick<
  PointerEvent,
  'pointerId' | 'pointerType' | 'buttons' | 'ctrlKey' | 'metaKey' | 'clientX' | 'clientY'
>

export const LONG_PRESS_MS = 350
/** A finger that moves further than this is panning. */
const SLOP_PX = 12
/** Browsers follow a press with `click` or `contextmenu` within this time. */
const ECHO_MS = 700
const [LEFT, RIGHT, MIDDLE] = [1, 2, 4]

export class Gestures {
  private buttons = 0
  /** What releasing a button will do. */
  private armed: 'press' | 'chord' | null = null
  private finger: { id: number; cell: string; x: number; y: number } | null = null
  private readonly fingers = new Set<number>()
  private timer: ReturnType<typeof setTimeout> | undefined
  private last = { cell: undefined as string | undefined, atMs: -Infinity }

  constructor(
    private readonly perform: (gesture: Gesture, cell: string) => void,
    private readonly hold: (held: Held | null) => void,
  ) {}

  /** Whether a press is under way, so that its moves and its release matter wherever they happen. */
  get active(): boolean {
    return this.buttons !== 0 || this.fingers.size > 0
  }

  down(pointer: Pointer, cell: string | undefined): void {
    this.last = { cell, atMs: Date.now() }
    if (touches(pointer)) return this.touch(pointer, cell)
    // On macOS a Ctrl+click may never report its release.
    this.buttons = 0
    this.armed = null
    this.mouse(pointer, pointer.buttons || LEFT, cell)
  }

  /** Pointer events report a second mouse button as a move. */
  move(pointer: Pointer, cell: string | undefined): void {
    const { finger } = this
    if (finger?.id === pointer.pointerId) {
      if (Math.hypot(pointer.clientX - finger.x, pointer.clientY - finger.y) > SLOP_PX) this.disarm()
    } else if (this.buttons) {
      this.mouse(pointer, pointer.buttons, cell)
    }
  }

  up(pointer: Pointer, cell: string | undefined): void {
    this.last.atMs = Date.now()
    if (!this.fingers.delete(pointer.pointerId)) return this.mouse(pointer, 0, cell)
    if (this.finger?.id === pointer.pointerId) this.finish('press', this.finger.cell)
  }

  cancel(): void {
    this.buttons = 0
    this.fingers.clear()
    this.disarm()
  }

  /**
   * A `click` or `contextmenu` event. After a real press it is an echo, and acting on it would toggle a flag
   * twice. Alone, it comes from a screen reader, voice control or the menu key.
   */
  activate(gesture: Gesture, cell: string | undefined, byPointer: boolean): void {
    const recent = this.active || Date.now() - this.last.atMs < ECHO_MS
    if (cell && !(recent && (byPointer || cell === this.last.cell))) this.perform(gesture, cell)
  }

  private mouse({ ctrlKey, metaKey }: Pointer, buttons: number, cell: string | undefined): void {
    const pressed = buttons & ~this.buttons
    const released = this.buttons & ~buttons
    this.buttons = buttons
    if (released && this.armed) return this.finish(this.armed, cell)
    if (pressed & MIDDLE || (pressed && buttons & LEFT && buttons & RIGHT)) this.armed = 'chord'
    else if (pressed & RIGHT || (pressed & LEFT && (ctrlKey || metaKey))) return this.finish('flag', cell)
    else if (pressed & LEFT) this.armed = 'press'
    this.hold(this.armed && cell ? { cell, block: this.armed === 'chord' } : null)
  }

  private touch({ pointerId: id, clientX: x, clientY: y }: Pointer, cell: string | undefined): void {
    this.fingers.add(id)
    this.disarm()
    // A second finger makes a pinch.
    if (!cell || this.fingers.size > 1) return
    this.finger = { id, cell, x, y }
    this.hold({ cell, block: false })
    this.timer = setTimeout(() => this.finish('hold', cell), LONG_PRESS_MS)
  }

  private finish(gesture: Gesture, cell: string | undefined): void {
    this.disarm()
    if (cell) this.perform(gesture, cell)
  }

  private disarm(): void {
    clearTimeout(this.timer)
    this.armed = this.finger = null
    this.hold(null)
  }
}

/** A pen's barrel button acts as a right button; its tip, as a finger. */
function touches({ pointerType, buttons }: Pointer): boolean {
  return pointerType === 'touch' || (pointerType === 'pen' && !(buttons & RIGHT))
}
