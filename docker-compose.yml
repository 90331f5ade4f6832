# PostgreSQL, replicas of the app, and a proxy in front. See docs/hosting.md.
#
#   echo "POSTGRES_PASSWORD=$(openssl rand -hex 24)" > .env
#   docker compose up --detach --build
name: forty-thieves

services:
  database:
    image: postgres:17-alpine
    environment:
      POSTGRES_USER: thieves
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?put a password in .env}
    shm_size: 256mb
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, which is closed while the image sets up a new database.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, thieves]
      interval: 5s
      start_period: 60s
    restart: unless-stopped

  app:
    build: .
    environment:
      FORTY_THIEVES_DATABASE_URL: postgresql://thieves@database/thieves
      PGPASSWORD: ${POSTGRES_PASSWORD:?put a password in .env}
      FORTY_THIEVES_SITE_NAME: ${SITE_NAME:-}
      FORTY_THIEVES_INVITATION_ONLY: ${INVITATION_ONLY:-off}
      # The app publishes no port, so the proxy is its only caller.
      FORTY_THIEVES_TRUSTED_PROXIES: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
    deploy:
      replicas: ${REPLICAS:-2}
    depends_on:
      database:
        condition: service_healthy
    init: true
    cap_drop: [ALL]
    security_opt: [no-new-privileges:true]
    stop_grace_period: 20s
    restart: unless-stopped

  proxy:
    image: caddy:2-alpine
    environment:
      SITE: ${SITE:-:80}  # a domain name turns on HTTPS
    ports:
      - ${HTTP_PORT:-80}:80
      - ${HTTPS_PORT:-443}:443
      - ${HTTPS_PORT:-443}:443/udp  # HTTP/3, which Caddy offers to browsers
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, http://127.0.0.1:2020]
      interval: 15s
    depends_on:
      app:
        condition: service_healthy
    restart: unless-stopped

networks:
  # On an IPv4 network, Docker would relay IPv6 visitors from one address, and so one rate limit.
  default:
    enable_ipv6: ${IPV6:-true}

volumes:
  database:
  certificates:
