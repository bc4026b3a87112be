<script setup lang="ts">
import { computed, ref, shallowRef, watch } from 'vue'
import type { Color, DetailsOf } from '@/api/types'
import BoardGrid from '@/board/BoardGrid.vue'
import { cellOf, cellUnder } from '@/board/grid'
import { t } from '@/i18n'
import { useSession } from '@/play/session'
import { useNotices } from '@/stores/notices'
import DuelBar from '../duel/DuelBar.vue'
import { usePlacing } from '../duel/placing'
import { COLORS } from '../duel/words'
import GomokuPicture from './GomokuPicture.vue'
import { centreOf, marginOf, notation, viewBoxOf } from './notation'
import StoneBowl from './StoneBowl.vue'
import { turnText } from './swap2/steps'

const { view, position, canMove } = useSession()
const { legal, pendingCells, place } = usePlacing()
const notices = useNotices()
const details = computed(() => position.value.details as DetailsOf<'gomoku'>)
const choosing = computed(() => ['offer', 'choice'].includes(details.value.swap2_step ?? ''))
const size = computed(() => position.value.board.length)

/** Where the stone would go: under a drag, or after a first tap. */
const ghost = ref<string>()
const drag = shallowRef<{ pointerId: number; x: number; y: number } | null>(null)
let byTouch = false

const isActive = (color: Color): boolean => canMove.value && !choosing.value && position.value.turn === color
const marks = computed(() => ({
  open: legal.value,
  ghost: [ghost.value],
  pending: pendingCells.value,
  last: [details.value.last_move],
  forbidden: details.value.forbidden,
  winning: details.value.winning_line,
}))

const guides = computed(() => {
  if (!ghost.value) return ''
  const { x, y } = centreOf(ghost.value, size.value)
  return `M${x} .5V${size.value - 0.5}M.5 ${y}H${size.value - 0.5}`
})
const winningLine = computed(() =>
  details.value.winning_line
    .map((cell) => centreOf(cell, size.value))
    .map(({ x, y }) => `${x},${y}`)
    .join(' '),
)
const note = computed(() =>
  ghost.value && !drag.value
    ? t('gomoku.tapAgain', { cell: ghost.value })
    : t('gomoku.moveCount', position.value.ply),
)

function release(): void {
  ghost.value = undefined
  drag.value = null
}

function put(cell: string | undefined): void {
  release()
  place(cell)
}

/** A finger hides the point, so its first tap only aims. A point that will be refused needs no aiming. */
function clicked(event: MouseEvent): void {
  const cell = cellOf(event.target)
  const aims = byTouch && cell && cell !== ghost.value && legal.value.includes(cell)
  byTouch = false
  if (aims) ghost.value = cell
  else put(cell)
}

function pickUp(event: PointerEvent, color: Color): void {
  if (!isActive(color) || event.button !== 0) return
  drag.value = { pointerId: event.pointerId, x: event.clientX, y: event.clientY }
  ghost.value = undefined
  ;(event.currentTarget as Element).setPointerCapture(event.pointerId)
}

function carry(event: PointerEvent): void {
  if (drag.value?.pointerId !== event.pointerId) return
  drag.value = { ...drag.value, x: event.clientX, y: event.clientY }
  ghost.value = cellUnder(event)
}

function drop(event: PointerEvent): void {
  if (drag.value?.pointerId !== event.pointerId) return
  const inBowl = document.elementFromPoint(event.clientX, event.clientY) === event.currentTarget
  if (inBowl) notices.show(t('gomoku.dragHint'))
  put(cellUnder(event))
}

watch([() => position.value.ply, canMove], release)
</script>

<template>
  <div
    class="gomoku"
    :class="{ choosing }"
    :data-turn="position.turn"
    :style="{ '--lines': size, '--margin': marginOf(size) }"
    @keydown.esc="release"
  >
    <DuelBar :note="note" :turn="turnText(view)" />
    <div class="wood">
      <GomokuPicture :board="position.board" bare />
      <svg class="guides" :viewBox="viewBoxOf(size)" aria-hidden="true"><path :d="guides" /></svg>
      <BoardGrid
        :board="position.board"
        :marks="marks"
        :notation="notation"
        :label="t('gomoku.name')"
        @pointerdown="byTouch = $event.pointerType === 'touch'"
        @click="clicked"
        @activate="put"
      />
      <svg v-if="winningLine" class="five" :viewBox="viewBoxOf(size)" aria-hidden="true">
        <polyline :points="winningLine" />
      </svg>
    </div>
    <StoneBowl
      v-for="color in COLORS"
      :key="color"
      :color="color"
      :active="isActive(color)"
      @pointerdown="pickUp($event, color)"
      @pointermove="carry"
      @pointerup="drop"
      @pointercancel="release"
      @contextmenu.prevent
    />
    <i
      v-if="drag"
      class="stone carried"
      :class="position.turn"
      :style="{ left: `${drag.x}px`, top: `${drag.y}px` }"
    />
  </div>
</template>

<style lang="scss" src="./table.scss"></style>
