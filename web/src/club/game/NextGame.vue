<script setup lang="ts">
/** The way on from a finished game that had other people in it: a rematch, or its contest's page. */
import { reactive, watch } from 'vue'
import { useRouter } from 'vue-router'
import { t } from '@/i18n'
import { useSession } from '@/play/session'
import AppIcon from '@/ui/AppIcon.vue'
import { useOffer } from './offers'

const { view } = useSession()
const router = useRouter()
const rematch = reactive(useOffer('rematch'))

watch(
  () => view.value.rematch,
  (id) => id && view.value.seats.length && router.push(`/game/${id}`),
)
</script>

<template>
  <RouterLink v-if="view.contest?.kind === 'race'" :to="`/race/${view.contest.id}`" class="button primary">
    <AppIcon name="finish" />{{ t('race.results') }}
  </RouterLink>
  <RouterLink v-else-if="view.contest" :to="`/together/${view.game}`" class="button primary">
    <AppIcon name="trophy" />{{ t('daily.times') }}
  </RouterLink>
  <RouterLink v-else-if="view.rematch" :to="`/game/${view.rematch}`" class="button primary">
    {{ t(view.seats.length ? 'offer.rematch.go' : 'offer.rematch.watch') }}
  </RouterLink>
  <template v-else-if="view.seats.length">
    <p v-if="rematch.from" class="note">
      <i v-if="rematch.from === 'you'" class="spinner" />
      {{ t(`offer.rematch.${rematch.from === 'you' ? 'sent' : 'received'}`) }}
    </p>
    <button
      type="button"
      class="button"
      :class="{ primary: rematch.from !== 'you' }"
      @click="rematch.from === 'you' ? rematch.decline() : rematch.make()"
    >
      <AppIcon v-if="!rematch.from" name="restart" />
      {{
        t(!rematch.from ? 'offer.rematch.make' : rematch.from === 'you' ? 'offer.withdraw' : 'offer.accept')
      }}
    </button>
    <button v-if="rematch.from === 'opponent'" type="button" class="button" @click="rematch.decline">
      {{ t('offer.decline') }}
    </button>
  </template>
</template>

<style scoped>
.note {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 8px;
  width: 100%;
  font-size: 0.92rem;
  font-weight: 700;
}
</style>
