<script setup lang="ts">
/** A puzzle on its board. The pages around it choose the puzzle, keep the score, and say what comes next. */
import { computed, nextTick, onMounted, useTemplateRef, watch } from 'vue'
import { t } from '@/i18n'
import { vSteady } from '@/play/steady'
import { useNotices } from '@/stores/notices'
import StepButtons from '@/study/parts/StepButtons.vue'
import StudyRoom from '@/study/parts/StudyRoom.vue'
import AppIcon from '@/ui/AppIcon.vue'
import { recoverFocus } from '@/ui/focus'
import type { Puzzle } from './api'
import { usesKeys } from './keyboard'
import type { Kit } from './kit'
import PuzzleBoard from './PuzzleBoard.vue'
import PuzzleFacts from './PuzzleFacts.vue'
import { tell } from './saying'
import { useSolving, type Try } from './solving'

const STATES = { open: 'open', solved: 'solved', wrong: 'failed', revealed: 'failed' } as const
const ICONS = { task: 'target', hint: 'bulb', right: 'check', wrong: 'close', solved: 'check' } as const

const { puzzle, kit, unaided } = defineProps<{
  puzzle: Puzzle
  kit: Kit
  title: string
  /** The name of the button that leads on. */
  onward: string
  /** No help is offered before a miss. */
  unaided?: boolean
}>()
const emit = defineEmits<{ tried: [one: Try]; next: [] }>()
const notices = useNotices()
const room = useTemplateRef('room')
const solving = useSolving(puzzle, kit, (one) => emit('tried', one))
const told = computed(() => tell(solving, kit))
const counts = computed(() => kit.coaching.counts?.(solving.shown.position))
const note = computed(() =>
  kit.game.twoPlayers ? kit.puzzling.note?.(puzzle) : kit.coaching.status(solving.shown.position),
)
const open = computed(() => solving.phase === 'open')
const asking = computed(() => open.value || solving.phase === 'wrong')
const aided = computed(() => asking.value && !(unaided && !solving.misses))
const lastHint = computed(() => solving.hints.length > 0 && solving.hintStep === solving.hints.length - 1)

const focus = (wanted: string): void =>
  (room.value?.$el as HTMLElement | undefined)
    ?.querySelector<HTMLElement>(wanted)
    ?.focus({ preventScroll: true })

function toBoard(): void {
  if (usesKeys()) focus('[role=grid] [tabindex="0"]')
  else void recoverFocus('main')
}

async function hint(): Promise<void> {
  await solving.nextHint()
  if (lastHint.value) toBoard()
}

/** Where the solution is no line of moves, the reason for it is the second hint. */
async function explain(): Promise<void> {
  await solving.nextHint()
  await solving.nextHint()
}

watch(
  () => solving.phase,
  async () => {
    await nextTick()
    // Not at once: the key that made the move must not also press the button.
    requestAnimationFrame(() => {
      if (!open.value) focus('.buttons .primary')
      else toBoard()
    })
  },
)

onMounted(() => {
  notices.announce(`${told.value.title}. ${told.value.text}`)
  scrollTo({ top: 0 })
  toBoard()
})
</script>

