<script setup lang="ts">
/** Between two people during play: offers both ways, aborting, and an opponent who has left. */
import { computed, reactive, watch } from 'vue'
import { t } from '@/i18n'
import { useSession } from '@/play/session'
import { useNotices } from '@/stores/notices'
import AppIcon from '@/ui/AppIcon.vue'
import { useNow } from '@/ui/time'
import { manners } from '../api'
import { useOffer } from './offers'

const { view, receivedAtMs, connection, act } = useSession()
const notices = useNotices()
const offers = reactive([useOffer('takeback'), useOffer('draw')])
const shown = computed(() => offers.filter(({ kind }) => kind === 'draw' || !view.value.rated))
const received = computed(() => offers.filter(({ from }) => from === 'opponent'))
const mayAbort = computed(() => view.value.actions.includes('abort'))

const absence = computed(() => view.value.away.find(({ seat }) => !view.value.seats.includes(seat)))
const now = useNow(() => !!absence.value)
const absenceText = computed(() => {
  if (!absence.value) return undefined
  if (mayAbort.value) return t('away.beforeStart')
  if (view.value.actions.includes('claim')) return t('away.claimable')
  const leftMs = absence.value.claim_in_ms - Math.max(0, now.value - receivedAtMs.value)
  return t('away.countdown', { seconds: Math.max(1, Math.ceil(leftMs / 1000)) })
})

// The countdown itself is not read out, only each turn that it takes.
watch([() => !!absence.value, () => view.value.actions.includes('claim')], () => {
  if (view.value.outcome) return
  notices.announce(absenceText.value ? `${t('away.left')} ${absenceText.value}` : t('away.back'))
})
</script>

<template>
  <div class="offers">
    <div v-if="connection === 'live' && (absence || received.length)" class="prompts">
      <div v-if="absence" class="prompt" data-away>
        <p>
          <strong>{{ t('away.left') }}</strong>
          <span class="quiet">{{ absenceText }}</span>
        </p>
        <button
          v-if="view.actions.includes('claim')"
          type="button"
          class="button primary"
          @click="act(() => manners.claim(view))"
        >
          {{ t('away.claim') }}
        </button>
      </div>
      <div
        v-for="offer in received"
        :key="offer.kind"
        class="prompt"
        role="group"
        :aria-labelledby="`offer-${offer.kind}`"
      >
        <p :id="`offer-${offer.kind}`">
          <strong>{{ t(`offer.${offer.kind}.received`) }}</strong>
        </p>
        <button type="button" class="button primary" @click="offer.make">{{ t('offer.accept') }}</button>
        <button type="button" class="button" @click="offer.decline">{{ t('offer.decline') }}</button>
      </div>
    </div>
    <div class="buttons">
      <button v-if="mayAbort" type="button" class="button" @click="act(() => manners.abort(view))">
        <AppIcon name="close" />{{ t('offer.abort') }}
      </button>
      <template v-for="offer in shown" :key="offer.kind">
        <button
          v-if="!mayAbort || offer.allowed || offer.from"
          type="button"
          class="button"
          :class="{ sent: offer.from === 'you' }"
          :title="offer.from === 'you' ? t('offer.withdraw') : undefined"
          :disabled="offer.from !== 'you' && (!offer.allowed || !!offer.from)"
          @click="offer.from ? offer.decline() : offer.make()"
        >
          <AppIcon :name="offer.from === 'you' ? 'close' : offer.kind === 'draw' ? 'equal' : 'undo'" />
          <span v-if="offer.from === 'you'" class="visually-hidden">{{ t('offer.withdraw') }}:</span>
          {{ t(`offer.${offer.kind}.${offer.from === 'you' ? 'sent' : 'make'}`) }}
        </button>
      </template>
    </div>
  </div>
</template>

<style scoped lang="scss">
@use '@/styles/layout';

.offers {
  border-top: 1px solid var(--line);
  font-size: 0.92rem;
}

.buttons {
  display: flex;
  gap: 8px;
  padding: 12px;

  .button {
    flex: auto;
    padding: 0 0.4em;
  }
}

.sent {
  border-color: var(--accent);
  background: var(--accent-wash);
  color: var(--accent);
}

// Under the board they would be out of sight, and pushing the board aside would spoil a tap.
.prompts {
  position: fixed;
  z-index: 7;
  inset: auto 8px 8px;
  max-width: 420px;
  margin: auto;
  border: 1px solid var(--accent);
  border-radius: var(--radius);
  background: var(--accent-wash);
  box-shadow: var(--shadow-board);
  animation: rise 0.2s ease-out;

  @include layout.sideways {
    right: auto;
    width: 260px;
  }

  @include layout.wide {
    position: static;
    border: 0;
    border-radius: 0;
    box-shadow: none;
    animation: none;
  }
}

.prompt {
  display: flex;
  flex-wrap: wrap;
  gap: 8px;
  padding: 12px;

  p {
    display: grid;
    width: 100%;
    font-variant-numeric: tabular-nums;
    text-align: center;
  }

  .button {
    flex: 1;
  }
}
</style>
