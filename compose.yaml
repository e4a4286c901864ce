# The bot with PostgreSQL. Put DISCORD_TOKEN and POSTGRES_PASSWORD in .env, then:
#   docker compose up --detach --build
services:
  bot:
    build: .
    restart: unless-stopped
    env_file:
      - path: .env
        required: false
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?put DISCORD_TOKEN in .env}
      DATABASE_URL: postgres://ladderbot@db/ladderbot
      # Kept out of the URL, where some characters would need escaping.
      PGPASSWORD: ${POSTGRES_PASSWORD:?put a POSTGRES_PASSWORD of your choice in .env}
      HTTP_ADDR: 0.0.0.0:8080
    depends_on:
      db:
        condition: service_healthy
    # The bot takes up to 10 s to finish what is in flight.
    stop_grace_period: 15s
    read_only: true
    cap_drop: [ALL]

  # HTTPS for the browser board. docs/operations.md says what to put in .env to start it.
  proxy:
    profiles: [web]
    image: caddy:2
    restart: unless-stopped
    command: [caddy, reverse-proxy, --from, "${WEB_URL:-}", --to, "bot:8081"]
    ports: ["80:80", "443:443"]
    volumes:
      - certificates:/data

  db:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: ladderbot
      POSTGRES_DB: ladderbot
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?put a POSTGRES_PASSWORD of your choice in .env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the first start runs a temporary server on the socket alone.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=ladderbot]
      interval: 5s
      retries: 12

volumes:
  database:
  certificates:
