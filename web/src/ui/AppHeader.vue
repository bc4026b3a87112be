<script setup lang="ts">
import { transport } from '#transport'
import { t } from '@/i18n'
import { LANGUAGES } from '@/i18n/define'
import { usePreferences } from '@/stores/preferences'
import AppIcon from './AppIcon.vue'
import IconButton from './IconButton.vue'

const preferences = usePreferences()
</script>

<template>
  <header>
    <RouterLink to="/" class="brand" :title="t('app.home')">
      <img src="/icon.svg" alt="" width="28" height="28" />
      Banmen
      <span lang="ja" aria-hidden="true">盤面</span>
    </RouterLink>
    <component :is="transport.club.Menu" v-if="transport.club" />
    <div class="language button icon plain">
      <AppIcon name="globe" />
      <select v-model="preferences.language" :aria-label="t('app.language')" :title="t('app.language')">
        <option v-for="(name, code) in LANGUAGES" :key="code" :value="code" :lang="code">{{ name }}</option>
      </select>
    </div>
    <IconButton
      class="plain"
      :icon="preferences.muted ? 'muted' : 'sound'"
      :label="t(preferences.muted ? 'app.unmute' : 'app.mute')"
      @click="preferences.muted = !preferences.muted"
    />
    <IconButton
      class="plain"
      :icon="preferences.dark ? 'sun' : 'moon'"
      :label="t(preferences.dark ? 'app.light' : 'app.dark')"
      @click="preferences.dark = !preferences.dark"
    />
  </header>
</template>

<style scoped lang="scss">
header {
  position: relative;
  display: flex;
  align-items: center;
  height: 56px;
  padding: 0 var(--gutter) 0 max(var(--gutter), 14px);
}

.brand {
  display: flex;
  align-items: center;
  gap: 10px;
  margin-right: auto;
  border-radius: 6px;
  font: 600 1.3rem var(--font-display);
  text-decoration: none;

  span {
    color: var(--ink-soft);
    font-size: 0.85rem;
    letter-spacing: 0.1em;

    @media (max-width: 419px) {
      display: none;
    }
  }
}

// The browser's own menu, under our icon.
.language {
  position: relative;

  &:has(:focus-visible) {
    outline: 3px solid var(--focus);
  }

  select {
    position: absolute;
    inset: 0;
    width: 100%;
    background: var(--surface);
    color: var(--ink);
    opacity: 0;
    cursor: pointer;
  }
}
</style>
