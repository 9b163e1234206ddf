# UNTESTED: this has never been started. docs/owners/scaling.md explains it.
# .env gives DISCORD_TOKEN, and a POSTGRES_PASSWORD of letters and digits.
name: trucobot

x-bot: &bot
  build: .
  restart: on-failure:10
  stop_grace_period: 15s
  depends_on:
    postgres:
      condition: service_healthy
  deploy:
    replicas: 2 # one serves the shards, and the other stands by
  healthcheck:
    test: [CMD, python, -c, "import urllib.request as u; u.urlopen('http://127.0.0.1:9100/health')"]
    interval: 30s
    start_period: 2m

x-settings: &settings
  DISCORD_TOKEN: ${DISCORD_TOKEN:?put it in .env}
  TRUCOBOT_DB: postgresql://trucobot:${POSTGRES_PASSWORD:?put it in .env}@postgres/trucobot
  TRUCOBOT_METRICS_PORT: "9100"
  TRUCOBOT_SHARD_COUNT: "4"

services:
  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: trucobot
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?put it in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, trucobot]
      interval: 5s
      retries: 12

  shards-0-1:
    <<: *bot
    environment:
      <<: *settings
      TRUCOBOT_SHARDS: 0-1

  shards-2-3:
    <<: *bot
    environment:
      <<: *settings
      TRUCOBOT_SHARDS: 2-3

volumes:
  postgres:
