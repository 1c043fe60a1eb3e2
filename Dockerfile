# Untested: no container engine has built or run this. docs/containers.md says what was checked.
FROM node:22-bookworm-slim AS build
WORKDIR /source
COPY . .
# Packing installs, builds, and leaves only what the command needs.
RUN npm pack --pack-destination /tmp \
 && npm install --global --prefix /opt/askthread /tmp/askthread-*.tgz

FROM node:22-bookworm-slim
# The clarifier reads a project's repository with git.
RUN apt-get update \
 && apt-get install --yes --no-install-recommends ca-certificates git \
 && rm -rf /var/lib/apt/lists/* \
 && install --directory --owner node --group node --mode 700 /data
COPY --from=build /opt/askthread /opt/askthread
ENV PATH=/opt/askthread/bin:$PATH \
    ASKTHREAD_DATA_DIR=/data \
    ASKTHREAD_TRUST_DATA_DIR=true \
    ASKTHREAD_HOST=0.0.0.0 \
    ASKTHREAD_PUBLIC_URL=http://localhost:3100
USER node
WORKDIR /data
VOLUME /data
EXPOSE 3100
HEALTHCHECK --interval=15s --timeout=5s --start-period=60s \
  CMD ["node", "--eval", "fetch(`http://127.0.0.1:${process.env.ASKTHREAD_PORT || 3100}/api/health`).then((reply) => process.exit(reply.ok ? 0 : 1), () => process.exit(1))"]
ENTRYPOINT ["askthread"]
CMD ["serve"]
