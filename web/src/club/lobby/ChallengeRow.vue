<script setup lang="ts">
import { transport } from '#transport'
import { computed } from 'vue'
import { HallError } from '@/api/transport'
import type { Summary } from '@/api/types'
import type { GameDefinition } from '@/games/definition'
import { t } from '@/i18n'
import { vSteady } from '@/play/steady'
import { controlText } from '@/play/terms'
import { useHall } from '@/stores/hall'
import { useNotices } from '@/stores/notices'
import IconButton from '@/ui/IconButton.vue'
import { useOnward } from '@/ui/onward'
import PersonName from '@/ui/PersonName.vue'
import RatingText from '@/ui/RatingText.vue'
import { challenges } from '../challenges/api'
import { useStep } from '../requests'

const { summary } = defineProps<{ summary: Summary; game: GameDefinition; place: number }>()
const emit = defineEmits<{ gone: [] }>()
const hall = useHall()
const notices = useNotices()
const onward = useOnward()
const host = computed(() => summary.players.find((player) => player.seated))
const color = computed(() => summary.players.find((player) => !player.seated)?.color)
const page = computed(() => `/game/${summary.id}`)

const { busy, run } = useStep((error) => {
  if (!HallError.is(error, 'seats-taken') && !HallError.is(error, 'game-over'))
    return notices.showError(error)
  notices.show(t('lobby.taken'))
  emit('gone')
})

async function accept(): Promise<void> {
  await onward(() => transport.join(summary.id).then(() => page.value))
}

async function decline(): Promise<void> {
  await challenges.decline(summary.id)
  emit('gone')
}
</script>

<template>
  <li>
    <component :is="game.Picture" :board="game.showcase" />
    <div :id="`challenge-${summary.id}`" class="facts">
      <p v-if="summary.to && summary.seats.length" class="host">
        <PersonName :name="summary.to" registered :bot="summary.to_bot" />
      </p>
      <p v-else-if="host" class="host">
        <PersonName :name="host.name" :registered="host.registered" :bot="host.bot" />
        <RatingText v-if="host.rating" class="quiet" :rating="host.rating" :provisional="host.provisional" />
      </p>
      <p class="quiet game">
        {{
          [t(`${game.id}.name`), game.settingsText?.(summary.settings), summary.even_start && t('setup.even')]
            .filter(Boolean)
            .join(' · ')
        }}
      </p>
      <p class="terms">
        <strong>{{ summary.clock ? controlText(summary.clock) : t('terms.noClock') }}</strong>
        <span :class="summary.rated ? 'badge' : 'quiet'">{{
          t(summary.rated ? 'terms.rated' : 'terms.casual')
        }}</span>
        <i
          v-if="!summary.seats.length"
          class="stone"
          :class="color"
          role="img"
          :aria-label="t('lobby.youPlay', { color: t(`color.${color}`) })"
          :title="t('lobby.youPlay', { color: t(`color.${color}`) })"
        />
      </p>
    </div>
    <RouterLink v-if="summary.seats.length" :to="page" class="button">{{
      t(summary.to ? 'lobby.view' : 'lobby.yours')
    }}</RouterLink>
    <RouterLink
      v-else-if="summary.rated && !hall.me.registered"
      :to="page"
      class="button"
      :aria-describedby="`challenge-${summary.id}`"
      >{{ t('lobby.view') }}</RouterLink
    >
    <button
      v-else
      v-steady="place"
      type="button"
      class="button accept"
      :aria-busy="busy"
      :aria-describedby="`challenge-${summary.id}`"
      @click="run(accept)"
    >
      {{ t('offer.accept') }}
    </button>
    <IconButton
      v-if="summary.to && !summary.seats.length"
      v-steady="place"
      class="plain"
      icon="close"
      :label="t('offer.decline')"
      :aria-describedby="`challenge-${summary.id}`"
      @click="run(decline)"
    />
  </li>
</template>

<style scoped lang="scss">
li {
  display: flex;
  align-items: center;
  gap: clamp(10px, 2vw, 16px);
  padding: 12px clamp(10px, 2vw, 16px);

  & + & {
    border-top: 1px solid var(--line);
  }

  > svg {
    flex: none;
    width: 52px;
    height: 52px;
    border-radius: 8px;
  }

  @media (max-width: 400px) {
    &:has(.icon) > svg {
      display: none;
    }
  }
}

.facts {
  display: grid;
  flex: 1;
  grid-template-columns: minmax(0, 1fr);
  line-height: 1.35;

  @media (min-width: 640px) {
    grid-template: 'host terms' 'game terms' / minmax(0, 1fr) 260px;
    align-items: center;

    .terms {
      display: grid;
      grid-area: terms;
      grid-template-columns: 96px 100px auto;
      justify-items: start;
    }
  }
}

.host,
.terms {
  display: flex;
  align-items: center;
  gap: 8px;
  white-space: nowrap;
}

.terms {
  flex-wrap: wrap;
  row-gap: 0;
}

.game {
  font-size: 0.85rem;
}

.icon {
  margin: 0 -8px;
}

.button:not(.icon) {
  flex: none;
  min-width: 5.2em;
  padding: 0 0.6em;
  font-size: 0.92rem;
}

.accept {
  border-color: var(--accent);
  color: var(--accent);
}
</style>
