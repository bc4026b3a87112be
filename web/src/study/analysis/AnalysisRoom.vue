<script setup lang="ts">
import { computed, watch } from 'vue'
import DownloadMenu from '@/files/DownloadMenu.vue'
import { t } from '@/i18n'
import ExplorerPanel from '@/openings/explorer/ExplorerPanel.vue'
import AddButton from '@/openings/repertoire/AddButton.vue'
import { stored } from '@/stores/stored'
import AppIcon from '@/ui/AppIcon.vue'
import { useOnward } from '@/ui/onward'
import { mayUseDevice } from '../coach'
import type { Explorer } from '../explorer'
import { writeLink, type Link } from '../link'
import { useLive } from '../live'
import { keepForReview } from '../opening'
import DeviceSwitch from '../parts/DeviceSwitch.vue'
import ExplorerBoard from '../parts/ExplorerBoard.vue'
import LivePanel from '../parts/LivePanel.vue'
import MoveTree from '../parts/MoveTree.vue'
import PlayFromHere from '../parts/PlayFromHere.vue'
import PositionBar from '../parts/PositionBar.vue'
import SharePanel from '../parts/SharePanel.vue'
import StepButtons from '../parts/StepButtons.vue'
import StudyRoom from '../parts/StudyRoom.vue'
import { lineThrough, movesOf, recordOf } from '../tree'
import AnalysisHeading from './AnalysisHeading.vue'
import CommentBox from './CommentBox.vue'

const { explorer } = defineProps<{ explorer: Explorer }>()
const emit = defineEmits<{ edit: []; changed: [link: Link] }>()
const { game, settings, root } = explorer
const onward = useOnward()
const live = useLive(
  explorer,
  stored('live-analysis', true, (value) => typeof value === 'boolean'),
)

const link = computed(() => writeLink(game.id, settings, root, explorer.shown))
const record = computed(() => ({
  format: 1,
  game: game.id,
  settings,
  moves: movesOf(lineThrough(explorer.shown)),
}))
const whole = computed(() => ({ ...record.value, ...recordOf(root) }))
watch(link, (now) => emit('changed', now))
</script>

<template>
  <StudyRoom :board="explorer.frame.board">
    <template #stage>
      <PositionBar
        :explorer
        :value="live.analysis?.value"
        :exact="live.analysis?.candidates[0]?.exact ?? true"
      />
      <ExplorerBoard :explorer :drawing="live.drawing" @move="explorer.play" />
    </template>
    <template #lead>
      <section class="card sheet">
        <StepButtons :explorer />
        <LivePanel :explorer :live />
        <ExplorerPanel v-if="game.twoPlayers" :explorer />
        <MoveTree :explorer />
        <CommentBox :explorer />
      </section>
    </template>
    <template #summary>
      <AnalysisHeading :game="game.id" :about="game.settingsText?.(settings)">
        <PlayFromHere :explorer />
        <button type="button" class="button" @click="$emit('edit')">
          <AppIcon name="edit" />{{ t('study.setUp') }}
        </button>
        <button
          v-if="record.moves.length"
          type="button"
          class="button"
          @click="onward(() => keepForReview(record))"
        >
          <AppIcon name="chart" />{{ t('study.reviewLine') }}
        </button>
        <AddButton :explorer />
      </AnalysisHeading>
      <SharePanel :link :subject="explorer.lineTo(explorer.shown)" :drawing="live.drawing">
        <DownloadMenu :name="`${game.id}-analysis`" :record="whole" :line="record" compact />
      </SharePanel>
      <DeviceSwitch v-if="mayUseDevice(game.id)" :game="game.id" />
      <p class="quiet keys">{{ t('study.keys') }}</p>
    </template>
  </StudyRoom>
</template>

<style scoped lang="scss">
.sheet {
  --beside-moves: 350px;
  overflow: hidden;

  &:has([data-explorer]) {
    --beside-moves: 100dvh;
  }

  &:has([data-explorer='off']) {
    --beside-moves: 405px;
  }

  > * + * {
    border-top: 1px solid var(--line);
  }
}

.keys {
  padding: 0 14px;
  font-size: 0.8rem;
}
</style>
