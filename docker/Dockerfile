# Build from the repository's root: docker build -f docker/Dockerfile -t lichina .
FROM node:22-bookworm-slim AS build
WORKDIR /src
COPY . .
# The image gets what the npm package has, and the locked dependencies.
RUN npm ci \
  && mkdir /app \
  && npm pack --ignore-scripts --pack-destination /tmp \
  && tar -xzf /tmp/lichina-*.tgz --strip-components=1 -C /app \
  && npm prune --omit=dev --ignore-scripts \
  && mv node_modules /app/

FROM node:22-bookworm-slim
COPY --from=build /app /app
RUN chmod +x /app/dist/apps/cli/src/main.js \
  && ln -s /app/dist/apps/cli/src/main.js /usr/local/bin/lichina \
  && install -d -o node -g node -m 700 /data
ENV NODE_ENV=production NODE_OPTIONS=--max-semi-space-size=32 HOST=0.0.0.0 PORT=4000 LICHINA_DATA_DIR=/data
USER node
VOLUME /data
EXPOSE 4000
HEALTHCHECK --interval=10s --timeout=10s --start-period=30s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/health`).then((reply) => process.exit(reply.ok ? 0 : 1))"]
ENTRYPOINT ["lichina"]
CMD ["serve"]
