<script setup lang="ts">
import { computed, nextTick, onMounted, ref, useTemplateRef, watch } from 'vue'
import type { DetailsOf } from '@/api/types'
import BoardGrid from '@/board/BoardGrid.vue'
import { cellOf } from '@/board/grid'
import { t } from '@/i18n'
import { useSession } from '@/play/session'
import AppIcon from '@/ui/AppIcon.vue'
import IconButton from '@/ui/IconButton.vue'
import { blockAround, characterAt, moveFor, notation, withPendingFlags } from './field'
import type { Gesture } from './gestures'
import MinesBar from './MinesBar.vue'
import { usePresses } from './presses'
import { useStudy } from './study'
import ReplayBar from './study/ReplayBar.vue'
import { useZoom, ZOOM_STEP } from './zoom'

const BUZZ_MS = 20
/** Most boards are made sooner than this, and need no word. */
const PATIENCE_MS = 300

const { view, position, pending, browsing, canMove, play } = useSession()
const study = useStudy()
const viewport = useTemplateRef('viewport')
const details = computed(() => position.value.details as DetailsOf<'mines'>)
const pendingMoves = computed(() => (browsing.value === null ? pending.value.map(({ move }) => move) : []))
const board = computed(() => withPendingFlags(position.value.board, pendingMoves.value))
const flagMode = ref(false)
const { held, listeners } = usePresses(perform)

const flagsOn = (rows: string[]): number => rows.join('').split('F').length - 1
const minesLeft = computed(
  () => details.value.mines_left + flagsOn(position.value.board) - flagsOn(board.value),
)

const heldCells = computed(() => {
  if (!held.value || !canMove.value) return []
  const { cell, block } = held.value
  return block || /[1-8]/.test(characterAt(board.value, cell)) ? blockAround(cell) : [cell]
})
const marks = computed(() => ({
  pressed: [...heldCells.value, ...pendingMoves.value.map((move) => move.match(/^open (.*)/)?.[1])],
  exploded: details.value.exploded,
  wrong: details.value.wrong_flags,
  ...study.marks.value,
}))

const dealing = computed(() => {
  const { first_click, start_cell } = view.value.settings
  return (
    first_click === 'no-guess' && !start_cell && pendingMoves.value.some((move) => move.startsWith('open'))
  )
})
const slowDeal = ref(false)
watch(dealing, (now, _, onCleanup) => {
  slowDeal.value = false
  if (!now) return
  const timer = setTimeout(() => (slowDeal.value = true), PATIENCE_MS)
  onCleanup(() => clearTimeout(timer))
})

function perform(gesture: Gesture, cell: string): void {
  const move = moveFor(gesture, cell, board.value, flagMode.value)
  if (!move) return
  if (gesture === 'hold' && canMove.value && navigator.userActivation?.hasBeenActive)
    navigator.vibrate?.(BUZZ_MS)
  play(move)
}

function pressKey({ target, key, repeat }: KeyboardEvent): void {
  const cell = cellOf(target)
  if (!cell || repeat) return
  const actions: Record<string, () => unknown> = {
    f: () => perform('flag', cell),
    h: study.nextHint,
    o: study.toggleOdds,
    escape: study.hint.close,
  }
  actions[key.toLowerCase()]?.()
}

/** Only a focus moves the page too. */
function showSpot(): void {
  const { cell, focus } = study.spot.value
  const element = panTo(cell)
  if (focus) element?.focus()
}
watch(study.spot, showSpot, { flush: 'post' })

const { cellPx, zoomable, zoomBy, panTo, pinch, wheel } = useZoom(
  viewport,
  useTemplateRef('room'),
  board.value[0]?.length ?? 1,
  board.value.length,
)
// After the cells have been given their size.
onMounted(() => nextTick(showSpot))
</script>

<template>
  <div class="mines" :class="{ zoomable, hinting: study.hint.step.value }">
    <div ref="room" class="room-for-field" />
    <div class="case" @contextmenu.prevent>
      <MinesBar :mines-left="minesLeft" :digging="heldCells.length > 0" />
      <div ref="viewport" class="viewport" @touchstart="pinch" @touchmove="pinch" @wheel="wheel">
        <BoardGrid
          :style="{ '--cell': `${cellPx}px`, '--columns': board[0]?.length }"
          :class="{ playable: canMove }"
          :board="board"
          :marks="marks"
          :notation="notation"
          :label="t('mines.name')"
          v-on="listeners"
          @keydown.exact="pressKey"
        />
      </div>
      <div class="dealing" role="status">
        <p v-if="slowDeal"><i class="spinner" />{{ t('mines.dealing') }}</p>
      </div>
    </div>
    <div class="tools">
      <ReplayBar v-if="view.outcome && view.moves.length" />
      <p v-else-if="browsing !== null" class="quiet">{{ t('play.browsing', { ply: position.ply }) }}</p>
      <div v-else-if="canMove" class="mode" role="group" :aria-label="t('mines.mode')">
        <button
          type="button"
          class="button"
          :class="flagMode ? 'plain' : 'primary'"
          :aria-pressed="!flagMode"
          @click="flagMode = false"
        >
          <AppIcon name="dig" />{{ t('mines.dig') }}
        </button>
        <button
          type="button"
          class="button"
          :class="flagMode ? 'primary' : 'plain'"
          :aria-pressed="flagMode"
          @click="flagMode = true"
        >
          <AppIcon name="flag" />{{ t('mines.flag') }}
        </button>
      </div>
      <template v-if="zoomable">
        <IconButton icon="minus" :label="t('mines.zoomOut')" @click="zoomBy(1 / ZOOM_STEP)" />
        <IconButton icon="plus" :label="t('mines.zoomIn')" @click="zoomBy(ZOOM_STEP)" />
      </template>
    </div>
  </div>
</template>

<style lang="scss" src="./table.scss"></style>
<style lang="scss" src="./study/marks.scss"></style>
