<script setup lang="ts">
import { t } from '@/i18n'
import AppIcon from '@/ui/AppIcon.vue'
import { account } from '../api'
</script>

<template>
  <section class="card panel">
    <h2>{{ t('account.games') }}</h2>
    <p class="quiet">{{ t('account.gamesFile') }}</p>
    <a :href="account.gamesFile()" download class="button">
      <AppIcon name="download" />{{ t('account.download') }}
    </a>
  </section>
</template>
