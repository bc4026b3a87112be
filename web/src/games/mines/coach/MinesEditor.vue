<script setup lang="ts">
/** Any minefield, painted or typed in, with its odds. It has no layout, so nothing can be opened. */
import { computed, ref, watch } from 'vue'
import type { Settings } from '@/api/types'
import { cellOf } from '@/board/grid'
import { errorText, t } from '@/i18n'
import AnalysisHeading from '@/study/analysis/AnalysisHeading.vue'
import { coach, pause } from '@/study/coach'
import type { EditorProps } from '@/study/definition'
import { writeLink, type Link } from '@/study/link'
import { useLoading } from '@/study/loading'
import SharePanel from '@/study/parts/SharePanel.vue'
import StudyRoom from '@/study/parts/StudyRoom.vue'
import { percentText } from '@/ui/percent'
import { characterAt, placeText, pointOf } from '../field'
import { SIZES } from '../sizes'
import BrushPalette from './BrushPalette.vue'
import { drawOdds } from './drawing'
import FieldForm from './FieldForm.vue'
import MinesCase from './MinesCase.vue'
import { MOST_SIDE, readCell, readRows, resized } from './typed'

/** Someone who is still typing asks for no odds. */
const TYPING_MS = 200

const { game, settings, frame } = defineProps<EditorProps>()
const emit = defineEmits<{ done: [settings: Settings]; cancel: []; changed: [link: Link] }>()

function firstRows(): string[] {
  const given = readRows(frame?.board.join('/') ?? [settings.start ?? ''].flat().join('/'))
  const side = (name: 'width' | 'height'): number =>
    Math.min(Number(settings[name]) || SIZES.beginner[name], MOST_SIDE)
  return Array.isArray(given) ? given : resized([], side('width'), side('height'))
}

const rows = ref(firstRows())
const mines = ref(Number(settings.mines ?? SIZES.beginner.mines))
const brush = ref('1')

const {
  value: odds,
  failure,
  load,
} = useLoading(async (signal) => {
  await pause(TYPING_MS, signal)
  return coach.odds(rows.value, mines.value, signal)
})
const drawing = computed(() => drawOdds(odds.value?.probabilities ?? [], rows.value))
const link = computed(() => writeLink(game, { mines: mines.value, start: rows.value }))

const finding = computed(() => {
  if (!odds.value) return t('study.live.thinking')
  const { safe, best, risk } = odds.value
  if (safe.length) return t('mines.typed.safe', safe.length)
  return best
    ? t('mines.typed.guess', { cell: placeText(best), risk: percentText(risk) })
    : t('mines.typed.solved')
})

function write(cell: string | undefined, character: string): void {
  if (!cell || characterAt(rows.value, cell) === character) return
  const [x, y] = pointOf(cell)
  rows.value = rows.value.map((row, at) => (at === y ? row.slice(0, x) + character + row.slice(x + 1) : row))
}

/** A mouse paints as it is dragged; a finger pans, and paints by tapping. */
function drag({ buttons, pointerType, target }: PointerEvent): void {
  if (pointerType === 'mouse' && buttons === 1) write(cellOf(target), brush.value)
}

/** Typing moves along like text, and Backspace goes back. */
function type(event: KeyboardEvent): void {
  const erases = event.key === 'Backspace' || event.key === 'Delete'
  const character = erases ? '.' : readCell(event.key)
  if (!character || event.ctrlKey || event.metaKey || event.altKey) return
  event.preventDefault()
  write(cellOf(event.target), character)
  const cells = [...(event.currentTarget as Element).querySelectorAll<HTMLElement>('[data-cell]')]
  const step = event.key === 'Backspace' ? -1 : Number(!erases)
  cells[cells.indexOf(event.target as HTMLElement) + step]?.focus()
}

watch(link, (now) => {
  odds.value = undefined
  void load()
  // A position that came from a game keeps that game's address, to go back to.
  if (!frame) emit('changed', now)
})
</script>

<template>
  <StudyRoom :board="rows" data-editor>
    <template #stage>
      <p class="finding" :class="{ failure }" role="status" data-finding>
        {{ failure ? errorText(failure) : finding }}
      </p>
      <MinesCase
        :key="`${rows[0]?.length}x${rows.length}`"
        :board="rows"
        :marks="drawing.marks"
        @pointerdown="drag"
        @pointerover="drag"
        @click="write(cellOf($event.target), brush)"
        @contextmenu="
          write(cellOf($event.target), characterAt(rows, cellOf($event.target) ?? '') === 'F' ? '.' : 'F')
        "
        @activate="write($event, brush)"
        @keydown="type"
      />
    </template>
    <template #lead>
      <section class="card form">
        <BrushPalette v-model="brush" />
        <FieldForm v-model:rows="rows" v-model:mines="mines" />
      </section>
    </template>
    <template #summary>
      <AnalysisHeading :game>
        <button v-if="frame" type="button" class="button" @click="emit('cancel')">
          {{ t('review.back') }}
        </button>
      </AnalysisHeading>
      <SharePanel :link :subject="{ game, board: rows }" :drawing />
    </template>
  </StudyRoom>
</template>

<style scoped>
.finding {
  display: grid;
  place-items: center;
  min-height: 47px;
  font-weight: 600;
  line-height: 1.2;
  text-align: center;
}

.form {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 12px;
  padding: 14px;
}
</style>
