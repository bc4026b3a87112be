<script setup lang="ts">
/** Above the board: the two players, and between them whose turn it is. */
import { computed } from 'vue'
import type { Color } from '@/api/types'
import { t } from '@/i18n'
import { useSession } from '@/play/session'
import PlayerPlate from './PlayerPlate.vue'
import { COLORS, headline } from './words'

const { note } = defineProps<{
  counts?: Record<Color, number>
  note?: string
}>()
const { view, browsing, position } = useSession()

const remark = computed(() => {
  if (browsing.value !== null) return t('play.browsing', { ply: position.value.ply })
  return view.value.computer === 'warming-up' ? t('duel.warmingUp') : note
})
</script>

<template>
  <div class="bar">
    <PlayerPlate v-for="color in COLORS" :key="color" :color="color" :count="counts?.[color]" />
    <p class="state">
      <strong role="status">{{ headline(view) }}</strong>
      <span v-if="remark" class="quiet" data-remark>{{ remark }}</span>
    </p>
  </div>
</template>

<style scoped lang="scss">
.bar {
  position: relative;
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: space-between;
  padding-top: 6px;
  container-type: inline-size;
}

.plate {
  max-width: 49%;
}

.state {
  display: flex;
  flex-wrap: wrap;
  align-content: center;
  align-items: baseline;
  justify-content: center;
  gap: 0 10px;
  width: 100%;
  min-height: 40px;
  line-height: 1.2;
  text-align: center;

  strong {
    font: 600 1.15rem/1.2 var(--font-display);
  }
}

@container (min-width: 520px) {
  .plate,
  .state {
    margin-bottom: 12px;
  }

  .plate {
    max-width: 29%;
  }

  // Centred on the board, whatever the lengths of the two names.
  .state {
    position: absolute;
    left: 29%;
    flex-flow: column nowrap;
    align-items: center;
    width: 42%;
  }
}
</style>
