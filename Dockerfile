FROM python:3.12-slim-trixie

ENV PYTHONUNBUFFERED=1 DATA_DIR=/data

# For `tatami backup` and `restore`. Its version must be at least that of the database in docker-compose.yml.
# hadolint ignore=DL3008
RUN apt-get update \
    && apt-get install --yes --no-install-recommends postgresql-client-17 \
    && rm -rf /var/lib/apt/lists/*

COPY requirements/run.txt /tmp/run.txt
RUN pip install --no-cache-dir -r /tmp/run.txt

COPY . /tmp/tatami
RUN pip install --no-cache-dir --no-deps /tmp/tatami \
    && rm -r /tmp/tatami \
    && useradd --uid 10001 --home-dir /data --create-home tatami

USER 10001
VOLUME /data
WORKDIR /data
EXPOSE 8000
CMD ["tatami", "serve", "--host", "0.0.0.0"]
