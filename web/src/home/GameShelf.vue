<script setup lang="ts">
/** The visitor's unfinished or finished games, a page at a time. */
import { transport } from '#transport'
import { computed, ref, shallowRef } from 'vue'
import type { GameList, GameQuery } from '@/api/types'
import { findGame } from '@/games/registry'
import { errorText, t } from '@/i18n'
import ShelfEntry from './ShelfEntry.vue'

const PAGE_SIZE = 6

const { status } = defineProps<{ status: GameQuery['status'] }>()
const list = shallowRef<GameList>({ games: [], next: null })
const loading = ref(false)
const failure = shallowRef<unknown>()

const entries = computed(() =>
  list.value.games.flatMap((summary) => {
    const game = findGame(summary.game)
    return game ? [{ summary, game }] : []
  }),
)

async function more(): Promise<void> {
  if (loading.value) return
  loading.value = true
  failure.value = undefined
  try {
    const page = await transport.listGames({ status, limit: PAGE_SIZE, before: list.value.next ?? undefined })
    list.value = { games: [...list.value.games, ...page.games], next: page.next }
  } catch (error) {
    failure.value = error
  } finally {
    loading.value = false
  }
}

void more()
</script>

<template>
  <section class="shelf" :data-shelf="status" :aria-busy="loading">
    <h2>{{ t(`home.${status}`) }}</h2>
    <ul v-if="entries.length">
      <li v-for="entry in entries" :key="entry.summary.id"><ShelfEntry v-bind="entry" /></li>
    </ul>
    <p v-else-if="!failure" class="quiet">{{ t(loading ? 'app.loading' : `home.${status}Empty`) }}</p>
    <p v-if="failure" class="quiet" role="alert">{{ errorText(failure) }}</p>
    <button v-if="failure || list.next" type="button" class="button" @click="more">
      {{ t(failure ? 'app.retry' : 'home.more') }}
    </button>
  </section>
</template>

<style scoped lang="scss">
.shelf {
  display: grid;
  gap: 10px;
}

h2 {
  display: flex;
  align-items: center;
  gap: 14px;
  font-size: 1.2rem;

  &::after {
    content: '';
    flex: 1;
    border-top: 1px solid var(--line);
  }
}

ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(290px, 100%), 1fr));
  gap: 12px clamp(12px, 2vw, 24px);
}

.button {
  justify-self: start;
}
</style>
