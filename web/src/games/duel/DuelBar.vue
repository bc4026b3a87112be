<script setup lang="ts">
/** Above the board: the two players, and between them their clocks and whose turn it is. */
import { computed } from 'vue'
import type { Color } from '@/api/types'
import { t } from '@/i18n'
import { useSession } from '@/play/session'
import PlayerPlate from './PlayerPlate.vue'
import SeatClock from './SeatClock.vue'
import { COLORS, headline } from './words'

const { note } = defineProps<{
  counts?: Record<Color, number>
  note?: string
  /** Whose turn it is, where a colour does not say. */
  turn?: string
  /** The players' titles by seat, while their colours are not settled. */
  titles?: string[]
}>()
const { view, browsing, position } = useSession()

const remark = computed(() => {
  if (browsing.value !== null) return t('play.browsing', { ply: position.value.ply })
  return view.value.computer === 'warming-up' ? t('duel.warmingUp') : note
})
</script>

<template>
  <div class="bar">
    <PlayerPlate v-for="color in COLORS" :key="color" :color="color" :count="counts?.[color]" :titles />
    <div class="middle" :class="{ clocked: view.clock }">
      <template v-if="view.clock">
        <SeatClock v-for="color in COLORS" :key="color" :clock="view.clock" :color="color" />
      </template>
      <p class="state">
        <strong role="status">{{ turn ?? headline(view) }}</strong>
        <span v-if="remark" class="quiet" data-remark>{{ remark }}</span>
      </p>
    </div>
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

.middle {
  display: grid;
  align-items: center;
  width: 100%;
  min-height: 40px;
}

.state {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  justify-content: center;
  gap: 0 10px;
  line-height: 1.2;
  text-align: center;

  strong {
    font: 600 1.15rem/1.2 var(--font-display);
  }
}

// Side by side like the faces of a game clock, with the words under them.
.clocked {
  grid-template: 'black white' 'state state' / 1fr 1fr;
  gap: 3px 6px;

  .black {
    grid-area: black;
    justify-self: end;
  }

  .white {
    grid-area: white;
    justify-self: start;
  }

  .state {
    grid-area: state;
    column-gap: 6px;

    strong {
      font-size: 1rem;
    }

    .quiet {
      font-size: 0.78rem;
    }
  }
}

@container (300px <= width < 460px) {
  .clocked {
    grid-template: 'black state white' / auto 1fr auto;
    min-height: 50px;
  }
}

@mixin one-row {
  .plate,
  .middle {
    margin-bottom: 12px;
  }

  .plate {
    max-width: 29%;
  }

  // Centred on the board, whatever the lengths of the two names.
  .middle {
    position: absolute;
    left: 29%;
    width: 42%;
  }
}

// Clocks on a row of their own would push the board off a low screen.
@container (min-width: 460px) {
  .bar:has(.clocked) {
    @include one-row;
  }
}

@container (min-width: 520px) {
  @include one-row;

  .middle:not(.clocked) .state {
    flex-flow: column nowrap;
    align-items: center;
  }
}
</style>
