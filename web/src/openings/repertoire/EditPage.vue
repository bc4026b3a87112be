<script setup lang="ts">
/** A repertoire's tree on a board. Nothing changes until it is saved, so moves can be tried freely. */
import { computed, onUnmounted, ref, shallowRef, watch } from 'vue'
import { onBeforeRouteLeave, onBeforeRouteUpdate } from 'vue-router'
import { HallError } from '@/api/transport'
import { errorText, t } from '@/i18n'
import { useNotices } from '@/stores/notices'
import CommentBox from '@/study/analysis/CommentBox.vue'
import { loadLine, type Explorer } from '@/study/explorer'
import { writeLink, type Link } from '@/study/link'
import { useLoading } from '@/study/loading'
import ExplorerBoard from '@/study/parts/ExplorerBoard.vue'
import LoadNote from '@/study/parts/LoadNote.vue'
import MoveTree from '@/study/parts/MoveTree.vue'
import PositionBar from '@/study/parts/PositionBar.vue'
import StepButtons from '@/study/parts/StepButtons.vue'
import StudyRoom from '@/study/parts/StudyRoom.vue'
import { lineThrough, recordOf, treeOf, type MoveNode } from '@/study/tree'
import AppIcon from '@/ui/AppIcon.vue'
import { useTitle } from '@/ui/title'
import { findRepertoire, openShelf, recordFor } from './shelf'
import { save } from './trees'

const { id } = defineProps<{ id: string }>()
const notices = useNotices()
const leaving = new AbortController()
const saving = ref(false)
const refusal = shallowRef<unknown>()
let loads = 0
const stored = computed(() => findRepertoire(id))
const textOf = (root: MoveNode): string => JSON.stringify(recordOf(root))

const {
  value: opened,
  failure,
  load,
} = useLoading(async () => {
  await openShelf()
  const repertoire = stored.value
  if (!repertoire) throw new HallError('not-found', 'There is no such repertoire.')
  const explorer = await loadLine(recordFor(repertoire), 0)
  return { explorer, repertoire, text: textOf(explorer.root), key: loads++ }
})

const changed = computed(() => !!opened.value && textOf(opened.value.explorer.root) !== opened.value.text)
const outdated = computed(() => !saving.value && stored.value?.ms !== opened.value?.repertoire.ms)

/** The moves that the repertoire has here. */
const tags = computed(() => {
  const { shown, coaching } = opened.value?.explorer ?? {}
  const cells = shown?.children.flatMap(({ move }) => coaching?.cellOf(move) ?? []) ?? []
  return Object.fromEntries(
    cells.map((cell) => [cell, { kind: 'better', text: '★', spoken: t('drill.inRepertoire') }]),
  )
})

async function submit(): Promise<void> {
  if (!opened.value || !changed.value || saving.value) return
  const { explorer, repertoire } = opened.value
  const text = textOf(explorer.root)
  ;[saving.value, refusal.value] = [true, undefined]
  try {
    await save(id, repertoire, explorer.root)
    opened.value = { ...opened.value, repertoire: stored.value ?? repertoire, text }
    notices.show(t('repertoire.saved'))
  } catch (error) {
    refusal.value = error
  }
  saving.value = false
}

/** Only the way to the position on show, since a whole repertoire is too much for an address. */
function analysisOf({ lineTo, shown }: Explorer): Link {
  const { game, settings, moves } = lineTo(shown)
  const root = treeOf(moves)
  return writeLink(game, settings, root, lineThrough(root).at(-1))
}

function discard(): void {
  refusal.value = undefined
  if (changed.value) void load()
}

const mayLeave = (): boolean => !changed.value || confirm(t('repertoire.leave'))

watch(outdated, (now) => now && !changed.value && load())
onBeforeRouteLeave(mayLeave)
onBeforeRouteUpdate(mayLeave)
addEventListener('beforeunload', (event) => changed.value && event.preventDefault(), {
  signal: leaving.signal,
})
onUnmounted(() => leaving.abort())
useTitle(() => stored.value?.name)
</script>

<template>
  <LoadNote v-if="!opened" :failure @retry="load" />
  <template v-for="{ explorer, repertoire, key } in [opened]" v-else :key>
    <StudyRoom :board="explorer.frame.board">
      <template #stage>
        <PositionBar :explorer plain />
        <ExplorerBoard :explorer :drawing="{ tags }" @move="explorer.play" />
      </template>
      <template #lead>
        <section class="card heading">
          <h1 dir="auto"><i class="stone" :class="repertoire.color" />{{ (stored ?? repertoire).name }}</h1>
          <p class="quiet" role="status">
            {{ t(!changed ? 'repertoire.editHow' : outdated ? 'repertoire.outdated' : 'repertoire.changed') }}
          </p>
          <p v-if="refusal" class="failure" role="alert">{{ errorText(refusal) }}</p>
          <div class="buttons">
            <button
              type="button"
              class="button primary"
              :aria-disabled="!changed"
              :aria-busy="saving"
              @click="submit"
            >
              <i v-if="saving" class="spinner" />{{ t('repertoire.save') }}
            </button>
            <button type="button" class="button" :aria-disabled="!changed" @click="discard">
              {{ t('repertoire.discard') }}
            </button>
          </div>
        </section>
        <section class="card sheet">
          <StepButtons :explorer />
          <MoveTree :explorer />
          <CommentBox :explorer />
        </section>
        <div class="buttons">
          <RouterLink to="/repertoire" class="button plain">{{ t('openings.mine') }}</RouterLink>
          <RouterLink :to="`/repertoire/${id}/drill`" class="button plain">{{
            t('repertoire.drill')
          }}</RouterLink>
          <RouterLink :to="analysisOf(explorer)" class="button plain" target="_blank">
            <AppIcon name="search" />{{ t('practice.analyse') }}
          </RouterLink>
        </div>
      </template>
    </StudyRoom>
  </template>
</template>

<style scoped lang="scss">
.heading {
  display: grid;
  gap: 8px;
  padding: 12px 14px;
}

h1 {
  display: flex;
  align-items: center;
  gap: 8px;
  font-size: 1.2rem;
  overflow-wrap: anywhere;
}

.buttons {
  display: flex;
  flex-wrap: wrap;
  gap: 0 8px;
  font-size: 0.9rem;

  > * {
    flex: auto;
    padding: 0 0.4em;
  }
}

.sheet {
  --beside-moves: 450px;
  overflow: hidden;

  > * + * {
    border-top: 1px solid var(--line);
  }
}
</style>
