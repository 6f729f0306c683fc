# PostgreSQL, two nodes and nginx. docs/deploying.md lists the variables, which may be put in .env.
name: rondel

x-public-url: &public-url ${RONDEL_PUBLIC_URL:-http://localhost:${PROXY_PORT:-8080}/}
x-password: &password ${POSTGRES_PASSWORD:?choose one, as docs/deploying.md shows}

x-service: &service
  restart: unless-stopped
  logging:
    driver: local

x-node: &node
  <<: *service
  build: .
  depends_on:
    database:
      condition: service_healthy
  # Any other RONDEL_ variable reaches the nodes through this file.
  env_file:
    - path: .env
      required: false
  environment:
    RONDEL_LISTEN: 0.0.0.0:8080
    RONDEL_DATABASE: postgres://rondel@database/rondel
    # Apart from the address, it needs no escaping.
    PGPASSWORD: *password
    RONDEL_PUBLIC_URL: *public-url
    RONDEL_TRUSTED_PROXY: ${NETWORK_PREFIX:-172.29.84}.10/32${RONDEL_TRUSTED_PROXY:+,$RONDEL_TRUSTED_PROXY}
  # The health check is the image's. A node takes up to 10 seconds to drain.
  stop_grace_period: 30s
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  ulimits: &many-files
    nofile: 65536

services:
  database:
    <<: *service
    image: postgres:15-bookworm
    environment:
      POSTGRES_USER: rondel
      POSTGRES_DB: rondel
      POSTGRES_PASSWORD: *password
    volumes:
      - database:/var/lib/postgresql/data
    shm_size: 256mb
    stop_grace_period: 1m
    healthcheck:
      # Over TCP, because the server that sets up a new volume listens only on a Unix socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=rondel]
      interval: 5s
      start_period: 60s

  # nginx looks a name up only once, and the nodes believe only one address. So all three are fixed.
  node1:
    <<: *node
    networks:
      default:
        ipv4_address: ${NETWORK_PREFIX:-172.29.84}.11

  node2:
    <<: *node
    networks:
      default:
        ipv4_address: ${NETWORK_PREFIX:-172.29.84}.12

  proxy:
    <<: *service
    image: nginx:stable-alpine
    entrypoint: [sh, /deploy/proxy]
    depends_on:
      node1:
        condition: service_healthy
      node2:
        condition: service_healthy
    environment:
      RONDEL_PUBLIC_URL: *public-url
      PROXY_NODES: ${NETWORK_PREFIX:-172.29.84}.11:8080 ${NETWORK_PREFIX:-172.29.84}.12:8080
      PROXY_LISTEN: "8080"
      PROXY_FOLDER: /run/proxy
      PROXY_ADDRESS: ${PROXY_ADDRESS:-127.0.0.1}
      PROXY_GATEWAY: ${NETWORK_PREFIX:-172.29.84}.1
      PROXY_TLS_FOLDER: ${PROXY_TLS_FOLDER:+/tls}
    ports:
      - ${PROXY_ADDRESS:-127.0.0.1}:${PROXY_PORT:-8080}:8080
    volumes:
      - ./deploy:/deploy:ro
      # A mount cannot be optional. Without a certificate, this one is never read.
      - ${PROXY_TLS_FOLDER:-./deploy}:/tls:ro
    read_only: true
    tmpfs: [/run]
    # The image's own signal would wait for every socket to close.
    stop_signal: SIGTERM
    ulimits: *many-files
    healthcheck:
      test: [CMD, nc, -z, 127.0.0.1, "8080"]
      interval: 5s
    networks:
      default:
        ipv4_address: ${NETWORK_PREFIX:-172.29.84}.10

volumes:
  database:

networks:
  default:
    ipam:
      config:
        - subnet: ${NETWORK_PREFIX:-172.29.84}.0/24
          gateway: ${NETWORK_PREFIX:-172.29.84}.1
          # Other containers take their addresses from here, clear of the fixed ones.
          ip_range: ${NETWORK_PREFIX:-172.29.84}.128/25
