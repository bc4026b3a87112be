# Two servers and a worker on PostgreSQL and Redis, for a proxy on this machine that lists ports 8000 and 8001:
#
#     POSTGRES_PASSWORD=... docker compose --file deploy/compose.cluster.yaml up --detach
name: banmen-cluster

x-banmen: &banmen
  build: ..
  restart: unless-stopped
  init: true
  stop_grace_period: 30s
  volumes: ["data:/data"]
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_healthy }
  environment:
    BANMEN_DATABASE_URL: postgresql://banmen@postgres/banmen
    PGPASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
    BANMEN_REDIS_URL: redis://redis:6379/0
    BANMEN_PUBLIC_URL: ${BANMEN_PUBLIC_URL:-}
    BANMEN_ROOT_PATH: ${BANMEN_ROOT_PATH:-}
    # The proxy arrives from Docker's gateway. If you publish the ports beyond loopback, take this out.
    FORWARDED_ALLOW_IPS: "*"

services:
  server-1:
    <<: *banmen
    ports: ["127.0.0.1:8000:8000"]
  server-2:
    <<: *banmen
    ports: ["127.0.0.1:8001:8000"]
  worker:
    <<: *banmen
    command: ["worker"]
    healthcheck: { disable: true }
  postgres:
    image: postgres:15
    restart: unless-stopped
    volumes: ["postgres:/var/lib/postgresql/data"]
    environment:
      POSTGRES_USER: banmen
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
    healthcheck: { test: ["CMD", "pg_isready", "--host=127.0.0.1", "--username=banmen"], interval: 3s }
  redis:
    image: redis:7
    restart: unless-stopped
    command: ["redis-server", "--save", ""]  # it holds nothing that cannot be rebuilt
    healthcheck: { test: ["CMD", "redis-cli", "ping"], interval: 3s }

volumes:
  data:
  postgres:
