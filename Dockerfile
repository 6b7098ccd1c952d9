FROM python:3.11.14-slim-bookworm

RUN apt-get update && apt-get install -y --no-install-recommends libgomp1 && rm -rf /var/lib/apt/lists/*
RUN --mount=type=bind,target=/src pip install --no-cache-dir "/src[mcp]"
COPY deploy/health.py /usr/local/lib/sayso-health.py

RUN useradd --uid 10001 --create-home sayso && install -d -o sayso /models /data /app
USER 10001
WORKDIR /app
ENV SAYSO_CACHE_DIR=/models SAYSO_DATA_DIR=/data PYTHONUNBUFFERED=1
VOLUME ["/models", "/data"]

# The first start downloads and converts the models.
HEALTHCHECK --interval=15s --timeout=10s --start-period=30m CMD ["python", "/usr/local/lib/sayso-health.py"]
ENTRYPOINT ["sayso"]
CMD ["worker"]
