<script setup lang="ts">
/** One line of a repertoire, with the page playing the other side. */
import { computed, onMounted, watch } from 'vue'
import type { Tags } from '@/board/grid'
import { errorText, t } from '@/i18n'
import type { Explorer } from '@/study/explorer'
import { writeLink } from '@/study/link'
import ExplorerBoard from '@/study/parts/ExplorerBoard.vue'
import PositionBar from '@/study/parts/PositionBar.vue'
import StepButtons from '@/study/parts/StepButtons.vue'
import StudyRoom from '@/study/parts/StudyRoom.vue'
import TaskCard from '@/study/practice/TaskCard.vue'
import AppIcon from '@/ui/AppIcon.vue'
import { recoverFocus } from '@/ui/focus'
import { NEUTRAL, playSound, REFUSAL, WIN } from '@/ui/sound'
import type { Repertoire } from '../repertoire/shelf'
import { useLine, type Played, type Task } from './playing'
import type { DrillLine, Lines } from './route'

const ICONS = { moving: 'target', asking: 'target', shown: 'bulb', done: 'check' } as const

const { explorer, repertoire, book, task, wanted, results, index } = defineProps<{
  explorer: Explorer
  repertoire: Repertoire
  book: Lines
  task: Task
  wanted: DrillLine[]
  results: (boolean | undefined)[]
  index: number
}>()
const emit = defineEmits<{ missed: [line: DrillLine]; done: [played: Played]; next: [] }>()
const { coaching, spell } = explorer
const line = useLine({
  explorer,
  book,
  task,
  wanted,
  color: repertoire.color,
  missed: (missed) => emit('missed', missed),
  done: (played) => emit('done', played),
})

const words = computed(() => {
  if (line.state === 'done')
    return line.right ? [t('drill.complete'), t('drill.completeWhy')] : [t('drill.end'), t('drill.comesBack')]
  if (line.state !== 'shown') {
    const how = task.given ? t('drill.other') : t('drill.how')
    return [t('drill.task', { color: t(`color.${repertoire.color}`) }), how]
  }
  const miss = line.wrong ? `${t('drill.wrong', { move: spell(line.wrong) })} ` : ''
  return [t('drill.answer', { move: spell(line.answer ?? '') }), miss + t('drill.playIt')]
})

const tags = computed(() => {
  const found: Tags = {}
  if (line.state !== 'shown') return found
  const [wrong, answer] = [line.wrong, line.answer].map((move) => move && coaching.cellOf(move))
  if (wrong) found[wrong] = { kind: 'judged blunder tried', text: '×', spoken: t('practice.tried') }
  if (answer) found[answer] = { kind: 'better', text: '★', spoken: t('drill.inRepertoire') }
  return found
})

const play = (move: string): Promise<void> => (line.state === 'done' ? explorer.play(move) : line.play(move))

watch(
  () => line.wrong,
  (move) => move && playSound(REFUSAL),
)
watch(
  () => line.state,
  (state) => {
    if (state !== 'done') return
    playSound(line.right ? WIN : NEUTRAL)
    document.querySelector<HTMLElement>('[data-next]')?.focus({ preventScroll: true })
  },
  { flush: 'post' },
)
onMounted(() => {
  scrollTo({ top: 0 })
  void recoverFocus()
})
</script>

<template>
  <StudyRoom :board="explorer.frame.board" :data-drill="line.state">
    <template #stage>
      <PositionBar :explorer plain />
      <ExplorerBoard :explorer :drawing="{ tags }" :fixed="line.state !== 'done'" @move="play" />
    </template>
    <template #lead>
      <TaskCard
        :title="repertoire.name"
        :results
        :index
        :icon="ICONS[line.state]"
        :words
        :solved="line.state === 'done' && line.right && !line.wrong"
        :wrong="line.state === 'shown'"
      >
        <p v-if="line.failure" class="failure" role="alert">{{ errorText(line.failure) }}</p>
        <div class="buttons">
          <button v-if="line.failure" type="button" class="button primary" @click="line.run">
            {{ t('app.retry') }}
          </button>
          <template v-else-if="line.state === 'done'">
            <button type="button" class="button primary" data-next @click="emit('next')">
              {{ t(results.includes(undefined) ? 'drill.next' : 'practice.finish') }}<AppIcon name="next" />
            </button>
            <RouterLink
              :to="writeLink(repertoire.game, explorer.settings, explorer.root, explorer.shown)"
              target="_blank"
              class="button"
            >
              <AppIcon name="search" />{{ t('practice.analyse') }}
            </RouterLink>
          </template>
          <button
            v-else
            type="button"
            class="button"
            :aria-disabled="line.state !== 'asking'"
            @click="line.state === 'asking' && $event.detail < 2 && line.reveal()"
          >
            <AppIcon name="bulb" />{{ t('drill.reveal') }}
          </button>
        </div>
        <StepButtons v-if="line.state === 'done'" :explorer />
        <div class="comments" aria-live="polite" :tabindex="line.comments.length ? 0 : undefined">
          <p v-for="(comment, place) in line.comments" :key="place" dir="auto" data-comment>{{ comment }}</p>
        </div>
      </TaskCard>
      <RouterLink to="/repertoire" class="button plain">{{ t('openings.mine') }}</RouterLink>
    </template>
  </StudyRoom>
</template>

<style scoped lang="scss">
.comments {
  margin-bottom: -10px;
  max-height: 240px;
  overflow-y: auto;

  p {
    margin-bottom: 10px;
    padding-left: 10px;
    border-left: 2px solid var(--line);
    font-size: 0.9rem;
    white-space: pre-line;
  }
}
</style>
