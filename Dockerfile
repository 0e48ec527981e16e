FROM python:3.12-slim-bookworm

ENV PYTHONUNBUFFERED=1 DATA_DIR=/data

COPY requirements/run.txt /tmp/run.txt
RUN pip install --no-cache-dir -r /tmp/run.txt

COPY . /tmp/tatami
RUN pip install --no-cache-dir --no-deps /tmp/tatami \
    && rm -r /tmp/tatami \
    && useradd --uid 10001 --home-dir /data --create-home tatami

USER 10001
WORKDIR /data
EXPOSE 8000
CMD ["tatami", "serve", "--host", "0.0.0.0"]
