<script setup lang="ts">
/** One error, to be bettered. The hall judges each try, so any move as good as the best is accepted. */
import { computed, onMounted, onUnmounted, ref, shallowRef } from 'vue'
import type { Schemas } from '@/api/types'
import type { Tags } from '@/board/grid'
import { t } from '@/i18n'
import { useNotices } from '@/stores/notices'
import AppIcon from '@/ui/AppIcon.vue'
import { recoverFocus } from '@/ui/focus'
import { NEUTRAL, playSound, REFUSAL, WIN } from '@/ui/sound'
import { coach } from '../coach'
import type { Explorer } from '../explorer'
import { isError, judgementTag } from '../judgements'
import { writeLink } from '../link'
import ExplorerBoard from '../parts/ExplorerBoard.vue'
import PositionBar from '../parts/PositionBar.vue'
import StepButtons from '../parts/StepButtons.vue'
import StudyRoom from '../parts/StudyRoom.vue'
import { pathTo, type MoveNode } from '../tree'
import type { Exercise } from './deck'
import TaskCard from './TaskCard.vue'

const ICONS = { asking: 'target', wrong: 'close', solved: 'check', revealed: 'bulb' } as const

const { explorer, exercise, index, results } = defineProps<{
  explorer: Explorer
  exercise: Exercise
  index: number
  results: (boolean | undefined)[]
}>()
const emit = defineEmits<{ tried: [solved: boolean]; next: [] }>()
const { coaching, game, settings, root, spell } = explorer
const notices = useNotices()
const leaving = new AbortController()
const checking = ref(false)
const tries = shallowRef<Schemas['Attempt'][]>([])
const revealed = ref(false)
/** Where the right answer led. */
const answered = shallowRef<MoveNode>()

const attempt = computed(() => tries.value.at(-1))
const state = computed(() => {
  if (revealed.value) return 'revealed'
  return !attempt.value ? 'asking' : attempt.value.correct ? 'solved' : 'wrong'
})
const open = computed(() => state.value === 'asking' || state.value === 'wrong')

/** Where no cell is safe, even the best one may hold a mine. */
const exploded = computed(() => explorer.frame.outcome?.reason === 'exploded')

const words = computed(() => {
  const [played, best] = [spell(exercise.move), spell(exercise.best)]
  if (exploded.value) {
    const [first] = pathTo(explorer.shown).filter(
      ({ ply, move }) => ply > exercise.moves.length && !coaching.aside?.(move),
    )
    const { move } = explorer.shown
    const wasRight = first === explorer.shown && (move === exercise.best || first === answered.value)
    return wasRight
      ? [t('practice.unlucky'), t('practice.unluckyWhy', { move: spell(move) })]
      : [t('mines.exploded'), t('practice.pastEnd')]
  }
  if (revealed.value) return [t('practice.solution', { best }), t('practice.comesBack')]
  if (!attempt.value) {
    const task = exercise.color
      ? t('practice.findFor', { color: t(`color.${exercise.color}`) })
      : t('practice.find')
    return [
      task,
      t(`practice.played.${isError(exercise.judgement) ? exercise.judgement : 'good'}`, { move: played }),
    ]
  }
  const move = spell(attempt.value.move)
  if (!attempt.value.correct) {
    const why = attempt.value.move === exercise.move ? t('practice.same') : coaching.lossText(attempt.value)
    return [t('practice.wrong', { move }), `${why} ${t('practice.another')}`]
  }
  return [t('practice.right'), t(move === best ? 'practice.best' : 'practice.asGood', { move, best })]
})

const tags = computed(() => {
  const found: Tags = {}
  if (!open.value) {
    const cell = explorer.shown === answered.value && coaching.cellOf(attempt.value?.move ?? '')
    return cell ? { [cell]: judgementTag('best') } : explorer.suggestedTags
  }
  for (const { move, judgement } of [exercise, ...tries.value]) {
    const cell = coaching.cellOf(move)
    const tag = isError(judgement)
      ? judgementTag(judgement)
      : { kind: 'judged good', text: '×', spoken: t('practice.tried') }
    if (cell) found[cell] = { ...tag, kind: `${tag.kind} tried` }
  }
  return found
})

function noteFirst(solved: boolean): void {
  if (results[index] === undefined) emit('tried', solved)
}

async function answer(move: string): Promise<void> {
  const aside = coaching.aside?.(move)
  if (!open.value || aside === 'note') return explorer.play(move)
  if (aside || checking.value) return
  checking.value = true
  try {
    const result = await coach.attempt(explorer.lineTo(explorer.shown), move, exercise.best, leaving.signal)
    if (!open.value || leaving.signal.aborted) return
    // The game's own move may be close enough for the coach, but it is not a better one.
    const correct = result.correct && result.move !== exercise.move
    noteFirst(correct)
    // The words wait for the board, since they depend on what the move led to.
    if (correct) {
      await explorer.suggest(explorer.shown, result.line)
      await explorer.go((answered.value = explorer.steps.next))
    }
    tries.value = [...tries.value, { ...result, correct }]
    playSound(!correct ? REFUSAL : exploded.value ? NEUTRAL : WIN)
  } catch (error) {
    if (!leaving.signal.aborted) notices.showError(error)
  } finally {
    checking.value = false
  }
}

async function reveal(): Promise<void> {
  noteFirst(false)
  revealed.value = true
  await explorer.suggest(explorer.shown, exercise.line)
  await recoverFocus('[data-next]')
}

onMounted(() => {
  if (!index) return
  notices.announce(words.value.join(' '))
  scrollTo({ top: 0 })
  void recoverFocus('main')
})
onUnmounted(() => leaving.abort())
</script>

<template>
  <StudyRoom :board="explorer.frame.board" :data-exercise="state">
    <template #stage>
      <PositionBar :explorer plain />
      <ExplorerBoard :explorer :drawing="{ tags }" :fixed="open" @move="answer" />
    </template>
    <template #lead>
      <TaskCard
        :title="t('review.learn')"
        :results
        :index
        :icon="ICONS[state]"
        :words
        :solved="state === 'solved'"
        :wrong="state === 'wrong'"
        :busy="checking"
      >
        <div v-if="open" class="buttons">
          <button type="button" class="button" @click="reveal">
            <AppIcon name="bulb" />{{ t('practice.reveal') }}
          </button>
          <button type="button" class="button" @click="emit('next')">{{ t('practice.skip') }}</button>
        </div>
        <template v-else>
          <div class="buttons">
            <button type="button" class="button primary" data-next @click="emit('next')">
              {{ t(index + 1 < results.length ? 'practice.next' : 'practice.finish') }}<AppIcon name="next" />
            </button>
            <RouterLink
              :to="writeLink(game.id, settings, root, explorer.shown)"
              target="_blank"
              class="button"
            >
              <AppIcon name="search" />{{ t('practice.analyse') }}
            </RouterLink>
          </div>
          <StepButtons :explorer />
        </template>
      </TaskCard>
    </template>
  </StudyRoom>
</template>

<style scoped lang="scss">
.steps {
  margin: -4px -6px -8px;
}
</style>
