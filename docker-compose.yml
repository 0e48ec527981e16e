name: tatami

x-logs: &logs
  driver: json-file
  options:
    max-size: 10m
    max-file: "5"

x-app: &app
  image: tatami
  pull_policy: never # `migrate` builds it. A registry's image of that name would be a stranger's.
  volumes:
    - data:/data
  restart: unless-stopped
  stop_grace_period: 20s # The server gives open requests 15 s.
  logging: *logs
  env_file:
    - path: .env
      required: false
  environment:
    DATABASE_URL: postgres://tatami:${POSTGRES_PASSWORD:?Copy .env.example to .env and set POSTGRES_PASSWORD}@db/tatami
    REDIS_URL: redis://redis:6379/0
    SECRET_KEY: ${SECRET_KEY:?Copy .env.example to .env and set SECRET_KEY}
  depends_on:
    migrate:
      condition: service_completed_successfully
    redis:
      condition: service_healthy

services:
  db:
    image: postgres:17
    restart: unless-stopped
    logging: *logs
    command: ["postgres", "-c", "max_connections=200"] # A web server takes up to 24.
    environment:
      POSTGRES_USER: tatami
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Copy .env.example to .env and set POSTGRES_PASSWORD}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "tatami"]
      interval: 3s
      retries: 20

  redis:
    image: redis:7
    restart: unless-stopped
    logging: *logs
    # It holds nothing that cannot be lost, so when it is full it drops whatever would expire anyway.
    command: ["redis-server", "--save", "", "--maxmemory", "256mb", "--maxmemory-policy", "volatile-lru"]
    healthcheck:
      test: ["CMD", "redis-cli", "ping"]
      interval: 3s
      retries: 20

  migrate:
    <<: *app
    build: . # Here alone, since services that build one tag at once can fail.
    pull_policy: build
    command: ["tatami", "prepare"]
    restart: "no"
    depends_on:
      db:
        condition: service_healthy

  web:
    <<: *app
    command: ["tatami", "serve", "--no-prepare", "--host", "0.0.0.0", "--port", "8000"]
    ports:
      - "${WEB_PORTS:-127.0.0.1:8000}:8000" # Give a range to run several: each copy takes one port of it.
    healthcheck:
      test: ["CMD", "python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/readyz')"]
      interval: 10s
      start_period: 30s

  worker:
    <<: *app
    command: ["celery", "-A", "config", "worker", "--concurrency", "2"]

  beat:
    <<: *app
    command: ["celery", "-A", "config", "beat"]
    container_name: tatami-beat # A fixed name keeps it from being scaled.

volumes:
  data:
  database:
