FROM node:24-slim AS build
WORKDIR /app
COPY package.json package-lock.json tsconfig.json ./
COPY scripts scripts
COPY src src
RUN npm run build && rm -rf node_modules/typescript node_modules/@typescript

FROM node:24-slim
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
COPY words words
RUN install -d -o node data
USER node
ENTRYPOINT ["node", "."]
