# One API node on one EventStoreDB. See docs/production.md.
name: lichina

services:
  api:
    extends: { file: services.yaml, service: api }
    environment:
      EVENTSTORE_URL: esdb://eventstore:2113?tls=false
    ports: ['${LICHINA_PUBLISH:-127.0.0.1:4000}:4000']
    volumes: ['api:/data']
    depends_on:
      eventstore: { condition: service_healthy }

  eventstore:
    extends: { file: services.yaml, service: eventstore }
    networks: [store]
    volumes: ['events:/var/lib/eventstore']

networks:
  front:
  store: { internal: true }

volumes:
  api:
  events:
