# The reward service. Its sandbox needs user namespaces: compose.yaml has the permissions.
FROM mambaorg/micromamba:2.3.2 AS micromamba

FROM node:24-bookworm-slim AS base
# hadolint ignore=DL3008
RUN apt-get update \
  && apt-get install --yes --no-install-recommends ca-certificates \
  && rm -rf /var/lib/apt/lists/*

FROM base AS build
WORKDIR /source
COPY . .
RUN node tooling/deploy.js /opt/mathcheck

FROM base
COPY --from=build /opt/mathcheck /opt/mathcheck
ENV MATHCHECK_HOME=/opt/lean
RUN --mount=from=micromamba,source=/bin/micromamba,target=/usr/local/bin/micromamba \
  ln -s /opt/mathcheck/bin/mathcheck.js /usr/local/bin/mathcheck \
  && MAMBA_ROOT_PREFIX=/tmp/mamba mathcheck setup \
  && rm -rf /tmp/mamba

# The image's `node`, by number so that Kubernetes can tell that it is not root.
USER 1000:1000
EXPOSE 8000
HEALTHCHECK --timeout=70s \
  CMD ["node", "--eval", "fetch('http://127.0.0.1:8000/health').then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["mathcheck"]
# Beyond loopback, the service refuses to start without MATHCHECK_TOKEN.
CMD ["serve", "--host", "0.0.0.0"]