<template>
  <StudyRoom
    ref="room"
    class="puzzle"
    :class="{ compact: !kit.game.twoPlayers }"
    :board="[]"
    :data-puzzle="STATES[solving.phase]"
    :data-puzzle-id="puzzle.id"
  >
    <template #stage>
      <div class="bar">
        <h1>{{ title }}</h1>
        <span v-if="counts" class="counts">
          <template v-for="(count, color) in counts" :key="color">
            <i class="stone" :class="color" role="img" :aria-label="t(`color.${color}`)" />{{ count }}
          </template>
        </span>
        <span v-else-if="note" class="badge">{{ note }}</span>
        <span class="score"><slot name="score" /></span>
      </div>
      <PuzzleBoard :kit :solving :saying="told" />
    </template>
    <template #lead>
      <section class="card task" :class="told.tone">
        <div class="words">
          <span class="emblem">
            <i
              v-if="told.tone === 'task' && kit.game.twoPlayers"
              class="stone"
              :class="puzzle.position.turn"
            />
            <AppIcon v-else :name="ICONS[told.tone]" />
            <i v-if="solving.waiting" class="spinner" />
          </span>
          <div role="status" aria-atomic="true" data-told>
            <h2>{{ told.title }}</h2>
            <p :class="{ 'visually-hidden': told.shown }">{{ told.text }}</p>
            <p v-if="told.shown" aria-hidden="true"><component :is="told.shown" /></p>
          </div>
        </div>
        <div v-if="aided || !open" class="buttons">
          <button
            v-if="!open && solving.phase !== 'solved'"
            v-steady="solving.phase"
            type="button"
            class="button"
            :class="{ primary: asking }"
            @click="solving.retry"
          >
            {{ t('puzzles.retry') }}
          </button>
          <button
            v-if="solving.solution && !kit.puzzling.paceMs"
            v-steady
            type="button"
            class="button"
            @click="explain"
          >
            {{ t('puzzles.why') }}
          </button>
          <template v-if="aided">
            <button v-steady="open" type="button" class="button" :disabled="lastHint" @click="hint">
              <AppIcon v-if="open" name="bulb" />{{
                t(solving.hints.length && !lastHint ? 'puzzles.moreHint' : 'puzzles.hint')
              }}
            </button>
            <button v-steady="open" type="button" class="button" @click="solving.reveal">
              {{ t('puzzles.solution') }}
            </button>
          </template>
          <button
            v-else
            v-steady="solving.phase === 'revealed'"
            type="button"
            class="button primary"
            data-next
            @click="emit('next')"
          >
            {{ onward }}<AppIcon name="next" />
          </button>
        </div>
        <slot name="note" :open :over="!asking" />
        <PuzzleFacts v-if="!open" :puzzle :kit :solving>
          <button v-if="asking" type="button" class="button" data-next @click="emit('next')">
            {{ onward }}<AppIcon name="next" />
          </button>
        </PuzzleFacts>
        <StepButtons v-if="!open && kit.puzzling.paceMs" :explorer="solving" />
      </section>
    </template>
    <template v-if="$slots.default" #default><slot /></template>
  </StudyRoom>
</template>

<style scoped lang="scss">
@use '@/styles/layout';

.study-room.puzzle {
  --around-board: 120px;

  @include layout.wide {
    &.compact {
      --board-size: min(var(--board-width), max(100svh - var(--around-board), 320px), 520px);
    }
  }
}

.bar {
  display: grid;
  grid-template-columns: minmax(max-content, 1fr) auto minmax(max-content, 1fr);
  align-items: center;
  gap: 6px;
  height: 36px;
  padding: 0 4px 6px;
}

h1 {
  font-size: 1.05rem;

  // The board is too narrow for it there.
  @include layout.sideways {
    width: 1px;
    overflow: hidden;
    white-space: nowrap;
  }
}

.counts {
  display: flex;
  align-items: center;
  gap: 5px;
  font-weight: 700;
  font-variant-numeric: tabular-nums;

  .white {
    margin-left: 6px;
  }
}

.score {
  grid-column: 3;
  justify-self: end;
  font-weight: 600;
  white-space: nowrap;
}

.task {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 10px;
  padding: 12px 14px 14px;
}

.words {
  display: flex;
  align-items: center;
  gap: 12px;
  min-height: 80px;
  line-height: 1.3;

  p {
    margin-top: 2px;
    color: var(--ink-soft);
    font-size: 0.92rem;
  }
}

h2 {
  font-size: 1.15rem;
}

.emblem {
  position: relative;

  .stone {
    font-size: 30px;
  }
}

// Most answers come too soon to need it.
.spinner {
  position: absolute;
  font-size: 50px;
  color: var(--ink-soft);
  animation:
    spin 0.8s linear infinite,
    unseen 0.3s;
}

@keyframes unseen {
  from,
  to {
    opacity: 0;
  }
}

.buttons {
  display: flex;
  gap: 8px;
  font-size: 0.92rem;

  > * {
    flex: auto;
    padding: 0 0.6em;
  }
}

.steps {
  margin: -6px -6px -10px;
}
</style>
