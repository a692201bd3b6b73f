# Two API nodes behind a proxy, on a cluster of three EventStoreDB servers. See docs/production.md.
name: lichina-cluster

x-api: &api
  extends: { file: services.yaml, service: api }
  environment:
    EVENTSTORE_URL: esdb://172.29.41.11:2113,172.29.41.12:2113,172.29.41.13:2113?tls=false
    LICHINA_TRUSTED_PROXIES: 172.29.40.10
  depends_on:
    eventstore-1: { condition: service_healthy }
    eventstore-2: { condition: service_healthy }
    eventstore-3: { condition: service_healthy }

x-member: &member
  EVENTSTORE_CLUSTER_SIZE: '3'
  EVENTSTORE_DISCOVER_VIA_DNS: 'false'

services:
  proxy:
    image: caddy:2
    ports: ['${LICHINA_PUBLISH:-127.0.0.1:4000}:4000']
    volumes: ['./Caddyfile:/etc/caddy/Caddyfile:ro']
    networks:
      front: { ipv4_address: 172.29.40.10 }
    depends_on: [api-1, api-2]
    restart: unless-stopped

  api-1:
    <<: *api
    volumes: ['api-1:/data']

  api-2:
    <<: *api
    volumes: ['api-2:/data']

  eventstore-1:
    extends: { file: services.yaml, service: eventstore }
    environment:
      <<: *member
      EVENTSTORE_REPLICATION_IP: 172.29.41.11
      EVENTSTORE_NODE_HOST_ADVERTISE_AS: 172.29.41.11
      EVENTSTORE_GOSSIP_SEED: 172.29.41.12:2113,172.29.41.13:2113
    networks:
      store: { ipv4_address: 172.29.41.11 }
    volumes: ['events-1:/var/lib/eventstore']

  eventstore-2:
    extends: { file: services.yaml, service: eventstore }
    environment:
      <<: *member
      EVENTSTORE_REPLICATION_IP: 172.29.41.12
      EVENTSTORE_NODE_HOST_ADVERTISE_AS: 172.29.41.12
      EVENTSTORE_GOSSIP_SEED: 172.29.41.11:2113,172.29.41.13:2113
    networks:
      store: { ipv4_address: 172.29.41.12 }
    volumes: ['events-2:/var/lib/eventstore']

  eventstore-3:
    extends: { file: services.yaml, service: eventstore }
    environment:
      <<: *member
      EVENTSTORE_REPLICATION_IP: 172.29.41.13
      EVENTSTORE_NODE_HOST_ADVERTISE_AS: 172.29.41.13
      EVENTSTORE_GOSSIP_SEED: 172.29.41.11:2113,172.29.41.12:2113
    networks:
      store: { ipv4_address: 172.29.41.13 }
    volumes: ['events-3:/var/lib/eventstore']

# `ip_range` keeps the addresses that Docker hands out clear of the fixed ones.
networks:
  front:
    ipam:
      config: [{ subnet: 172.29.40.0/24, ip_range: 172.29.40.128/25 }]
  store:
    internal: true
    ipam:
      config: [{ subnet: 172.29.41.0/24, ip_range: 172.29.41.128/25 }]

volumes:
  api-1:
  api-2:
  events-1:
  events-2:
  events-3:
