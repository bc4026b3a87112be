<script setup lang="ts">
/** A game's terms, for a visitor who may take its empty seat; and a challenge to one account, for anyone. */
import { transport } from '#transport'
import { computed, ref } from 'vue'
import type { GameDefinition } from '@/games/definition'
import { t } from '@/i18n'
import { useSession } from '@/play/session'
import { vSteady } from '@/play/steady'
import { controlWords } from '@/play/terms'
import { useHall } from '@/stores/hall'
import { useNotices } from '@/stores/notices'
import { useOnward } from '@/ui/onward'
import PersonName from '@/ui/PersonName.vue'
import RatingText from '@/ui/RatingText.vue'
import { challenges } from '../challenges/api'
import { accountPage } from '../places'

defineProps<{ game: GameDefinition }>()
const { view, act } = useSession()
const hall = useHall()
const isOwn = computed(() => view.value.seats.length > 0)
const host = computed(() => view.value.players.find((player) => player.seated))
const color = computed(() => view.value.players.find((player) => player.seated === isOwn.value)?.color)
const onward = useOnward()
const notices = useNotices()
const blocking = ref(false)

const decline = (block: boolean) =>
  act(() => {
    const declined = challenges.decline(view.value.id, block)
    // `act` reports a refusal.
    void onward(() => declined.then(() => '/waiting').catch(() => undefined)).then((went) => {
      if (went) notices.show(t(block ? 'challenge.blocked' : 'challenge.declined'))
    })
    return declined
  })
</script>

<template>
  <section class="card challenge" data-challenge>
    <h2>{{ t(isOwn ? 'challenge.sent' : view.rated ? 'challenge.rated' : 'challenge.casual') }}</h2>
    <dl>
      <template v-if="view.to && !view.actions.includes('join')">
        <dt>{{ t('challenge.to') }}</dt>
        <dd><PersonName :name="view.to" registered :bot="view.to_bot" /></dd>
      </template>
      <dt v-if="!isOwn">{{ t('challenge.from') }}</dt>
      <dd v-if="host && !isOwn">
        <PersonName :name="host.name" :registered="host.registered" :bot="host.bot" />
        <RatingText v-if="host.rating" class="quiet" :rating="host.rating" :provisional="host.provisional" />
      </dd>
      <dt>{{ t('challenge.game') }}</dt>
      <dd>
        {{
          [t(`${game.id}.name`), game.settingsText?.(view.settings), view.even_start && t('setup.even')]
            .filter(Boolean)
            .join(' · ')
        }}
      </dd>
      <dt>{{ t('terms.clock') }}</dt>
      <dd>{{ view.clock ? controlWords(view.clock) : t('terms.noClock') }}</dd>
      <dt>{{ t('setup.color') }}</dt>
      <dd><i class="stone" :class="color" />{{ t(`color.${color}`) }}</dd>
    </dl>
    <p v-if="isOwn" class="quiet">{{ t('challenge.mayLeave') }}</p>
    <p v-else-if="hall.me.registered && !view.actions.includes('join')" class="quiet">
      {{ t('errors.not-invited') }}
    </p>
    <template v-else-if="(view.rated || view.to) && !hall.me.registered">
      <p class="quiet">{{ t(view.to ? 'challenge.logInToAccept' : 'challenge.needsAccount') }}</p>
      <RouterLink :to="accountPage($route.path)" class="button primary">{{ t('account.enter') }}</RouterLink>
    </template>
    <button v-else v-steady type="button" class="button primary" @click="act(() => transport.join(view.id))">
      {{ t('challenge.accept') }}
    </button>
    <template v-if="view.actions.includes('decline')">
      <div class="refusals">
        <button v-steady="blocking" type="button" class="button" @click="decline(false)">
          {{ t('offer.decline') }}
        </button>
        <button type="button" class="button" :aria-expanded="blocking" @click="blocking = !blocking">
          {{ t('challenge.block') }}
        </button>
      </div>
      <template v-if="blocking">
        <p class="quiet">{{ t('blocks.how') }}</p>
        <button v-steady type="button" class="button danger" @click="decline(true)">
          {{ t('challenge.reallyBlock') }}
        </button>
      </template>
    </template>
  </section>
</template>

<style scoped lang="scss">
.challenge {
  display: grid;
  gap: 12px;
  padding: 18px;
  border-color: var(--accent);
}

h2 {
  font-size: 1.35rem;
}

.refusals {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 8px;
  margin-top: -4px;
}

dl {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: 6px 16px;
  margin: 0;
  font-size: 0.92rem;
}

dt {
  color: var(--ink-soft);
}

dd {
  display: flex;
  align-items: center;
  gap: 7px;
  margin: 0;
}
</style>
