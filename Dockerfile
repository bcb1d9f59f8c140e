FROM python:3.13-slim

COPY pyproject.toml README.md LICENSE /source/
COPY src /source/src
RUN pip install --no-cache-dir "/source[postgres]" \
    && useradd --uid 10001 train \
    && install -d -o train /data

USER train
ENV MEXICAN_TRAIN_DB=/data/tables.db
VOLUME /data
EXPOSE 8000
HEALTHCHECK CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz')"]
ENTRYPOINT ["mexican-train", "serve", "--no-browser", "--host", "0.0.0.0"]
