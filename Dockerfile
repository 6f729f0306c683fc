FROM node:22-bookworm-slim AS node

FROM rust:1.95-slim-bookworm AS build
# The build script makes the browser client with npm.
COPY --from=node /usr/local /usr/local
WORKDIR /source
COPY . .
RUN --mount=type=cache,target=/usr/local/cargo/registry \
    --mount=type=cache,target=/source/target,sharing=locked \
    cargo install --locked --path crates/rondel --root /installed

FROM debian:bookworm-slim
# The roots are for a database behind TLS, and curl is for the health check.
RUN apt-get update \
    && apt-get install -y --no-install-recommends ca-certificates curl \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --no-create-home --home-dir /data --shell /usr/sbin/nologin rondel \
    && install -d -o rondel -g rondel /data
COPY --from=build /installed/bin/rondel /usr/local/bin/rondel
USER 10001:10001
# Without RONDEL_DATABASE, the SQLite file is made here.
WORKDIR /data
ENV RONDEL_LISTEN=0.0.0.0:8080
EXPOSE 8080
HEALTHCHECK --interval=5s --timeout=8s --start-period=60s --retries=3 \
    CMD ["curl", "--fail", "--silent", "--show-error", "--noproxy", "*", "http://127.0.0.1:8080/readyz"]
ENTRYPOINT ["rondel"]
CMD ["serve"]
