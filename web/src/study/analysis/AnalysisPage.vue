<script setup lang="ts">
/** The analysis board. Its address follows the moves, so a reload or a copied address loses nothing. */
import { onUnmounted, ref, watch } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import type { Settings } from '@/api/types'
import { t } from '@/i18n'
import { useNotices } from '@/stores/notices'
import { recoverFocus } from '@/ui/focus'
import { useOnward } from '@/ui/onward'
import { useTitle } from '@/ui/title'
import { coach } from '../coach'
import { findCoaching, loadExplorer } from '../explorer'
import { readLink, writeLink, type Link } from '../link'
import { useLoading } from '../loading'
import LoadNote from '../parts/LoadNote.vue'
import AnalysisRoom from './AnalysisRoom.vue'

/** Safari refuses more than a hundred changes of address in thirty seconds. */
const ADDRESS_DELAY_MS = 350

const { game } = defineProps<{ game: string }>()
const route = useRoute()
const router = useRouter()
const onward = useOnward()
const notices = useNotices()
const editing = ref(false)
const { path } = route
/** The address of what is on show. Any other was followed or typed by the visitor. */
let own = route.fullPath
let timer: ReturnType<typeof setTimeout> | undefined
let loads = 0

const {
  value: board,
  failure,
  load,
} = useLoading(async () => {
  const { coaching } = await findCoaching(game)
  const linked = readLink(route.query)
  const settings = Object.keys(linked.settings).length ? linked.settings : coaching.blank
  const explorer = coaching.playable(settings) ? await loadExplorer(game, { ...linked, settings }) : undefined
  editing.value = false
  return { coaching, settings: explorer?.settings ?? settings, explorer, key: loads++ }
})

function follow(link: Link): void {
  clearTimeout(timer)
  timer = setTimeout(() => {
    own = router.resolve(link).fullPath
    void router.replace(link)
  }, ADDRESS_DELAY_MS)
}

async function setUp(settings: Settings): Promise<void> {
  try {
    await onward(async () => {
      if (board.value?.coaching.playable(settings)) await coach.positions({ game, settings, moves: [] }, 0, 1)
      return writeLink(game, settings)
    })
    editing.value = false
  } catch (error) {
    notices.showError(error)
  }
}

watch(
  () => route.fullPath,
  (address) => {
    if (address === own || route.path !== path) return
    clearTimeout(timer)
    own = address
    void load()
  },
)
// The button that was pressed is gone, and on a phone it was far below the board.
watch(editing, () => {
  scrollTo({ top: 0 })
  void recoverFocus('main')
})
// A late change of address would call off a page that is still being fetched.
onUnmounted(router.beforeEach(() => clearTimeout(timer)))
onUnmounted(() => clearTimeout(timer))
useTitle(() => `${t('doors.analysis')} · ${t(`${game}.name`)}`)
</script>

<template>
  <LoadNote v-if="!board" :failure @retry="load" />
  <component
    :is="board.coaching.Editor"
    v-else-if="editing || !board.explorer"
    :key="`editor ${board.key}`"
    :game
    :coaching="board.coaching"
    :settings="board.settings"
    :frame="board.explorer?.frame"
    @done="setUp"
    @cancel="editing = false"
    @changed="follow"
  />
  <AnalysisRoom v-else :key="board.key" :explorer="board.explorer" @edit="editing = true" @changed="follow" />
</template>
