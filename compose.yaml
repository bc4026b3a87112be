# One server on SQLite, for a proxy on this machine: docker compose up --detach
services:
  hall:
    build: .
    restart: unless-stopped
    init: true
    stop_grace_period: 30s
    ports: ["127.0.0.1:8000:8000"]
    volumes: ["data:/data"]
    environment:
      BANMEN_PUBLIC_URL: ${BANMEN_PUBLIC_URL:-}
      BANMEN_ROOT_PATH: ${BANMEN_ROOT_PATH:-}
      # The proxy arrives from Docker's gateway. If you publish the port beyond loopback, take this out.
      FORWARDED_ALLOW_IPS: "*"

volumes:
  data:
