<script setup lang="ts">
/** On the home page, under the games: the ways to other people. */
import AppIcon from '@/ui/AppIcon.vue'
import { places } from '../places'
</script>

<template>
  <ul class="doors">
    <li v-for="{ to, icon, name, about } in places()" :key="to">
      <RouterLink :to="to">
        <span class="emblem"><AppIcon :name="icon" /></span>
        <span class="text">
          <strong>{{ name }}</strong>
          <span class="quiet">{{ about }}</span>
        </span>
      </RouterLink>
    </li>
  </ul>
</template>

<style scoped lang="scss">
.doors {
  display: grid;
  gap: 0 clamp(12px, 2vw, 24px);
  margin-block: -10px;

  @media (min-width: 720px) {
    grid-template-columns: repeat(auto-fit, minmax(210px, 1fr));
  }
}

a {
  display: flex;
  align-items: center;
  gap: 14px;
  height: 100%;
  padding: 10px;
  border-radius: var(--radius);
  text-decoration: none;
  transition: background-color 0.15s;

  &:hover {
    background: var(--surface);
  }
}

.text {
  display: grid;
  line-height: 1.3;
}
</style>
