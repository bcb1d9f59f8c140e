# tests/hosts/test_image.py runs these steps without Docker. It moves /opt/train and /data elsewhere.
FROM python:3.13-slim-bookworm

RUN useradd --uid 10001 --no-create-home --home-dir /nonexistent train

ENV PATH=/opt/train/venv/bin:$PATH
COPY pyproject.toml requirements-dev.txt README.md LICENSE /opt/train/source/
COPY src /opt/train/source/src
RUN python -m venv /opt/train/venv \
    && cd /opt/train/source \
    && pip install --no-cache-dir --constraint requirements-dev.txt ".[photos,postgres]"

# Numba ignores what was compiled for another CPU, and the builder's is seldom the host's.
ENV NUMBA_CPU_NAME=generic NUMBA_CACHE_DIR=/opt/train/compiled
COPY container /opt/train/container
RUN python /opt/train/container/compile.py \
    && chmod -R a+rX /opt/train/compiled /opt/train/container \
    && install -d -o 10001 /data

# No USER, as start.sh needs root to take over a mounted /data. No VOLUME, which Railway refuses.
ENV MEXICAN_TRAIN_DB=/data/tables.db
EXPOSE 8000
HEALTHCHECK --start-period=30s CMD ["python", "/opt/train/container/health.py"]
ENTRYPOINT ["sh", "/opt/train/container/start.sh"]
