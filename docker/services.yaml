# What compose.yaml and compose.cluster.yaml have in common.
services:
  api:
    build:
      context: ..
      dockerfile: docker/Dockerfile
    env_file:
      - path: .env
        required: false
    networks: [front, store]
    init: true
    read_only: true
    cap_drop: [ALL]
    security_opt: ['no-new-privileges:true']
    stop_grace_period: 15s
    restart: unless-stopped

  # It has no TLS and no users, so it stays on an internal network and publishes no port.
  eventstore:
    image: eventstore/eventstore:24.10
    environment:
      EVENTSTORE_INSECURE: 'true'
      EVENTSTORE_TELEMETRY_OPTOUT: 'true'
    healthcheck:
      test: [CMD, curl, --fail, --silent, 'http://127.0.0.1:2113/health/live']
      interval: 5s
      retries: 24
    restart: unless-stopped
