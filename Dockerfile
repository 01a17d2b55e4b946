# docs/deploying.md says how to run this.
ARG BASE=docker.io/library/debian:bookworm-slim

FROM ${BASE} AS system
RUN apt-get update \
    && apt-get install --yes --no-install-recommends ca-certificates python3 \
    && rm -rf /var/lib/apt/lists/*

FROM system AS build
RUN apt-get update && apt-get install --yes --no-install-recommends python3-venv
WORKDIR /source
COPY . .
RUN python3 -m venv /opt/letterloft \
    && /opt/letterloft/bin/pip install --no-cache-dir --constraint constraints.txt '.[postgres,redis,sso]'

FROM system
RUN useradd --uid 10001 --home-dir /data letterloft \
    && install --directory --owner letterloft --group letterloft --mode 700 /data
COPY --from=build /opt/letterloft /opt/letterloft
ENV PATH=/opt/letterloft/bin:$PATH LETTERLOFT_DATA_DIR=/data
USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --start-period=2m --timeout=10s \
    CMD ["python3", "-c", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 8000); c.request('GET', '/healthz'); exit(c.getresponse().status != 200)"]
CMD ["letterloft", "serve", "--host", "0.0.0.0", "--port", "8000"]
